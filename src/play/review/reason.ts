// Why a move loses, a few links at a time, with all that the picture needs to show of them.
import type { Card } from '../../engine/cards.ts';
import { mask, type Position, type View } from '../../engine/position.ts';
import type { Move } from '../../engine/rules.ts';
import type { Link, Lock, Option } from '../../solver/findings.ts';
import { advanceAll } from '../../solver/lines.ts';
import { lockOf } from '../../solver/locks.ts';

/** A phone has room for this many above the picture. */
const LINKS_A_STEP = 2;

export interface Reason {
  /** The moves that were played after the losing one, to make the lock show. */
  readonly example: readonly Move[];
  readonly lock: Lock;
  /** A long chain opens with a summary, which is step 0. A short one has no other step. */
  readonly step: number;
  readonly lastStep: number;
  /** Those told on this step. A summary has none. */
  readonly links: readonly (Link & { readonly number: number })[];
  readonly picture: {
    readonly view: View;
    readonly lock: readonly Card[];
    readonly numbers: Partial<Record<Card, number>>;
    /** For each column, its face-down cards from the base up, with a gap for each that is not named. */
    readonly revealed: readonly (readonly (Card | undefined)[])[];
  };
}

/** `before` is the position that the option was on offer in. */
export function reasonFor(before: Position, { move, example }: Option, asked = 0): Reason | undefined {
  const position = example && advanceAll(before, [move, ...example]);
  const lock = position && lockOf(position);
  if (!lock) return undefined;
  const all = lock.links.map((link, index) => ({ ...link, number: index + 1 }));
  // Beside the verdict on a phone, the example takes the room of a link.
  const isLong = all.length + Number(example.length > 0) > LINKS_A_STEP;
  const lastStep = isLong ? Math.ceil(all.length / LINKS_A_STEP) : 0;
  const step = Math.min(asked, lastStep);
  const links = lastStep === 0 ? all : all.filter(({ number }) => Math.ceil(number / LINKS_A_STEP) === step);
  const named = lock.cards;
  const numbered = all.filter(({ card }) => named.includes(card));
  const isNumbered = links.length > 0;
  const picture = {
    view: mask(position),
    lock: named,
    numbers: isNumbered ? Object.fromEntries(numbered.map(({ card, number }) => [card, number])) : {},
    revealed: position.columns.map(({ down }) =>
      down.map((card) => (named.includes(card) ? card : undefined)),
    ),
  };
  return { example, lock, step, lastStep, links, picture };
}
