// The labels in pictures, and pictures told in words.

import type { Card, Suit } from '../../engine/cards.ts';
import type { Cards, Count } from '../values.ts';
import { cardName, rankName, suitName } from './cards.ts';
import { cardCount, either } from './format.ts';

type Column = { readonly column: number; readonly parts: readonly string[] };

export const picture = {
  /** Drawn in the bundled font, and squeezed if they are too wide. */
  labels: {
    reserve: 'RESERVE',
    reserveDealt: 'RESERVE DEALT',
    deadEnd: 'NO MOVES LEFT',
    landing: { picked: 'HERE', hint: 'HINT', mistake: 'LOSES' },
    turnedUp: 'NEW',
    victory: 'YOU WIN!',
    won: 'WON',
  },

  facts: { time: 'Time', moves: 'Moves', rewinds: 'Rewinds', difficulty: 'Difficulty' },
  notAttached: 'I need Attach Files here to show a picture.',
  altBoard: 'Scorpion board, uncovered cards last.',
  altColumn: ({ column, parts }: Column) => `Column ${column}: ${parts.join(', ')}.`,
  altSequence: ({ high, low }: { high: Card; low: Card }) => `${rankName(high)} down to ${cardName(low)}`,
  column: ({ column, parts }: Column) => `\`${column}:\` ${parts.join(', ')}`,
  sequence: ({ high, low }: { high: string; low: string }) => `${high} down to ${low}`,
  faceDown: ({ count }: Count) => `${count} face down`,
  empty: 'empty',
  order: 'Columns 1 to 7, with the uncovered card last:',
  reserve: ({ count }: Count) => (count > 0 ? `Reserve: ${cardCount(count)}.` : 'Reserve dealt.'),
  lifted: ({ suits }: { suits: readonly Suit[] }) => `Completed: ${suits.map(suitName).join(', ')}.`,
  noMoves: 'No moves left.',
  starsInReach: ({ count }: Count) => `Stars left: ${count}.`,
  won: 'All four suits are complete. The game is won.',
  revealed: ({ column, cards }: Cards & { column: number }) =>
    `Face down in column ${column}: ${cards.join(', ')}.`,
  canMove: ({ offers }: { offers: readonly { card: string; columns: readonly number[] }[] }) =>
    `Can move: ${offers.map(({ card, columns }) => `${card} → ${either(columns.map(String))}`).join(', ')}.`,
};
