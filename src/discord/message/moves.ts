import { cardLabel } from '../../engine/cards.ts';
import type { Move } from '../../engine/rules.ts';
import type { PlayedMove } from '../../play/index.ts';
import { cardText } from '../../render/card-text.ts';
import type { Words } from '../../words/index.ts';
import type { NamedMove } from '../../words/values.ts';
import { sentences } from './text.ts';

export const namedMove = (move: Move): NamedMove =>
  move === 'deal' ? move : { card: cardText(move.card), column: move.to + 1 };

export const moveLabel = (words: Words, move: Move): string =>
  move === 'deal' ? words.cards.dealReserve : `${cardLabel(move.card)} → ${move.to + 1}`;

/** Says which cards some moves turned up, and which suits they completed. */
export function consequences(words: Words, played: readonly PlayedMove[]): string {
  const cards = played.flatMap(({ flipped }) => flipped.map(cardText));
  const suits = played.flatMap(({ lifted }) => lifted);
  return sentences(
    cards.length > 0 && words.cards.turnedUp({ cards }),
    suits.length > 0 && words.cards.completed({ suits }),
  );
}

/** Says what the latest moves did: the cards that were dealt or moved, and what followed from that. */
export function newsOf(words: Words, played: readonly PlayedMove[]): string {
  const dealt = played.flatMap((each) => each.dealt.map(cardText));
  const moves = played.flatMap(({ move }) => (move === 'deal' ? [] : move));
  const [first, second] = moves;
  return sentences(
    dealt.length > 0 && words.cards.dealt({ cards: dealt }),
    second
      ? words.cards.movedSeveral({ cards: moves.map(({ card }) => cardText(card)) })
      : first && words.cards.moved({ move: namedMove(first) }),
    consequences(words, played),
  );
}
