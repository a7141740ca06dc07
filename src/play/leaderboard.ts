import { DMS, type Score } from '../store/records.ts';
import type { Sheet } from '../store/scores.ts';
import { dayOf } from '../support/clock.ts';
import type { Visit } from './context.ts';
import { firstDayOf, type Period, periodKey } from './periods.ts';
import { type Ranked, rank } from './ranking.ts';
import { Refusal } from './refusal.ts';

export const TALLIES = ['ranked', 'points', 'wins', 'streak'] as const;
export type Tally = (typeof TALLIES)[number];

const PAGE_SIZE = 10;

export interface LeaderboardQuery {
  readonly by: Tally;
  readonly period: Period;
  /** From 0. */
  readonly page: number;
}

export interface Leaderboard extends LeaderboardQuery {
  readonly pages: number;
  readonly players: number;
  readonly rows: readonly Ranked<Score>[];
  readonly own?: Ranked<Score>;
  readonly removed: boolean;
  /** Zero if no season was ever started. */
  readonly seasonStart: number;
}

interface Source {
  readonly players: number;
  readonly own?: Ranked<Score>;
  from(offset: number): Ranked<Score>[];
}

function storedScores({ store: { scores }, player }: Visit, sheet: Sheet): Source {
  const ranked = (row: Score): Ranked<Score> => ({ ...row, rank: scores.countAbove(sheet, row.score) + 1 });
  const own = scores.of(sheet, player);
  return {
    players: scores.countAbove(sheet, 0),
    own: own && ranked(own),
    from: (offset) => {
      // Only the page's top score can be tied with an earlier page; the rest follow from the offset.
      const rows = rank(scores.page(sheet, offset, PAGE_SIZE), (a, b) => b.score - a.score);
      const top = rows[0] ? ranked(rows[0]).rank : 0;
      return rows.map((row) => ({ ...row, rank: row.rank === 1 ? top : row.rank + offset }));
    },
  };
}

/** Streaks lapse with no game ending, so they are ranked afresh, among the last two days' players. */
function runningStreaks({ store, player, place, clock }: Visit, firstDay: number): Source {
  const streaks = store.servers.withoutRemoved(
    place,
    store.dailies.runningStreaks(place, dayOf(clock()), firstDay),
  );
  const rows = rank(streaks, (a, b) => b.score - a.score);
  return {
    players: rows.length,
    own: rows.find((row) => row.player === player),
    from: (offset) => rows.slice(offset, offset + PAGE_SIZE),
  };
}

export function leaderboard(visit: Visit, { by, period, page: asked }: LeaderboardQuery): Leaderboard {
  const { store, player, place } = visit;
  if (place === DMS) throw new Refusal('leaderboard-in-dm');
  const now = visit.clock();
  const seasonStart = store.servers.seasonStart(place);
  const source =
    by === 'streak'
      ? runningStreaks(visit, Math.max(firstDayOf(period, now), dayOf(seasonStart)))
      : storedScores(visit, { place, tally: by, period: periodKey(period, now) });

  const pages = Math.max(1, Math.ceil(source.players / PAGE_SIZE));
  const page = Math.min(asked, pages - 1);
  return {
    by,
    period,
    page,
    pages,
    players: source.players,
    rows: source.from(page * PAGE_SIZE),
    own: source.own,
    removed: store.servers.isRemoved(place, player),
    seasonStart,
  };
}
