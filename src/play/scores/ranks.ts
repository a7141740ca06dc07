// Ranks and pages, for any list.
import type { PlayerContext } from '../core/context.ts';
import { readsLists } from '../core/context.ts';

/** Tied rows share a rank, and the next rank is skipped. */
export type Ranked<Each> = Each & { readonly rank: number };

export function rank<Each>(rows: readonly Each[], compare: (a: Each, b: Each) => number): Ranked<Each>[] {
  const ranked: Ranked<Each>[] = [];
  for (const row of rows.toSorted(compare)) {
    const above = ranked.at(-1);
    ranked.push({ ...row, rank: above && compare(above, row) === 0 ? above.rank : ranked.length + 1 });
  }
  return ranked;
}

/** Ranks one page of a long list. Only its top row can be tied with an earlier page, so `countAhead` is asked of that. */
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
/** A phone can show this many rows of a picture, and the reader's own. */
export const PICTURED_ROWS = 5;

/** A sentence names this many who share first place. A list's top has one row more, to tell if there are others. */
export const NAMED_LEADERS = 3;
export const TOP_ROWS = NAMED_LEADERS + 1;

export const pageSizeFor = (context: PlayerContext): number =>
  readsLists(context) ? PAGE_SIZE : PICTURED_ROWS;

export interface Paging {
  /** From 0. */
  readonly page: number;
  readonly pages: number;
}

/** The page nearest to the one asked for, since a list can shrink under a button. */
export function pagingOf(asked: number, rows: number, size = PAGE_SIZE): Paging {
  const pages = Math.max(1, Math.ceil(rows / size));
  return { page: Math.min(asked, pages - 1), pages };
}
