// The frames in which a game's last moves are played out: stacks fly to their columns, and suits to the rail.
import { type Card, cardsOf, type Suit } from '../engine/cards.ts';
import { columnOf, stackOf, type View } from '../engine/position.ts';
import { type CardMove, previewOf } from '../engine/rules.ts';
import type { Shot } from '../engine/table-view.ts';
import { uncoveredCard } from './art/cards.ts';
import { liftedPlace } from './art/rail.ts';
import { columnX } from './art/table.ts';
import { compose, rowFigure } from './compose.ts';
import { HEIGHT, type Placed, WIDTH } from './figure.ts';
import { CARD_WIDTH, COLUMN_TOP, heightOf, INDEX_HEIGHT, layOut, ROOM } from './layout.ts';
import type { Labels } from './scene.ts';

/** With the win's picture at both ends, this many fill five seconds. */
const MAX_FRAMES = 68;
export const FRAME_MS = 70;
const LIFT_FRAMES = 6;
/** A stack in flight is drawn no taller than this, since every pixel that changes adds to the file. */
const FLYING_HEIGHT = 200;

type Point = { readonly x: number; readonly y: number };
type Frame = readonly Placed[];

function between(from: Point, to: Point, progress: number): Point {
  const eased = progress * progress * (3 - 2 * progress);
  return { x: Math.round(from.x + (to.x - from.x) * eased), y: Math.round(from.y + (to.y - from.y) * eased) };
}

function pointOf(view: View, card: Card): Point {
  const index = columnOf(view, card);
  const rows = layOut(view.columns[index] ?? { down: 0, up: [] }, ROOM, [card]);
  const above = rows.slice(
    0,
    rows.findIndex((row) => 'card' in row && row.card === card),
  );
  return { x: columnX(index), y: COLUMN_TOP + heightOf(above) };
}

function flight(view: View, move: CardMove, frames: number, still: (view: View) => Frame): Frame[] {
  const stack = stackOf(view, move.card);
  const columns = view.columns.map(({ down, up }) => ({
    down,
    up: up.filter((card) => !stack.includes(card)),
  }));
  const rest = still({ ...view, columns });
  const rows = layOut({ down: 0, up: stack }, FLYING_HEIGHT);
  const [from, to] = [pointOf(view, move.card), pointOf(previewOf(view, move), move.card)];
  return Array.from({ length: frames }, (_, frame) => {
    const { x, y } = between(from, to, (frame + 1) / (frames + 1));
    const top = Math.min(y, HEIGHT - heightOf(rows));
    return [
      ...rest,
      ...rows.map((row, at) => ({ figure: rowFigure(row), x, y: top + heightOf(rows.slice(0, at)) })),
    ];
  });
}

/** A suit leaves King first, and every third card stands for the rest. */
function lift(landed: View, suit: Suit, rest: Frame): Frame[] {
  const cards = cardsOf(suit)
    .toReversed()
    .filter((_, at) => at % 3 === 0);
  const home = { x: Math.min(liftedPlace(suit).x, WIDTH - CARD_WIDTH), y: liftedPlace(suit).y };
  const top = pointOf(landed, cards[0] as Card);
  return Array.from({ length: LIFT_FRAMES }, (_, frame) => {
    const flying = cards.map((card, at) => {
      const from = { x: top.x, y: Math.min(top.y + at * 34, HEIGHT - INDEX_HEIGHT) };
      const progress = Math.min(1, Math.max(0, (frame + 1 - at * 0.6) / (LIFT_FRAMES - 2)));
      return { figure: uncoveredCard(card, INDEX_HEIGHT, 'plain'), ...between(from, home, progress) };
    });
    return [...rest, ...flying];
  });
}

/** Each frame lies on the bare table. The more moves there are, the fewer frames each one gets. */
export function storyboard(shots: readonly Shot[], labels: Labels): Frame[] {
  const still = (view: View): Frame =>
    compose({ view, frozen: true, isPreview: true, noReserve: true }, labels).pieces;
  const lifts = 4 - (shots[0]?.before.lifted.length ?? 0);
  const spare = MAX_FRAMES - lifts * (LIFT_FRAMES + 1);
  const inFlight = Math.min(4, Math.floor(spare / shots.length));
  return shots
    .flatMap(({ before, move, after }) => {
      if (move === 'deal') return [still({ ...after, lifted: before.lifted })];
      const landed = previewOf(before, move);
      const suits = after.lifted.filter((suit) => !before.lifted.includes(suit));
      const rest = suits.length > 0 ? still({ ...after, lifted: before.lifted }) : [];
      return [
        ...(inFlight > 1 ? flight(before, move, inFlight - 1, still) : []),
        still(suits.length > 0 ? landed : after),
        ...suits.flatMap((suit) => lift(landed, suit, rest)),
      ];
    })
    .slice(-MAX_FRAMES);
}
