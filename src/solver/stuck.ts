// Which cards can never leave the card that they lie on, however play goes on.
import type { Wait, Waiter, Waits } from './waits.ts';

/**
 * The largest set in which each waits only for others of the set. None can be the first to move, so none ever
 * does, and the game is lost. Each keeps the waits that hold it.
 */
export function stuckIn(waits: Waits): Waits {
  const stuck = new Map(waits);
  const holds = ({ on }: Wait): boolean => on.every((other) => stuck.has(other));
  for (let size = Infinity; stuck.size < size; ) {
    size = stuck.size;
    for (const [waiter, own] of stuck) if (!own.some(holds)) stuck.delete(waiter);
  }
  return new Map([...stuck].map(([waiter, own]) => [waiter, own.filter(holds)]));
}

/** One wait for each of some stuck cards, which waits only on others of them. */
export type Proof = ReadonlyMap<Waiter, Wait>;

/** The smallest proof of at `most` that many cards, if there is one. Of equals, the one from the earlier start. */
export function shortProof(stuck: Waits, starts: readonly Waiter[], most: number): Proof | undefined {
  const waitsFor = (waiter: Waiter): readonly Wait[] => stuck.get(waiter) ?? [];
  const proof = new Map<Waiter, Wait>();
  let best: Proof | undefined;

  function extend(open: readonly Waiter[]): void {
    if (proof.size + open.length > (best ? best.size - 1 : most)) return;
    // Those with no choice come first, so that the others can lean on cards that are in the proof anyway.
    const [next, ...rest] = open.toSorted((a, b) => waitsFor(a).length - waitsFor(b).length);
    if (next === undefined) {
      best = new Map(proof);
      return;
    }
    const isNew = (waiter: Waiter): boolean => !proof.has(waiter) && !open.includes(waiter);
    const ways = waitsFor(next).map((wait) => ({ wait, added: wait.on.filter(isNew) }));
    for (const { wait, added } of ways.sort((a, b) => a.added.length - b.added.length)) {
      proof.set(next, wait);
      extend([...rest, ...added]);
    }
    proof.delete(next);
  }

  for (const start of starts) extend([start]);
  return best;
}
