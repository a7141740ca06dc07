// The podium, the duel's card and the day's poster share these parts.
import { type Colour, circle, type Pen } from './pen.ts';
import { type Portrait, paintPortrait } from './portrait.ts';
import { CROWN } from './rail.ts';

const RAYS = 24;

/** Rays spread from the origin, past the edge of any picture. */
export function paintRays(pen: Pen, colour: Colour, opacity: number): void {
  pen.faint(opacity, () => {
    for (let ray = 0; ray < RAYS; ray++)
      pen.at({ turn: (ray * 360) / RAYS }, () => pen.fill('M0 0L-59-900H59Z', colour));
  });
}

/** Paints a face in a rim, centred on the origin. */
export function paintMedallion(pen: Pen, who: Portrait, radius: number, rim: Colour): void {
  pen.outlined(circle(0, 0, radius), rim, 'rail', 3);
  paintPortrait(pen, who, 0, 0, radius - Math.max(5, radius / 11));
}

/** The crown sits on a face of that radius about the origin, and stands half that radius above it. */
export function paintCrown(pen: Pen, radius: number): void {
  pen.at({ y: -radius * 1.17, scale: radius / 36 }, () => {
    pen.outlined(CROWN, 'gold', 'rail', 1.2);
    pen.fill('M0 0L2.6 3.6 0 7.2-2.6 3.6Z', 'red');
  });
}

/**
 * A guest carries a globe, so that nobody from outside can pass for a member of the same name. It goes on the rim of
 * a face of that radius about the origin.
 */
export function paintGlobe(pen: Pen, radius: number): void {
  pen.at({ x: radius * 0.85, y: radius * 0.45, scale: Math.max(1, radius / 50) }, () => {
    pen.outlined(circle(0, 0, 13), 'blue', 'paper', 2);
    pen.stroke('M-13 0H13M0-13Q-11 0 0 13Q11 0 0-13', 'paper', 2);
  });
}

/**
 * Paints a name on a plate, centred on the origin. `size` is the height of its capitals, and the plate is
 * twice as high.
 */
export function paintNameplate(pen: Pen, name: string, colour: Colour, size: number, room: number): void {
  const width = Math.min(room, Math.max(3 * size, pen.measure(name, size) + 1.2 * size));
  pen.outlined([-width / 2, -size, width, 2 * size, size / 2.5], colour, 'rail', 3);
  pen.writeName(name, 'rail', { x: 0, y: -1, size, maxWidth: width - size / 2 });
}
