import { type Card, DECK } from '../engine/cards.ts';
import { isWon, RESERVE_SIZE, type ViewColumn } from '../engine/position.ts';
import { distinctMoves } from '../engine/rules.ts';
import {
  backEdge,
  coveredCard,
  fold,
  type Highlight,
  revealedCard,
  uncoveredCard,
  wholeBack,
} from './art/cards.ts';
import { landing, linkNumber, NUMBER_SIZE, newTag, outlineFoot, outlineTop } from './art/marks.ts';
import {
  deadEndSign,
  liftedPlace,
  liftedRun,
  RESERVE_PLACE,
  reserve,
  STARS_PLACE,
  starsInReach,
} from './art/rail.ts';
import { columnX, KING_PLACE, table } from './art/table.ts';
import { CLEARED } from './art/victory.ts';
import type { Composition, Figure, Placed } from './figure.ts';
import { WIDTH } from './figure.ts';
import {
  CARD_HEIGHT,
  CARD_WIDTH,
  COLUMN_TOP,
  heightOf,
  INDEX_HEIGHT,
  layOut,
  OUTLINE_MARGIN,
  ROOM,
  type Strip,
} from './layout.ts';
import type { FocusKind, Labels, Scene } from './scene.ts';

const LANDING_GAP = 4;

/** What is marked in the columns. */
interface Marks extends Required<Pick<Scene, 'lock' | 'numbers' | 'revealed'>> {
  readonly kind: FocusKind | 'moved';
  /** The first card of each outlined stack. */
  readonly outlined: readonly Card[];
  readonly highlighted: readonly Card[];
  readonly flipped: readonly Card[];
  readonly landings: readonly number[];
}

/** A focus is marked alone, or with the lock that it leads to, so that nothing competes with it. */
function marksOf(scene: Scene, movable: readonly Card[]): Marks {
  const { moved = [], flipped = [], lock = [], numbers = {}, revealed = [], focus, frozen } = scene;
  const reason = { lock, numbers, revealed };
  if (!focus) {
    return {
      kind: 'moved',
      outlined: moved,
      highlighted: frozen ? [] : movable,
      flipped,
      landings: [],
      ...reason,
    };
  }
  const cards = focus.moves.flatMap((move) => (move === 'deal' ? [] : move.card));
  const landings = focus.moves.flatMap((move) =>
    move === 'deal' ? [...Array(RESERVE_SIZE).keys()] : move.to,
  );
  return {
    kind: focus.kind,
    outlined: cards,
    highlighted: cards,
    flipped: [],
    landings: scene.isPreview ? [] : landings,
    ...reason,
  };
}

const UNMARKED = { kind: 'moved', highlighted: [] } as const;

export function rowFigure(
  row: Strip,
  { kind, highlighted }: Pick<Marks, 'kind' | 'highlighted'> = UNMARKED,
): Figure {
  if (row.kind === 'down') return backEdge(row.height);
  if (row.kind === 'back') return wholeBack(row.height);
  if (row.kind === 'fold') return fold(row.cards, row.height);
  if (row.kind === 'revealed') return revealedCard(row.card, row.height);
  let highlight: Highlight = 'plain';
  if (highlighted.includes(row.card)) highlight = kind === 'mistake' ? 'mistake' : 'movable';
  return (row.kind === 'covered' ? coveredCard : uncoveredCard)(row.card, row.height, highlight);
}

function outline(kind: Marks['kind'], left: number, top: number, bottom: number): Placed[] {
  const foot = outlineFoot(kind);
  const [x, y] = [left - OUTLINE_MARGIN, top - OUTLINE_MARGIN];
  const footY = bottom + OUTLINE_MARGIN - foot.height;
  return [
    { figure: outlineTop(kind), x, y, height: footY - y },
    { figure: foot, x, y: footY },
  ];
}

/** Beside the card's rank and suit, reaching as far as the next column. */
const numberAt = (number: number, x: number, y: number, { height }: Strip): Placed => ({
  figure: linkNumber(number),
  x: x + CARD_WIDTH + OUTLINE_MARGIN - NUMBER_SIZE,
  y: y + Math.round((Math.min(height, INDEX_HEIGHT) - NUMBER_SIZE) / 2),
});

