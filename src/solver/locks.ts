// Picks, from the cards that are stuck, the few that say best why.
import type { Card } from '../engine/cards.ts';
import { columnOf, type Position, type View } from '../engine/position.ts';
import type { Link, Lock } from './findings.ts';
import { type Proof, shortProof, stuckIn } from './stuck.ts';
import { type Waiter, type Waits, waitsOf } from './waits.ts';

/** A person can follow a lock of this many links. One that takes more is not told. */
const MOST_LINKS = 6;

const isCard = (waiter: Waiter): waiter is Card => typeof waiter === 'string';

function cardsIn(links: readonly Link[]): Card[] {
  const cards = links.flatMap((link) => {
    if (link.kind === 'unseen') return [link.card];
    return [link.card, link.needs, ...(link.kind === 'covered' ? [link.cover] : link.carriers)];
  });
  return [...new Set(cards)];
}

/** Depth first, so that a link is followed by that of the card that it waits for. */
function linksOf(proof: Proof, start: Waiter): Lock['links'] {
  const met = new Set<Waiter>();
  const from = (waiter: Waiter): Link[] => {
    const wait = proof.get(waiter);
    if (!wait || met.has(waiter)) return [];
    met.add(waiter);
    return [...(wait.link ? [wait.link] : []), ...wait.on.flatMap(from)];
  };
  return from(start) as [Link, ...Link[]];
}

/** A reason reads best from a face-up card. */
function startsIn(known: Position | View, stuck: Waits): Card[] {
  const isHidden = (card: Card): number => Number(columnOf(known, card) < 0);
  return [...stuck.keys()].filter(isCard).sort((a, b) => isHidden(a) - isHidden(b));
}

/**
 * The shortest lock, if a person can follow it. From a view it uses face-up cards alone. Columns are left out,
 * because a lock that rests on them needs a link for each of the seven.
 */
export function lockOf(known: Position | View): Lock | undefined {
  const stuck = stuckIn(new Map([...waitsOf(known)].filter(([waiter]) => isCard(waiter))));
  const proof = shortProof(stuck, startsIn(known, stuck), MOST_LINKS);
  const [start] = proof?.keys() ?? [];
  if (!proof || !start) return undefined;
  const links = linksOf(proof, start);
  return { links, cards: cardsIn(links) };
}

/** Whether any cards are stuck for good, however many links it would take to say why. */
export const isLocked = (known: Position | View): boolean => stuckIn(waitsOf(known)).size > 0;
