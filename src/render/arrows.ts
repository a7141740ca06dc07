// This file routes the arrows of a lock. Each tries many curves, and takes the shortest that keeps clear of
// the cards that must be read.
import type { Card } from '../engine/cards.ts';
import { ARROW_MARGIN, arrow, neckOf, type Point, UNKNOWN_CARD } from './art/arrow.ts';
import { HEIGHT, type Placed, WIDTH } from './figure.ts';
import { CARD_WIDTH, COLUMN_TOP, INDEX_HEIGHT } from './layout.ts';
import type { Wait } from './scene.ts';

/** A spot is where a card of the lock is drawn, or the sign for an unknown card. */
export interface Spot extends Placed {
  readonly card?: Card;
  readonly height: number;
}

/** An arrow leaves and reaches a card square to one of its four edges. These point outwards from them. */
const EDGES: readonly Point[] = [
  [-1, 0],
  [1, 0],
  [0, -1],
  [0, 1],
];
/**
 * Each pair says how far a curve swings out from the card that it leaves, and from the one that it reaches.
 */
const SWINGS: readonly (readonly [number, number])[] = [
  [30, 40],
  [60, 70],
  [110, 110],
  [170, 170],
  [30, 130],
  [130, 50],
];
const POINTS = 24;
/** Lines that are closer than this run into each other. */
const CLEARANCE = 16;
/** A shorter arrow would be all head. */
const SHORTEST = 56;
/** Each fault counts as so many pixels of extra length. The first two are counted for each pixel of the line. */
const COSTS = {
  overCard: 30,
  alongArrow: 3,
  sharedEnd: 200,
  slantedTip: 250,
  upright: 70,
  tooShort: 1000,
  kink: 200,
};
/**
 * The sign for an unknown card may stand at these offsets from the card that needs it. The best come first.
 */
const SIGN_OFFSETS = [0, 56, 112, -56, 168, -112].flatMap((down) =>
  [1, -1].map((side): Point => [side * (CARD_WIDTH + 36), down]),
);

/** Gives half the width and half the height of the part of a card that holds its rank and suit. */
const halfOf = ({ figure, height }: Spot): Point => [figure.width / 2, Math.min(height, INDEX_HEIGHT) / 2];

/**
 * Gives the middle of the part of a card that holds its rank and suit, or the middle of one of that part's
 * edges.
 */
function pointOn(spot: Spot, [across, down]: Point = [0, 0]): Point {
  const [halfWidth, halfHeight] = halfOf(spot);
  return [spot.x + halfWidth * (1 + across), spot.y + halfHeight * (1 + down)];
}

const along = ([x, y]: Point, [across, down]: Point, length: number): Point => [
  x + across * length,
  y + down * length,
];

const isWithin = (a: Point, b: Point, across: number, down = across): boolean =>
  Math.abs(a[0] - b[0]) < across && Math.abs(a[1] - b[1]) < down;

const isOnTable = ([x, y]: Point, margin: number): boolean =>
  x >= margin && x <= WIDTH - margin && y >= margin && y <= HEIGHT - margin;

/** Gives points along a cubic Bézier curve. */
function curve(a: Point, b: Point, c: Point, d: Point): Point[] {
  const points: Point[] = [];
  for (let step = 0; step <= POINTS; step++) {
    const t = step / POINTS;
    const u = 1 - t;
    const at = (axis: 0 | 1): number =>
      u * u * u * a[axis] + 3 * u * u * t * b[axis] + 3 * u * t * t * c[axis] + t * t * t * d[axis];
    points.push([at(0), at(1)]);
  }
  return points;
}

/** Says whether a line turns by more than 45° at `b`. */
function isKink(a: Point, b: Point, c: Point): boolean {
  const [inX, inY, outX, outY] = [b[0] - a[0], b[1] - a[1], c[0] - b[0], c[1] - b[1]];
  return Math.abs(inX * outY - inY * outX) > inX * outX + inY * outY;
}

/** An arrow should keep clear of these. */
interface Obstacles {
  readonly cards: readonly { readonly middle: Point; readonly half: Point }[];
  readonly arrows: readonly Point[];
}

/**
 * Adds up a line's length and its faults. It gives up at `limit`, since most lines are soon seen to be no
 * good.
 */
