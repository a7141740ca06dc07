// The coach's findings as sentences.
import type { Link, Loss, LossReason, Turn } from '../../play/index.ts';
import { cardText } from '../../render/words.ts';
import { listOf, moveWords, percent, plural, sentences } from '../words.ts';

/** Nobody follows a longer one on a phone. */
const LONGEST_CHAIN = 7;

function chainWords(chain: readonly Link[]): string {
  const links = chain.map(({ kind, from, to }, index) => {
    if (kind === 'covered-by')
      return index === 0 ? `${cardText(from)} lies under ${cardText(to)}` : `which ${cardText(to)} covers`;
    return `${index === 0 ? cardText(from) : 'which'} ${kind === 'needs' ? 'needs' : 'moves only with'} ${cardText(to)}`;
  });
  return links.join(', ');
}

/** A sentence with no capital, since it may follow on from another's start. */
export function lockWords(reason: LossReason): string {
  const hidden =
    reason.faceDown.length > 0 &&
    `${listOf(reason.faceDown.map(cardText))} ${reason.faceDown.length > 1 ? 'lie' : 'lies'} face down.`;
  if (reason.kind === 'sealed')
    return 'no face-down card can be turned up: the cards on them can never move.';
  if (reason.kind === 'no-column')
    return sentences(`no column can be emptied for ${cardText(reason.king)}.`, hidden);
  const [first, ...rest] = reason.chain;
  if (first && rest.length >= LONGEST_CHAIN) {
    return `${cardText(first.from)} and ${plural(rest.length, 'other card')} each wait for the next, in a circle.`;
  }
  const chain = chainWords(reason.chain);
  return sentences(reason.kind === 'loop' ? `${chain}.` : `${chain}, which is locked above it.`, hidden);
}

export function whyWords({ reason }: Loss): string | undefined {
  if (!reason) return undefined;
  const count = reason.moves.length;
  if (count === 0) return `**Why:** ${lockWords(reason)}`;
  return `**Why:** every way on gets stuck. In one example, ${plural(count, 'move')} later, ${lockWords(reason)}`;
}

export const callWords = ({ cursor, move, call }: Loss): string =>
  `**Move ${cursor + 1}, ${moveWords(move)}, lost the game: ${call === 'mistake' ? 'a mistake' : 'bad luck'}.**`;

/** The chance of keeping the win, on the cards that had been seen. */
export function oddsWords({ choice, call }: Loss | Turn): string {
  if (!choice) return 'Nothing that could be seen spoke against it.';
  // Odds come from a sample, which can miss the very layout that a move lost in.
  const ceiling = call === 'bad-luck' ? 0.99 : 1;
  const [made, best] = [choice.chance, choice.bestChance].map((chance) => percent(Math.min(chance, ceiling)));
  if (choice.chance >= choice.bestChance)
    return `On the cards seen, it had the best chance of a win: ${made}.`;
  const other = `${moveWords(choice.best)} had ${best}`;
  const isClose = call === 'bad-luck' || call === 'fine';
  return `On the cards seen, its chance of a win was ${made}${isClose ? `, close to the best: ${other}` : `, while ${other}`}.`;
}
