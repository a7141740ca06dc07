// A live board, a puzzle and a review all say why a position is lost with the words and marks that are made
// here.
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

/**
 * Some locks appear only after a few more moves. The picture shows those moves as made, so this sentence
 * names them.
 */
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

/**
 * Gives the answer to Why?, with a line for each stuck card. It is in small print, so that six links fit on a
 * phone.
 */
export function whyText(words: Words, lock: Lock | LossReason, heading?: string): string {
  const { links } = lock;
  const { sealed, noneFirst } = words.reasons;
  const told = links.map((link) => smallPrint(linkText(words, link)));
  // The sentence about the moves ahead already says that all is stuck. To make room for it, the heading
  // shares its line and the ending is left out.
  const ahead = aheadText(words, lock);
  if (ahead) return lines(smallPrint(sentences(heading, ahead)), ...told);
  const ending = links.some(({ kind }) => kind === 'unseen') ? sealed : links.length > 1 && noneFirst;
  return lines(heading, ...told, smallPrint(ending));
}

/** Names a move that keeps the game winnable. Use it only where the player may know that move. */
export const keptWinText = (words: Words, move: Move): string =>
  words.reasons.keptWin({ move: namedMove(move) });