function costOf(line: readonly Point[], { cards, arrows }: Obstacles, limit: number): number {
  let length = 0;
  let faults = 0;
  for (const [index, point] of line.entries()) {
    if (!isOnTable(point, CLEARANCE / 2) || length + faults > limit) return Number.POSITIVE_INFINITY;
    const before = line[index - 1] ?? point;
    const step = Math.sqrt((point[0] - before[0]) ** 2 + (point[1] - before[1]) ** 2);
    const isEnd = index % POINTS === 0;
    length += step;
    if (isKink(before, point, line[index + 1] ?? point)) faults += COSTS.kink;
    if (!isEnd && cards.some(({ middle, half }) => isWithin(point, middle, half[0], half[1])))
      faults += step * COSTS.overCard;
    if (arrows.some((other) => isWithin(point, other, CLEARANCE)))
      faults += isEnd ? COSTS.sharedEnd : step * COSTS.alongArrow;
  }
  return length + faults + (length < SHORTEST ? COSTS.tooShort : 0);
}

function lineBetween(from: Spot, to: Spot, obstacles: Obstacles): Point[] {
  let best = { line: [pointOn(from), pointOn(to)], cost: Number.POSITIVE_INFINITY };
  for (const leaves of EDGES) {
    for (const reaches of EDGES) {
      // The dot at an arrow's start stands off the card a little, so that most of it shows.
      const [start, tip] = [along(pointOn(from, leaves), leaves, 5), pointOn(to, reaches)];
      // An end on the top or bottom edge lies on the next card of the column, so the sides are clearer.
      const upright = (Math.abs(leaves[1]) + Math.abs(reaches[1])) * COSTS.upright;
      for (const [out, back] of SWINGS) {
        const line = curve(start, along(start, leaves, out), along(tip, reaches, back), tip);
        const { angle } = neckOf(line);
        const slant = 1 + Math.cos(angle) * reaches[0] + Math.sin(angle) * reaches[1];
        const ends = upright + slant * COSTS.slantedTip;
        const cost = ends + costOf(line, obstacles, best.cost - ends);
        if (cost < best.cost) best = { line, cost };
      }
    }
  }
  return best.line;
}

/** An arrow's figure is only as large as the part of the picture that it crosses. */
function placed(line: readonly Point[], index: number): Placed {
  const span = (axis: 0 | 1, limit: number): [start: number, size: number] => {
    const values = line.map((point) => Math.round(point[axis]));
    const start = Math.max(0, Math.min(...values) - ARROW_MARGIN);
    return [start, Math.min(limit, Math.max(...values) + ARROW_MARGIN) - start];
  };
  const [[x, width], [y, height]] = [span(0, WIDTH), span(1, HEIGHT)];
  const points = line.map((point): Point => [point[0] - x, point[1] - y]);
  return { figure: arrow(points, index, width, height), x, y };
}

/** Puts the sign for an unknown card as near to the card that needs it as there is room. */
function unknownNear(from: Spot, taken: readonly Spot[]): Spot {
  const { width, height } = UNKNOWN_CARD;
  const points = SIGN_OFFSETS.map((offset) => along(pointOn(from), offset, 1)).filter(
    (point) => isOnTable(point, width) && point[1] > COLUMN_TOP,
  );
  const isFree = (point: Point): boolean =>
    !taken.some((spot) => isWithin(point, pointOn(spot), CARD_WIDTH + 20, height + 4));
  const [x, y] = points.find(isFree) ?? points[0] ?? pointOn(from);
  return { figure: UNKNOWN_CARD, x: Math.round(x - width / 2), y: Math.round(y - height / 2), height };
}

/**
 * Makes an arrow for each wait that starts at one of the `spots`. Their ranks and suits are drawn again on
 * top, so that no arrow hides one.
 */
export function arrowsBetween(spots: readonly Spot[], waits: readonly Wait[]): Placed[] {
  const all = [...spots];
  const pairs: [from: Spot, to: Spot][] = [];
  for (const wait of waits) {
    const [from, known] = [wait.card, wait.on].map((card) => spots.find((spot) => spot.card === card));
    if (!from) continue;
    const to = known ?? unknownNear(from, all);
    if (!known) all.push(to);
    pairs.push([from, to]);
  }
  const cards = all.map((spot) => ({ middle: pointOn(spot), half: halfOf(spot) }));
  const lines: Point[][] = [];
  for (const [from, to] of pairs) lines.push(lineBetween(from, to, { cards, arrows: lines.flat() }));
  return [
    ...lines.map(placed),
    ...all.map((spot) => ({ ...spot, height: Math.min(spot.height, INDEX_HEIGHT) })),
  ];
}
