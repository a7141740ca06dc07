// Why a position is lost, in the same words and marks on a live board, in a puzzle and in a review.
import type { Move } from '../../engine/rules.ts';
import type { Link, Lock, LossReason } from '../../play/index.ts';
import { cardText } from '../../render/card-text.ts';
import type { Scene } from '../../render/scene.ts';
import type { Words } from '../../words/index.ts';
import { namedMove } from './moves.ts';
import { lines, sentences, smallPrint } from './text.ts';

/** Marks the stuck cards on the picture, each with an arrow to the card that it needs. */
export const lockMarks = (lock: Lock | undefined): Pick<Scene, 'waits'> => ({
  waits: lock?.links.map((link) => ({
    card: link.card,
    on: link.kind === 'unseen' ? undefined : link.needs,
  })),
});

/** Where the lock shows only after more moves, the picture has them made, and the text must say so. */
function aheadText({ reasons }: Words, lock: Lock | LossReason): string | false {
  const moves = 'moves' in lock ? lock.moves : [];
  const cards = moves.map((move) => (move === 'deal' ? reasons.theReserve : cardText(move.card)));
  return cards.length > 0 && reasons.ahead({ cards });
}

/** Names the stuck cards, beside the picture that marks them. With no lock, it says that the loss lies deep. */
export function lockText(words: Words, lock: Lock | LossReason | undefined): string {
  if (!lock) return words.reasons.deep;
  const cards = lock.links.map(({ card }) => cardText(card));
  return sentences(aheadText(words, lock), words.reasons.stuck({ cards }));
}

export function linkText({ reasons }: Words, link: Link): string {
  const card = cardText(link.card);
  if (link.kind === 'unseen') return reasons.unseen({ card });
  const need = { card, needs: cardText(link.needs) };
  if (link.kind === 'covered') {
    return link.cover === link.card
      ? reasons.coveredBySelf(need)
      : reasons.covered({ ...need, cover: cardText(link.cover) });
  }
  return link.carriers.every((carrier) => carrier === link.needs)
    ? reasons.carriedAlone(need)
    : reasons.carried({ ...need, carriers: link.carriers.map(cardText) });
}

/** The whole answer to Why?, in place of `lockText`. It is in small print, so that six links fit on a phone. */
export function whyText(words: Words, lock: Lock | LossReason, heading?: string): string {
  const { links } = lock;
  const { sealed, noneFirst } = words.reasons;
  const told = links.map((link) => smallPrint(linkText(words, link)));
  // That sentence already says that all is stuck, and it needs the room of the heading and the ending.
  const ahead = aheadText(words, lock);
  if (ahead) return lines(smallPrint(sentences(heading, ahead)), ...told);
  const ending = links.some(({ kind }) => kind === 'unseen') ? sealed : links.length > 1 && noneFirst;
  return lines(heading, ...told, smallPrint(ending));
}

/** Follows the sentence for a deep loss, wherever the winning move may be told. */
export const keptWinText = (words: Words, move: Move): string =>
  words.reasons.keptWin({ move: namedMove(move) });
