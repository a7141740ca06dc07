import type { Suit } from '../../engine/cards.ts';
import type { Colour, Pen } from './pen.ts';

const lobe = (x: number, y: number): string => `M${x - 21} ${y}a21 21 0 1 1 42 0a21 21 0 1 1-42 0Z`;

// Each is 100 high about the origin. The spade is one pointed mass and the club three parted leaves,
// which tells them apart when they are a few pixels high.
const SIGNS: Readonly<Record<Suit, string>> = {
  S: 'M0-52C12-30 43-14 43 11C43 34 16 39 5 24Q7 41 19 50H-19Q-7 41-5 24C-16 39-43 34-43 11C-43-14-12-30 0-52Z',
  C: `${lobe(0, -29)}${lobe(-30, 14)}${lobe(30, 14)}M-5-12H5L5 3 14 6V17L4 17Q5 40 16 50H-16Q-5 40-4 17H-14V6L-5 3Z`,
  H: 'M0 49C-12 30-48 8-48-20C-48-52-9-56 0-26C9-56 48-52 48-20C48 8 12 30 0 49Z',
  D: 'M0-52Q18-23 42 0Q18 23 0 52Q-18 23-42 0Q-18-23 0-52Z',
};

export function paintSuit(
  pen: Pen,
  suit: Suit,
  x: number,
  y: number,
  size: number,
  colour: Colour = suit,
): void {
  pen.at({ x, y, scale: size / 100 }, () => pen.fill(SIGNS[suit], colour));
}
