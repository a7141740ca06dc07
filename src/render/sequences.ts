import { type Card, parentOf } from '../engine/cards.ts';

/** In a sequence each card lies on its parent, and the highest comes first. Only that one can ever move. */
export type Sequence = readonly [Card, ...Card[]];

/** Splits face-up cards into in-suit sequences. A card that joins nothing, or is among `cuts`, starts one. */
export function sequencesOf(up: readonly Card[], cuts: readonly Card[] = []): Sequence[] {
  const sequences: [Card, ...Card[]][] = [];
  for (const card of up) {
    const open = sequences.at(-1);
    if (open && open.at(-1) === parentOf(card) && !cuts.includes(card)) open.push(card);
    else sequences.push([card]);
  }
  return sequences;
}

export const lastOf = (sequence: Sequence): Card => sequence.at(-1) ?? sequence[0];
