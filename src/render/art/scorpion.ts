import type { Colour, Pen } from './pen.ts';

const LEGS = ['M14-24L38-30 56-20', 'M16-13L42-13 60 2', 'M16-2L40 5 54 24', 'M14 9L33 22 41 42'].join('');
const ARM = 'M10-36L34-44 50-55';
const CLAW =
  'M47-50C63-52 66-72 55-87C49-96 38-103 25-104C37-97 44-89 45-77C38-80 31-86 25-93C25-78 33-56 47-50Z';
const HEAD = 'M0-50C13-50 19-38 19-22Q0-16-19-22C-19-38-13-50 0-50Z';
const STING = 'M-44 80C-58 82-69 71-65 57C-63 48-56 41-44 37C-51 44-53 50-51 55C-37 57-33 76-44 80Z';

/** Each row is a plate's centre, half-width and turn, from the tail's tip towards the body. */
const TAIL = [
  [-37, 85, 8, 122],
  [-21, 90, 8.5, 88],
  [-6, 83, 9, 48],
  [2, 68, 9.5, 12],
  [2, 51, 10, -4],
] as const;
const BACK = [
  [31, 13],
  [19, 17],
  [7, 20],
  [-5, 21],
  [-17, 21],
] as const;

/**
 * Paints a scorpion from above, head up, about 140 wide and 200 long around the origin. `ground` is the
 * colour of the gaps between its plates.
 */
export function paintScorpion(pen: Pen, colour: Colour, ground: Colour): void {
  const plate = (path: string): void => {
    pen.stroke(path, ground, 4);
    pen.fill(path, colour);
  };
  pen.mirrored(() => {
    pen.stroke(LEGS, colour, 4.5);
    pen.stroke(ARM, colour, 9);
    plate(CLAW);
  });
  plate(STING);
  for (const [x, y, half, turn] of TAIL) {
    pen.at({ x, y, turn }, () =>
      plate(`M${2 - half}-9H${half - 2}C${half + 4} 14 ${-half - 4} 14 ${2 - half}-9Z`),
    );
  }
  for (const [y, half] of BACK) {
    plate(`M${-half} ${y - 4}H${half}Q${half} ${y + 12} 0 ${y + 12}Q${-half} ${y + 12} ${-half} ${y - 4}Z`);
  }
  plate(HEAD);
  pen.mirrored(() => pen.fill('M2-34L10-40Q10-32 2-34Z', ground));
}
