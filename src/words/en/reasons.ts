// Why a position cannot be won.

import type { Link } from '../../play/index.ts';
import type { Cards, Count, OneCard } from '../values.ts';
import { counted, list, plural } from './format.ts';

type Chain = { readonly links: readonly { kind: Link['kind']; from: string; to: string }[] };

function chain({ links }: Chain): string {
  const clauses = links.map(({ kind, from, to }, index) => {
    if (kind === 'covered-by') return index === 0 ? `${from} lies under ${to}` : `which ${to} covers`;
    return `${index === 0 ? from : 'which'} ${kind === 'needs' ? 'needs' : 'moves only with'} ${to}`;
  });
  return clauses.join(', ');
}

export const reasons = {
  sealed: 'No face-down card can be turned up: the cards on them can never move.',
  noColumn: ({ card }: OneCard) => `No column can be emptied for ${card}.`,
  loop: (links: Chain) => `${chain(links)}.`,
  longLoop: ({ card, count }: OneCard & Count) =>
    `${card} and ${counted(count, { one: 'other card', other: 'other cards' })} each wait for the next, in a circle.`,
  buried: (links: Chain) => `${chain(links)}, which is locked above it.`,
  faceDown: ({ cards }: Cards) =>
    `${list(cards)} ${plural(cards.length, { one: 'lies', other: 'lie' })} face down.`,
};
