import type { Figure } from '../figure.ts';
import { type Colour, circle } from './pen.ts';

export type Point = readonly [x: number, y: number];

/** An arrow's ink reaches this far from its line. */
export const ARROW_MARGIN = 22;
const HEAD_LENGTH = 28;
const HEAD = `M0 0L${-HEAD_LENGTH} -14V14Z`;
/** Each arrow of a lock has a colour of its own, so that the eye can follow it through a crossing. */
const COLOURS: readonly Colour[] = ['gold', 'hint', 'moved', 'mistake', 'paper', 'picked'];
const THICKNESS = 8;
/** A dark rim sets the arrow off from the cards, and from an arrow that it crosses. */
const RIM = 6;

/** Gives the index of the last point before an arrow's head, and the direction in which the head points. */
export function neckOf(points: readonly Point[]): { neck: number; angle: number } {
  const [tipX, tipY] = points.at(-1) ?? [0, 0];
  const neck = Math.max(
    0,
    points.findLastIndex(([x, y]) => Math.hypot(x - tipX, y - tipY) >= HEAD_LENGTH),
  );
  const [x, y] = points[neck] ?? [0, 0];
  return { neck, angle: Math.atan2(tipY - y, tipX - x) };
}

/** Makes an arrow along some points, with a dot at the first and its tip at the last. */
export function arrow(points: readonly Point[], index: number, width: number, height: number): Figure {
  const [start = [0, 0], tip = start] = [points[0], points.at(-1)];
  const { neck, angle } = neckOf(points);
  const base = [tip[0] - HEAD_LENGTH * Math.cos(angle), tip[1] - HEAD_LENGTH * Math.sin(angle)];
  const shaft = `M${[...points.slice(0, neck + 1), base]
    .flat()
    .map((value) => value.toFixed(1))
    .join(' ')}`;
  const ink = COLOURS[index % COLOURS.length] ?? 'gold';
  return {
    name: `arrow ${ink} ${shaft} ${tip}`,
    width,
    height,
    paint: (pen) => {
      for (const [colour, rim] of [
        ['rail', RIM],
        [ink, 0],
      ] as const) {
        pen.stroke(shaft, colour, THICKNESS + rim);
        pen.fill(circle(...start, THICKNESS + rim / 2), colour);
        pen.at({ x: tip[0], y: tip[1], turn: (angle * 180) / Math.PI }, () =>
          pen.outlined(HEAD, colour, colour, 1 + rim),
        );
      }
    },
  };
}

/** This sign stands for a face-down card whose column is not known. */
export const UNKNOWN_CARD: Figure = {
  name: 'unknown card',
  width: 40,
  height: 48,
  paint: (pen) => {
    pen.outlined([2, 2, 36, 44, 5], 'back', 'paper', 3);
    pen.write('?', 'paper', { x: 20, y: 24, size: 27 });
  },
};
