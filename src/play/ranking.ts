import type { Attempt, Entry, Game } from '../store/records.ts';

/** The bot picked the deal, so the game was ranked for as long as it stayed clean. */
export const isRankable = ({ origin }: Pick<Game, 'origin'>): boolean =>
  origin === 'dealt' || origin === 'daily';

export const isRanked = (game: Pick<Game, 'origin' | 'taint'>): boolean => isRankable(game) && !game.taint;

/** Tied rows share a rank, and the next rank is skipped. */
export type Ranked<Row> = Row & { readonly rank: number };

export function rank<Row>(rows: readonly Row[], compare: (a: Row, b: Row) => number): Ranked<Row>[] {
  const ranked: Ranked<Row>[] = [];
  for (const row of rows.toSorted(compare)) {
    const above = ranked.at(-1);
    ranked.push({ ...row, rank: above && compare(above, row) === 0 ? above.rank : ranked.length + 1 });
  }
  return ranked;
}

const seconds = ({ activeMs }: Attempt): number => Math.floor(activeMs / 1000);

/** Negative if `a` did better. Times compare as they are shown, so that what looks a tie is one. */
export function compareAttempts(a: Attempt, b: Attempt): number {
  if (a.status !== b.status) return a.status === 'won' ? -1 : 1;
  if (a.status !== 'won') return b.joined - a.joined;
  return (
    Number(a.taint !== null) - Number(b.taint !== null) || a.rewinds - b.rewinds || seconds(a) - seconds(b)
  );
}

export interface Standings {
  readonly finished: readonly Ranked<Entry>[];
  readonly playing: number;
}

export function standingsOf(entries: readonly Entry[]): Standings {
  const ended = entries.filter(({ status }) => status !== 'open');
  return { finished: rank(ended, compareAttempts), playing: entries.length - ended.length };
}
