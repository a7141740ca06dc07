// At the end of a win's film, cards are thrown from the rail, bounce along the foot of the table and leave
// trails.
import { type Card, suitOf } from '../engine/cards.ts';
import { thrownCard } from './art/cards.ts';
import { RAIL_HEIGHT } from './art/rail.ts';
import { HEIGHT, WIDTH } from './figure.ts';
import { CARD_HEIGHT, CARD_WIDTH } from './layout.ts';
import { type Corner, FRAME_MS, type Frame, type Piece, railPoint } from './storyboard.ts';

/** A card is stamped this often in a frame, which sets how dense its trail is. Speeds are in pixels a step. */
const STEPS_A_FRAME = 3;
const GRAVITY = 1.25;
const FLOOR = HEIGHT - CARD_HEIGHT;

interface Throw {
  readonly card: Card;
  /** The card leaves the rail in this frame. */
  readonly frame: number;
  /** This is its speed to the right, or to the left if it is negative. */
  readonly across: number;
  /** It keeps this share of its speed at each bounce. */
  readonly spring: number;
}

/** These were chosen by eye, so that the arches fill the table and few hide each other. */
const THROWS: readonly Throw[] = [
  { card: 'KS', frame: 0, across: -7, spring: 0.9 },
  { card: 'KD', frame: 5, across: 3, spring: 0.9 },
  { card: 'KH', frame: 10, across: -10, spring: 0.94 },
  { card: 'KC', frame: 16, across: -6, spring: 0.8 },
  { card: 'QD', frame: 21, across: -7, spring: 0.72 },
  { card: 'QC', frame: 27, across: 5, spring: 0.66 },
  { card: 'QS', frame: 30, across: -12, spring: 0.72 },
  { card: 'QH', frame: 34, across: -11, spring: 0.56 },
];

/** Gives where a card is at each step, until it meets a side of the table. */
function pathOf({ card, across, spring }: Throw): Corner[] {
  const path: Corner[] = [];
  let [x, y, down] = [railPoint(suitOf(card)).x, RAIL_HEIGHT, 2];
  for (; x >= 0 && x <= WIDTH - CARD_WIDTH; x += across) {
    path.push({ x: Math.round(x), y: Math.round(y) });
    down += GRAVITY;
    y += down;
    if (y > FLOOR) [y, down] = [FLOOR, -down * spring];
  }
  return path;
}

export function cascade(): Frame[] {
  const frames: Piece[][] = [];
  for (const thrown of THROWS) {
    const path = pathOf(thrown);
    for (const [step, point] of path.entries()) {
      const frame = thrown.frame + Math.floor(step / STEPS_A_FRAME);
      const piece = { figure: thrownCard(thrown.card), ...point, isMoving: step < path.length - 1 };
      frames[frame] = [...(frames[frame] ?? []), piece];
    }
  }
  return frames.map((pieces) => ({ pieces, ms: FRAME_MS, isAdded: true }));
}
