// Ranks and pages, for any list.
import type { PlayerContext } from '../core/context.ts';
import { readsLists } from '../core/context.ts';

/** Tied rows share a rank, and the ranks that they use up are skipped: 1, 2, 2, 4. */
export type Ranked<Each> = Each & { readonly rank: number };

export function rank<Each>(rows: readonly Each[], compare: (a: Each, b: Each) => number): Ranked<Each>[] {
  const ranked: Ranked<Each>[] = [];
  for (const row of rows.toSorted(compare)) {
    const above = ranked.at(-1);
    ranked.push({ ...row, rank: above && compare(above, row) === 0 ? above.rank : ranked.length + 1 });
  }
  return ranked;
}

/**
 * Ranks one page of a long list. Its top row may be tied with rows on earlier pages, so `countAhead` is asked
 * how many rows are really ahead of it.
 */
export function rankPage<Each>(
  page: readonly Each[],
  compare: (a: Each, b: Each) => number,
  offset: number,
  countAhead: (top: Each) => number,
): Ranked<Each>[] {
  const rows = rank(page, compare);
  const top = rows[0] && offset > 0 ? countAhead(rows[0]) + 1 : 1;
  return rows.map((row) => ({ ...row, rank: row.rank === 1 ? top : row.rank + offset }));
}

export const PAGE_SIZE = 10;
/** A picture of a list has this many rows, and one for the reader. A phone has no room for more. */
export const PICTURED_ROWS = 5;

/**
 * A sentence names at most this many tied leaders. `TOP_ROWS` has one row more, to tell whether there are
 * others.
 */
export const NAMED_LEADERS = 3;
export const TOP_ROWS = NAMED_LEADERS + 1;

export const pageSizeFor = (context: PlayerContext): number =>
  readsLists(context) ? PAGE_SIZE : PICTURED_ROWS;

export interface Paging {
  /** Pages are numbered from 0. */
  readonly page: number;
  readonly pages: number;
}

/**
 * Gives the page that was asked for, or else the last one, since a list can shrink after its buttons were
 * drawn.
 */
export function pagingOf(asked: number, rows: number, size = PAGE_SIZE): Paging {
  const pages = Math.max(1, Math.ceil(rows / size));
  return { page: Math.min(asked, pages - 1), pages };
}