function composeColumn(column: ViewColumn, index: number, marks: Marks, labels: Labels): Placed[] {
  const { kind } = marks;
  const x = columnX(index);
  const target =
    kind !== 'moved' && marks.landings.includes(index) ? landing(kind, labels.landing[kind]) : undefined;
  const outlined = column.up.find((card) => marks.outlined.includes(card));
  const revealed = marks.revealed[index] ?? [];
  const locked = marks.lock.filter((card) => column.up.includes(card) || revealed.includes(card));
  const room = target ? ROOM - LANDING_GAP - target.height : ROOM;
  const lockSteps = 2 * locked.length;
  const rows = layOut(column, room - lockSteps * OUTLINE_MARGIN, locked.concat(outlined ?? []), revealed);
  const lockStep = Math.min(OUTLINE_MARGIN, Math.floor((room - heightOf(rows)) / lockSteps));

  const pieces: Placed[] = [];
  const outlines: Placed[] = [];
  const numbers: Placed[] = [];
  let y = COLUMN_TOP;
  let outlineY: number | undefined;
  let wasLocked = false;
  for (const row of rows) {
    const isOutlined = 'card' in row && row.card === outlined;
    const isLocked = 'card' in row && locked.includes(row.card);
    // A row steps down at an outline's edge, so that the outline hides nothing of a card.
    if (y > COLUMN_TOP && isOutlined) y += OUTLINE_MARGIN;
    else if (y > COLUMN_TOP && (isLocked || wasLocked)) y += lockStep;
    if (isOutlined) outlineY = y;
    if (isLocked) outlines.push(...outline('mistake', x, y, y + row.height));
    const number = isLocked && marks.numbers[row.card];
    if (number) numbers.push(numberAt(number, x, y, row));
    pieces.push({ figure: rowFigure(row, marks), x, y });
    y += row.height;
    wasLocked = isLocked;
  }
  if (outlineY !== undefined) pieces.push(...outline(kind, x, outlineY, y));
  pieces.push(...outlines, ...numbers);

  const last = rows.at(-1);
  if (!last) pieces.push({ figure: KING_PLACE, x, y });
  if (last?.kind === 'uncovered' && last.height === CARD_HEIGHT && marks.flipped.includes(last.card)) {
    const tag = newTag(labels.turnedUp);
    pieces.push({ figure: tag, x, y: y + OUTLINE_MARGIN - tag.height });
  }
  if (target) pieces.push({ figure: target, x, y: y + (last ? 0 : CARD_HEIGHT) + LANDING_GAP });
  return pieces;
}

function composeRail({ view, focus, noReserve, stars }: Scene, deadEnd: boolean, labels: Labels): Placed[] {
  const placed: Placed[] = view.lifted.map((suit) => ({ figure: liftedRun(suit), ...liftedPlace(suit) }));
  if (noReserve && !deadEnd) return placed;
  const dealFocus = focus?.moves.includes('deal') ? focus.kind : undefined;
  const label = view.reserve > 0 ? labels.reserve : labels.reserveDealt;
  const figure = deadEnd ? deadEndSign(labels.deadEnd) : reserve(view.reserve, dealFocus, label);
  placed.push({ figure, ...RESERVE_PLACE });
  if (stars !== undefined) placed.push({ figure: starsInReach(stars), ...STARS_PLACE });
  return placed;
}

export function compose(scene: Scene, labels: Labels): Composition {
  const { view } = scene;
  if (isWon(view)) {
    const rail = composeRail({ view, noReserve: true }, false, labels);
    return {
      backdrop: table(false),
      pieces: [...rail, { figure: CLEARED, x: (WIDTH - CLEARED.width) / 2, y: 190 }],
    };
  }
  const moves = distinctMoves(view);
  const deadEnd = moves.length === 0 && !scene.isPreview;
  const movable = moves.filter((move) => move !== 'deal').map(({ card }) => card);
  const marks = marksOf(scene, movable);
  const rail = composeRail(scene, deadEnd, labels);
  const columns = view.columns.map((column, index) => composeColumn(column, index, marks, labels));
  return { backdrop: table(deadEnd), pieces: rail.concat(...columns) };
}

export const BACKDROPS: readonly Figure[] = [table(false), table(true)];

/** The figures that nearly every opening needs. */
export const commonFigures = (): Figure[] =>
  DECK.flatMap((card) => [
    uncoveredCard(card, CARD_HEIGHT, 'plain'),
    coveredCard(card, INDEX_HEIGHT, 'plain'),
    coveredCard(card, INDEX_HEIGHT, 'movable'),
  ]);
