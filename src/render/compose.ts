import { type Card, DECK, SUITS } from '../engine/cards.ts';
import { isWon, RESERVE_SIZE, type View, type ViewColumn } from '../engine/position.ts';
import { legalMoves } from '../engine/rules.ts';
import { backEdge, coveredCard, fold, type Highlight, uncoveredCard } from './art/cards.ts';
import { landing, OUTLINE_MARGIN, outlineFoot, outlineTop, turnedCorner } from './art/marks.ts';
import { deadEndSign, liftedPlace, liftedRun, RESERVE_PLACE, reserve } from './art/rail.ts';
import { COLUMN_TOP, columnX, kingPlace, table } from './art/table.ts';
import { victory } from './art/victory.ts';
import { type Figure, HEIGHT, type Placed } from './figure.ts';
import { CARD_HEIGHT, CARD_WIDTH, heightOf, INDEX_HEIGHT, layOut, type Row } from './layout.ts';
import type { FocusKind, Scene } from './scene.ts';

const ROOM = HEIGHT - COLUMN_TOP - OUTLINE_MARGIN;
const LANDING_GAP = 4;

/** What is marked in the columns. */
interface Marks {
  readonly kind: FocusKind | 'moved';
  /** The first card of each outlined stack. */
  readonly outlined: readonly Card[];
  readonly highlighted: readonly Card[];
  readonly flipped: readonly Card[];
  readonly landings: readonly number[];
}

/** A focus is the only thing marked, so that nothing competes with it. */
function marksOf({ moved = [], flipped = [], focus, frozen }: Scene, movable: readonly Card[]): Marks {
  if (!focus)
    return { kind: 'moved', outlined: moved, highlighted: frozen ? [] : movable, flipped, landings: [] };
  const cards = focus.moves.flatMap((move) => (move === 'deal' ? [] : move.card));
  const landings = focus.moves.flatMap((move) =>
    move === 'deal' ? [...Array(RESERVE_SIZE).keys()] : move.to,
  );
  return { kind: focus.kind, outlined: cards, highlighted: cards, flipped: [], landings };
}

function rowFigure(row: Row, { kind, highlighted }: Marks): Figure {
  if (row.kind === 'down') return backEdge(row.height);
  if (row.kind === 'fold') return fold(row.cards, row.height);
  let highlight: Highlight = 'plain';
  if (highlighted.includes(row.card)) highlight = kind === 'mistake' ? 'mistake' : 'movable';
  return (row.kind === 'covered' ? coveredCard : uncoveredCard)(row.card, row.height, highlight);
}

const cardsIn = (row: Row): readonly Card[] => {
  if (row.kind === 'down') return [];
  return row.kind === 'fold' ? row.cards : [row.card];
};

function outline(kind: Marks['kind'], left: number, top: number, bottom: number): Placed[] {
  const foot = outlineFoot(kind);
  const [x, y] = [left - OUTLINE_MARGIN, top - OUTLINE_MARGIN];
  const footY = bottom + OUTLINE_MARGIN - foot.height;
  return [
    { figure: outlineTop(kind), x, y, height: footY - y },
    { figure: foot, x, y: footY },
  ];
}

function composeColumn(column: ViewColumn, index: number, marks: Marks): Placed[] {
  const { kind } = marks;
  const x = columnX(index);
  const target = kind !== 'moved' && marks.landings.includes(index) ? landing(kind) : undefined;
  const rows = layOut(column, target ? ROOM - LANDING_GAP - target.height : ROOM);
  if (rows.length === 0) return [{ figure: target ?? kingPlace, x, y: COLUMN_TOP }];

  const cards: Placed[] = [];
  const overlays: Placed[] = [];
  const bottom = COLUMN_TOP + heightOf(rows);
  let y = COLUMN_TOP;
  for (const row of rows) {
    cards.push({ figure: rowFigure(row, marks), x, y });
    if (cardsIn(row).some((card) => marks.outlined.includes(card)))
      overlays.push(...outline(kind, x, y, bottom));
    if (row.kind === 'uncovered' && row.height === CARD_HEIGHT && marks.flipped.includes(row.card)) {
      const { width, height } = turnedCorner;
      cards.push({ figure: turnedCorner, x: x + CARD_WIDTH - width, y: bottom - height });
    }
    y += row.height;
  }
  if (target) overlays.push({ figure: target, x, y: bottom + LANDING_GAP });
  return cards.concat(overlays);
}

function composeRail(view: View, deadEnd: boolean, dealFocus: FocusKind | undefined): Placed[] {
  const placed: Placed[] = view.lifted.map((suit) => ({ figure: liftedRun(suit), ...liftedPlace(suit) }));
  placed.push({ figure: deadEnd ? deadEndSign : reserve(view.reserve, dealFocus), ...RESERVE_PLACE });
  return placed;
}

/** The figures that make up a scene, in the order of drawing. The first covers the whole picture. */
export function compose(scene: Scene): Placed[] {
  const { view, focus } = scene;
  if (isWon(view)) return [{ figure: victory, x: 0, y: 0 }];
  const moves = legalMoves(view);
  const deadEnd = moves.length === 0;
  const movable = moves.filter((move) => move !== 'deal').map(({ card }) => card);
  const marks = marksOf(scene, movable);
  const backdrop: Placed[] = [{ figure: table(deadEnd), x: 0, y: 0 }];
  return backdrop.concat(
    composeRail(view, deadEnd, focus?.moves.includes('deal') ? focus.kind : undefined),
    ...view.columns.map((column, index) => composeColumn(column, index, marks)),
  );
}

/** The figures that nearly every game needs, and those that are slow to paint. */
export const commonFigures = (): Figure[] => [
  table(false),
  table(true),
  victory,
  ...SUITS.map(liftedRun),
  ...DECK.flatMap((card) => [
    uncoveredCard(card, CARD_HEIGHT, 'plain'),
    coveredCard(card, INDEX_HEIGHT, 'plain'),
    coveredCard(card, INDEX_HEIGHT, 'movable'),
  ]),
];
