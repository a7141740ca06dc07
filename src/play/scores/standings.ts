import type { Attempt, Challenge, Entry, Place } from '../../store/records.ts';
import type { Services } from '../core/context.ts';
import { closeOf, isLate, mayStand } from '../core/counting.ts';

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

export const PAGE_SIZE = 10;

export interface Paging {
  /** From 0. */
  readonly page: number;
  readonly pages: number;
}

/** The page nearest to the one asked for, since a list can shrink under a button. */
export function pagingOf(asked: number, rows: number): Paging {
  const pages = Math.max(1, Math.ceil(rows / PAGE_SIZE));
  return { page: Math.min(asked, pages - 1), pages };
}

export const pageOf = <Each>(rows: readonly Each[], { page }: Paging): Each[] =>
  rows.slice(page * PAGE_SIZE, (page + 1) * PAGE_SIZE);

const seconds = ({ activeMs }: Attempt): number => Math.floor(activeMs / 1000);

/** Negative if `a` did better. Times compare as they are shown, so that what looks a tie is one. */
export function compareAttempts(a: Attempt, b: Attempt): number {
  if (a.status !== b.status) return a.status === 'won' ? -1 : 1;
  if (a.status !== 'won') return b.joined - a.joined;
  return (
    Number(a.advantage !== null) - Number(b.advantage !== null) ||
    a.rewinds - b.rewinds ||
    seconds(a) - seconds(b)
  );
}

export interface Standings {
  readonly finished: readonly Ranked<Entry>[];
  readonly playing: number;
  /** Everyone who took part, those who did not finish in time included. */
  readonly played: number;
}

export function standingsOf(entries: readonly Entry[], now = 0, closesAt = Infinity): Standings {
  const ended = entries.filter((entry) => entry.status !== 'open' && !isLate(entry, closesAt));
  const playing = now < closesAt ? entries.length - ended.length : 0;
  return { finished: rank(ended, compareAttempts), playing, played: entries.length };
}

const standingIn = (
  { store, clock }: Services,
  place: Place,
  entries: Entry[],
  closesAt?: number,
): Standings => standingsOf(store.servers.withoutRemoved(place, entries.filter(mayStand)), clock(), closesAt);

export const dailyStandings = (services: Services, place: Place, day: number): Standings =>
  standingIn(services, place, services.store.dailies.entries(place, day), closeOf(services.calendar, day));

export const challengeStandings = (services: Services, challenge: Challenge): Standings =>
  standingIn(
    services,
    challenge.place,
    services.store.challenges.entries(challenge),
    challenge.closesAt ?? undefined,
  );

/** One page of standings, for one reader. */
export interface StandingsPage extends Paging {
  readonly rows: readonly Ranked<Entry>[];
  readonly own?: Ranked<Entry>;
  readonly finished: number;
  readonly playing: number;
  readonly played: number;
}

export function standingsPage({ finished, ...counts }: Standings, viewer?: string, page = 0): StandingsPage {
  const paging = pagingOf(page, finished.length);
  const own = finished.find(({ player }) => player === viewer);
  return { ...paging, ...counts, rows: pageOf(finished, paging), own, finished: finished.length };
}
