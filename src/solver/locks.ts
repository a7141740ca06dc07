// Picks, from the cards that are stuck, the few that say best why.
import type { Card } from '../engine/cards.ts';
import { columnOf, type Position, type View } from '../engine/position.ts';
import type { Link, Lock } from './findings.ts';
import { type Proof, shortProof, stuckIn } from './stuck.ts';
import { lidsOf, type Waiter, type Waits, waitsOf } from './waits.ts';

/** More links than this are too many to take in at once on a phone. */
const LINKS_AT_ONCE = 3;

const isCard = (waiter: Waiter): waiter is Card => typeof waiter === 'string';

/** The cards that the telling of these links names. */
export function namedBy(links: readonly Link[]): Card[] {
  const named = links.flatMap((link) => {
    if (link.kind === 'king') return [link.card, link.blocker, ...(link.needs ? [link.needs] : [])];
    if (link.kind === 'unseen') return [link.card];
    return [link.card, link.needs, ...(link.kind === 'covered' ? [link.cover] : link.carriers)];
  });
  return [...new Set(named)];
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

function lockAmongCards(known: Position | View, stuck: Waits): Lock | undefined {
  const proof = shortProof(stuck, startsIn(known, stuck));
  const [start] = proof?.keys() ?? [];
  if (!proof || !start) return undefined;
  const links = linksOf(proof, start);
  if (links.some(({ kind }) => kind === 'unseen')) return { kind: 'sealed', links, cards: lidsOf(known) };
  return links.length <= LINKS_AT_ONCE
    ? { kind: 'chain', links, cards: namedBy(links) }
    : { kind: 'circle', links, cards: links.map(({ card }) => card) };
}

function lockOfColumns(known: Position | View, stuck: Waits): Lock | undefined {
  const wantsColumn = (king: Card): boolean =>
    !!stuck.get(king)?.some(({ link }) => link?.kind === 'king' && !link.atBase);
  const proof = shortProof(stuck, startsIn(known, stuck).filter(wantsColumn));
  const [king] = proof?.keys() ?? [];
  if (!proof || !king) return undefined;
  const holders = known.columns.flatMap((_, column) => proof.get(column)?.on ?? []);
  const cards = [...new Set([king, ...holders])].filter(isCard);
  const withColumn = (link: Link): Link =>
    holders.includes(link.card) ? { ...link, holds: holders.indexOf(link.card) } : link;
  const [first, ...rest] = linksOf(proof, king);
  return { kind: 'no-column', links: [withColumn(first), ...rest.map(withColumn)], cards };
}

/**
 * From a view it uses face-up cards alone. Want of a column is blamed only where more columns would help,
 * since any other lock leaves columns that cannot be emptied.
 */
export function lockOf(known: Position | View): Lock | undefined {
  const stuck = stuckIn(waitsOf(known));
  if (stuck.size === 0) return undefined;
  const evenWithColumns = stuckIn(new Map([...stuck].filter(([waiter]) => isCard(waiter))));
  return lockAmongCards(known, evenWithColumns) ?? lockOfColumns(known, stuck);
}

/** Whether `lockOf` would find a lock, at a fraction of its cost. */
export const isLocked = (known: Position | View): boolean => stuckIn(waitsOf(known)).size > 0;
