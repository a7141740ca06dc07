import { type Card, DECK } from '../engine/cards.ts';
import { isWon, RESERVE_SIZE, type ViewColumn } from '../engine/position.ts';
import { distinctMoves } from '../engine/rules.ts';
import { arrowsBetween, type Spot } from './arrows.ts';
import {
  backEdge,
  coveredCard,
  fold,
  type Highlight,
  RADIUS,
  revealedCard,
  uncoveredCard,
  wholeBack,
} from './art/cards.ts';
import { landing, newTag, outlineFoot, outlineTop } from './art/marks.ts';
import {
  deadEndSign,
  liftedRun,
  liftedSlot,
  RESERVE_SLOT,
  railStars,
  reserve,
  STARS_SLOT,
} from './art/rail.ts';
import { columnX, KING_SLOT, table } from './art/table.ts';
import { CLEARED } from './art/victory.ts';
import type { Composition, Figure, Placed } from './figure.ts';
import { WIDTH } from './figure.ts';
import { CARD_HEIGHT, COLUMN_TOP, INDEX_HEIGHT, layOut, OUTLINE_MARGIN, ROOM, type Strip } from './layout.ts';
import type { FocusKind, Labels, Scene } from './scene.ts';

const LANDING_GAP = 4;

/** This says which cards and columns are marked, and how. */
interface ColumnMarks extends Required<Pick<Scene, 'revealed'>> {
  readonly stuck: readonly Card[];
  /** These are the stuck cards, and those that they wait on. */
  readonly spotlit: readonly Card[];
  readonly kind: FocusKind | 'moved';
  /** These are the first card of each outlined stack. */
  readonly outlined: readonly Card[];
  readonly highlighted: readonly Card[];
  readonly flipped: readonly Card[];
  readonly landings: readonly number[];
}

/** When a move is in focus, only it and any lock are marked, so that nothing competes with it. */
function marksOf(scene: Scene, movable: readonly Card[]): ColumnMarks {
  const { moved = [], flipped = [], waits = [], revealed = [], focus, frozen } = scene;
  const stuck = waits.map(({ card }) => card);
  const reason = { stuck, spotlit: [...stuck, ...waits.flatMap(({ on }) => on ?? [])], revealed };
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

function highlightOf(card: Card, { kind, highlighted, stuck }: ColumnMarks): Highlight {
  if (highlighted.includes(card)) return kind === 'mistake' ? 'mistake' : 'movable';
  return stuck.includes(card) ? 'stuck' : 'plain';
}

const CARD_FIGURES = { revealed: revealedCard, covered: coveredCard, uncovered: uncoveredCard };

function rowFigure(row: Strip, marks: ColumnMarks): Figure {
  if (row.kind === 'down') return backEdge(row.height);
  if (row.kind === 'back') return wholeBack(row.height);
  if (row.kind === 'fold') return fold(row.cards, row.height);
  return CARD_FIGURES[row.kind](row.card, row.height, highlightOf(row.card, marks));
}

function outline(kind: ColumnMarks['kind'], left: number, top: number, bottom: number): Placed[] {
  const foot = outlineFoot(kind);
  const [x, y] = [left - OUTLINE_MARGIN, top - OUTLINE_MARGIN];
  const footY = bottom + OUTLINE_MARGIN - foot.height;
  return [
    { figure: outlineTop(kind), x, y, height: footY - y },
    { figure: foot, x, y: footY },
  ];
}

interface ComposedColumn {
  readonly rows: readonly Placed[];
  /** These are the outline and the signs that lie over the rows. */
  readonly signs: readonly Placed[];
  readonly spots: readonly Spot[];
}

function composeColumn(
  column: ViewColumn,
  index: number,
  marks: ColumnMarks,
  labels: Labels,
): ComposedColumn {
  const { kind } = marks;
  const x = columnX(index);
  const target =
    kind !== 'moved' && marks.landings.includes(index) ? landing(kind, labels.landing[kind]) : undefined;
  const outlined = column.up.find((card) => marks.outlined.includes(card));
  const room = target ? ROOM - LANDING_GAP - target.height : ROOM;
  const strips = layOut(column, room, marks.spotlit.concat(outlined ?? []), marks.revealed[index]);

  const rows: Placed[] = [];
  const signs: Placed[] = [];
  const spots: Spot[] = [];
  let y = COLUMN_TOP;
  let outlineY: number | undefined;
  for (const strip of strips) {
    const card = 'card' in strip ? strip.card : undefined;
    if (card && card === outlined) {
      // The row steps down at the outline's edge, so that the outline hides nothing of the card before.
      if (y > COLUMN_TOP) y += OUTLINE_MARGIN;
      outlineY = y;
    }
    const figure = rowFigure(strip, marks);
    // No more of a row is drawn than shows behind the round corners of the next.
    const row = { figure, x, y, height: Math.min(figure.height, strip.height + RADIUS) };
    rows.push(row);
    if (card && marks.spotlit.includes(card)) spots.push({ ...row, card, height: strip.height });
    y += strip.height;
  }
  if (outlineY !== undefined) signs.push(...outline(kind, x, outlineY, y));

  const last = strips.at(-1);
  if (!last) rows.push({ figure: KING_SLOT, x, y });
  if (last?.kind === 'uncovered' && last.height === CARD_HEIGHT && marks.flipped.includes(last.card)) {
    const tag = newTag(labels.turnedUp);
    signs.push({ figure: tag, x, y: y + OUTLINE_MARGIN - tag.height });
  }
  if (target) signs.push({ figure: target, x, y: y + (last ? 0 : CARD_HEIGHT) + LANDING_GAP });
  return { rows, signs, spots };
}

function composeRail({ view, focus, noReserve, stars }: Scene, deadEnd: boolean, labels: Labels): Placed[] {
  const placed: Placed[] = view.lifted.map((suit) => ({ figure: liftedRun(suit), ...liftedSlot(suit) }));
  if (noReserve && !deadEnd) return placed;
  const dealFocus = focus?.moves.includes('deal') ? focus.kind : undefined;
  const label = view.reserve > 0 ? labels.reserve : labels.reserveDealt;
  const figure = deadEnd ? deadEndSign(labels.deadEnd) : reserve(view.reserve, dealFocus, label);
  placed.push({ figure, ...RESERVE_SLOT });
  if (stars !== undefined) placed.push({ figure: railStars(stars), ...STARS_SLOT });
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
  const backdrop = table(deadEnd);
  const pieces = rail.concat(columns.flatMap(({ rows }) => rows));
  const signs = columns.flatMap((column) => column.signs);
  const spots = columns.flatMap((column) => column.spots);
  if (spots.length === 0) return { backdrop, pieces: [...pieces, ...signs] };
  const arrows = arrowsBetween(spots, scene.waits ?? []);
  // A move in focus stays bright with the lock. The outline of the last move is dimmed, since it would only
  // compete.
  if (scene.focus) return { backdrop, pieces, spotlit: [...spots, ...arrows, ...signs] };
  return { backdrop, pieces: [...pieces, ...signs], spotlit: [...spots, ...arrows] };
}

export const BACKDROPS: readonly Figure[] = [table(false), table(true)];

/** Lists the figures that nearly every opening needs. */
export const commonFigures = (): Figure[] =>
  DECK.flatMap((card) => [
    uncoveredCard(card, CARD_HEIGHT, 'plain'),
    coveredCard(card, INDEX_HEIGHT, 'plain'),
    coveredCard(card, INDEX_HEIGHT, 'movable'),
  ]);
