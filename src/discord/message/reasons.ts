import type { LossReason } from '../../play/index.ts';
import { cardText } from '../../render/card-text.ts';
import type { Words } from '../../words/index.ts';
import { sentences } from './text.ts';

/** Nobody follows a longer one on a phone. */
const LONGEST_CHAIN = 7;

/** Why a position cannot be won, in whole sentences. */
export function lockText({ reasons }: Words, reason: LossReason): string {
  const hidden = reason.faceDown.length > 0 && reasons.faceDown({ cards: reason.faceDown.map(cardText) });
  if (reason.kind === 'sealed') return reasons.sealed;
  if (reason.kind === 'no-column')
    return sentences(reasons.noColumn({ card: cardText(reason.king) }), hidden);
  const links = reason.chain.map(({ kind, from, to }) => ({ kind, from: cardText(from), to: cardText(to) }));
  const [first, ...rest] = links;
  if (first && rest.length >= LONGEST_CHAIN)
    return reasons.longLoop({ card: first.from, count: rest.length });
  return sentences(reasons[reason.kind]({ links }), hidden);
}
