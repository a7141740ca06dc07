import type { Card } from '../engine/cards.ts';
import { isWon, type ViewColumn } from '../engine/position.ts';
import { type CardMove, distinctMoves, isShift, legalMoves } from '../engine/rules.ts';
import type { Words } from '../words/index.ts';
import { cardText } from './card-text.ts';
import type { Scene } from './scene.ts';
import { lastOf, sequencesOf } from './sequences.ts';

/**
 * Words a column from its base to its uncovered card. Three or more cards in sequence are told by their ends.
 */
function partsOf(
  { picture }: Words,
  { down, up }: ViewColumn,
  tellCard: (card: Card) => string,
  tellSequence: (high: Card, low: Card) => string,
): string[] {
  const parts = sequencesOf(up).flatMap((cards) =>
    cards.length > 2 ? tellSequence(cards[0], lastOf(cards)) : cards.map(tellCard),
  );
  if (down > 0) parts.unshift(picture.faceDown({ count: down }));
  return parts.length > 0 ? parts : [picture.empty];
}

function tellRest({ picture }: Words, { view, isPreview, stars, noReserve }: Scene): string {
  return [
    !noReserve && picture.reserve({ count: view.reserve }),
    view.lifted.length > 0 && picture.lifted({ suits: view.lifted }),
    legalMoves(view).length === 0 && !isPreview && picture.noMoves,
    stars !== undefined && picture.starsInReach({ count: stars }),
  ]
    .filter(Boolean)
    .join(' ');
}

/** Words the whole visible position, within the 1,024 characters that Discord allows for alt text. */
export function altText(words: Words, scene: Scene): string {
  const { view } = scene;
  const { picture, cards } = words;
  if (isWon(view)) return picture.won;
  const columns = view.columns.map((column, index) =>
    picture.altColumn({
      column: index + 1,
      parts: partsOf(
        words,
        column,
        (card) => cards.name({ card }),
        (high, low) => picture.altSequence({ high, low }),
      ),
    }),
  );
  return [picture.altBoard, ...columns, tellRest(words, scene)].join(' ').trimEnd();
}

/** A King's shift is left out, since it moves no card onto another, and a lost board does not offer it. */
function offeredIn({ view, frozen, isPreview, focus }: Scene): CardMove[] {
  if (frozen || isPreview) return [];
  const moves =
    focus?.kind === 'picked' ? focus.moves : distinctMoves(view).filter((move) => !isShift(view, move));
  return moves.filter((move) => move !== 'deal');
}

/** These save room on a crowded board. */
export interface TextSavings {
  /** Leaves out how the lines are read, and the moves, which the buttons show. */
  readonly isBrief?: boolean;
  readonly hasSmallColumns?: boolean;
}

const smallPrint = (line: string): string => `-# ${line}`;

/** Words the position as Discord markdown: a line for each column, and the rest in small print. */
export function boardText(
  words: Words,
  scene: Scene,
  { isBrief, hasSmallColumns }: TextSavings = {},
): string {
  const { view, revealed = [] } = scene;
  const { picture } = words;
  if (isWon(view)) return picture.won;
  const moves = offeredIn(scene);
  const movable = [...new Set(moves.map(({ card }) => card))];
  const label = (card: Card): string => (movable.includes(card) ? `**${cardText(card)}**` : cardText(card));
  const sequence = (high: Card, low: Card): string =>
    picture.sequence({ high: label(high), low: label(low) });
  const columns = view.columns.map((column, index) =>
    picture.column({ column: index + 1, parts: partsOf(words, column, label, sequence) }),
  );

  const shown = revealed.map((down, index) => {
    const cards = down.flatMap((card) => (card ? cardText(card) : []));
    return cards.length > 0 && picture.revealed({ column: index + 1, cards });
  });
  // A screen reader does not speak bold type, so the moves are also spelled out.
  const offers = movable.map((card) => ({
    card: cardText(card),
    columns: moves.filter((move) => move.card === card).map(({ to }) => to + 1),
  }));
  const notes = [
    tellRest(words, scene),
    ...shown,
    !isBrief && offers.length > 0 && picture.canMove({ offers }),
  ];
  return [
    ...(isBrief ? [] : [smallPrint(picture.order)]),
    ...(hasSmallColumns ? columns.map(smallPrint) : columns),
    ...notes.flatMap((note) => (note ? smallPrint(note) : [])),
  ].join('\n');
}
