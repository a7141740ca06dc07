import { DMS, type Place, type Score } from '../../store/records.ts';
import type { LeaderboardKey } from '../../store/scores.ts';
import type { PlayerContext, Services } from '../core/context.ts';
import { isDayClosed } from '../core/days.ts';
import {
  boundsBefore,
  boundsOf,
  firstDayIn,
  type Period,
  type PeriodBounds,
  periodKey,
  seasonAt,
} from '../core/periods.ts';
import { Refusal } from '../core/refusal.ts';
import { type Paging, pageSizeFor, pagingOf, type Ranked, rank, rankPage, TOP_ROWS } from './ranks.ts';
import { dayToKeep, isUndecided } from './streaks.ts';

export const TALLIES = ['ranked', 'points', 'wins', 'streak'] as const;
export type Tally = (typeof TALLIES)[number];

export interface LeaderboardQuery {
  readonly by: Tally;
  readonly period: Period;
  /** Pages are numbered from 0. */
  readonly page: number;
}

/**
 * `climb` is the number of ranks gained since the period before. It is zero for a player who had no rank
 * then, and negative for one who has fallen.
 */
export type Climber = Ranked<Score> & { readonly climb?: number };

export interface Leaderboard extends LeaderboardQuery, Paging {
  readonly players: number;
  readonly rows: readonly Climber[];
  readonly own?: Climber;
  /** The leaderboard's first few rows, whichever page this is. */
  readonly top: readonly Ranked<Score>[];
  readonly removed: boolean;
  readonly bounds: PeriodBounds;
  /** The time at which each season started. The first one's is zero. */
  readonly seasons: readonly number[];
}

interface ScoreTable {
  readonly players: number;
  of(player: string): Ranked<Score> | undefined;
  rows(offset: number, limit: number): Ranked<Score>[];
}

const byScore = (a: { score: number }, b: { score: number }): number => b.score - a.score;

function storedScores({ store: { scores } }: Services, leaderboard: LeaderboardKey): ScoreTable {
  const ranked = (row?: Score): Ranked<Score> | undefined =>
    row && { ...row, rank: scores.countAbove(leaderboard, row.score) + 1 };
  return {
    players: scores.countAbove(leaderboard, 0),
    of: (player) => ranked(scores.of(leaderboard, player)),
    rows(offset, limit) {
      const rows = scores.page(leaderboard, offset, limit);
      return rankPage(rows, byScore, offset, (top) => scores.countAbove(leaderboard, top.score));
    },
  };
}

/**
 * Ranks the daily streaks as they were at the period's end, counting only the days inside the period. A
 * streak can lapse with no game ending, so this is worked out each time and not stored.
 */
function runningStreaks(services: Services, place: Place, bounds: PeriodBounds): ScoreTable {
  const { store } = services;
  const { season, firstDay, lastDay, isOver, endedAt = null } = bounds;
  // Missing the period's last day breaks a streak only if the period ran to that day's end. While the day is
  // still going, or if a season ended partway through it, the day before is enough.
  const sawLastDayOut = isOver && endedAt === null;
  const toKeep = dayToKeep(services, sawLastDayOut ? lastDay + 1 : lastDay);
  const isInGrace = !isDayClosed(services, toKeep);
  const from = isInGrace ? dayToKeep(services, toKeep) : toKeep;
  const daysDown = store.dailies.daysDown();
  const daysUp = (first: number, last: number): number =>
    last - first + 1 - daysDown.filter((day) => first <= day && day <= last).length;
  const streaks = store.dailies
    .runningStreaks(place, from, lastDay, firstDay, endedAt)
    .filter(({ player, day }) => day >= toKeep || isUndecided(services, player, toKeep))
    .map(({ player, score, day, firstEndedAt, voidedDay }) => {
      const beforeSeason = Number((firstEndedAt ?? season) < season);
      const first = Math.max(firstDay + beforeSeason, (voidedDay ?? 0) + 1);
      return { player, score: Math.min(score, daysUp(first, day)) };
    })
    .filter(({ score }) => score > 0);
  const rows = rank(store.servers.withoutRemoved(place, streaks), byScore);
  // Names are looked up only for the few rows that are shown.
  const named = (some: typeof rows): Ranked<Score>[] =>
    some.flatMap((row) => {
      const person = store.players.person(row.player, place);
      return person ? { ...person, ...row } : [];
    });
  return {
    players: rows.length,
    of: (player) => named(rows.filter((row) => row.player === player))[0],
    rows: (offset, limit) => named(rows.slice(offset, offset + limit)),
  };
}

export const scoreTableOf = (
  services: Services,
  place: Place,
  by: Tally,
  bounds: PeriodBounds,
): ScoreTable =>
  by === 'streak'
    ? runningStreaks(services, place, bounds)
    : storedScores(services, { place, season: bounds.season, tally: by, period: bounds.key });

/** A player's points this week. With none, they have no rank. */
export interface WeekStanding {
  readonly points: number;
  readonly rank?: number;
  readonly of: number;
}

export function weekStanding(services: Services, place: Place, player: string): WeekStanding {
  const table = scoreTableOf(services, place, 'points', boundsOf(services, place, 'week'));
  const own = table.of(player);
  return { points: own?.score ?? 0, rank: own?.rank, of: table.players };
}

/**
 * Counts the past weeks in which the player was first or tied for first by points, in one server or in all.
 * If a new season split a week, only its later part counts, as for the champion role.
 */
export function weeksWon(services: Services, player: string, place: Place | null): number {
  const { store, calendar } = services;
  return store.scores.weeksLed(player, place).filter((week) => {
    const sunday = firstDayIn(week.period) + 6;
    const lastSeason = seasonAt(store.servers.seasons(week.place), calendar.endOf(sunday) - 1);
    return isDayClosed(services, sunday) && week.season === lastSeason;
  }).length;
}

const PODIUM = 3;

/** Gives everyone who ranks third or better by points, which with ties can be more than three players. */
export function podiumOf(services: Services, place: Place, period: Period): Ranked<Score>[] {
  const { scores } = services.store;
  const { season, key } = boundsOf(services, place, period);
  const leaderboard = { place, season, tally: 'points', period: key };
  const lowest = scores.page(leaderboard, 0, PODIUM).at(-1)?.score ?? 1;
  return rank(scores.page(leaderboard, 0, scores.countAbove(leaderboard, lowest - 1)), byScore);
}

type RankOf = (row: Score) => number | undefined;

/**
 * Gives the season's ranks as they were before this week. No earlier copy of the scores is kept, so it takes
 * this week's gains off the present ones.
 */
function ranksBeforeWeek({ store: { scores } }: Services, whole: LeaderboardKey, week: string): RankOf {
  const gainers = scores.gainers(whole, week);
  return ({ player, score }) => {
    const then = score - (scores.of({ ...whole, period: week }, player)?.score ?? 0);
    const passedSince = gainers.filter(([now, before]) => now > then && before <= then).length;
    return then > 0 ? 1 + scores.countAbove(whole, then) - passedSince : undefined;
  };
}

function earlierRanks(services: Services, place: Place, by: Tally, bounds: PeriodBounds): RankOf {
  const { span, season, key, lastDay, isOver } = bounds;
  const before = boundsBefore(services, place, bounds);
  if (!before) return () => undefined;
  if (span === 'all' && !isOver && by !== 'streak')
    return ranksBeforeWeek(services, { place, season, tally: by, period: key }, periodKey('week', lastDay));
  const table = scoreTableOf(services, place, by, before);
  return ({ player }) => table.of(player)?.rank;
}

/**
 * Fills in the options that the command left out. A server with a champion role opens on this week's points,
 * since those decide the role.
 */
export function firstLeaderboard(
  { store, place }: PlayerContext,
  by?: Tally,
  period?: Period,
): LeaderboardQuery {
  const isForChampion = by === undefined && !!store.setUps.get(place)?.champion;
  return isForChampion
    ? { by: 'points', period: period ?? 'week', page: 0 }
    : { by: by ?? 'ranked', period: period ?? 'all', page: 0 };
}

export function leaderboard(context: PlayerContext, { by, period, page }: LeaderboardQuery): Leaderboard {
  const { store, player, place } = context;
  if (place === DMS) throw new Refusal('leaderboard-in-dm');
  const seasons = store.servers.seasons(place);
  const bounds = boundsOf(context, place, period);
  const table = scoreTableOf(context, place, by, bounds);
  const size = pageSizeFor(context);
  const paging = pagingOf(page, table.players, size);
  const rankBefore = earlierRanks(context, place, by, bounds);
  const withClimb = (row: Ranked<Score>): Climber => ({
    ...row,
    climb: (rankBefore(row) ?? row.rank) - row.rank,
  });
  const own = table.of(player);
  return {
    by,
    period: period === 'last-season' ? `season-${seasons.length - 1}` : period,
    ...paging,
    players: table.players,
    rows: table.rows(paging.page * size, size).map(withClimb),
    own: own && withClimb(own),
    top: table.rows(0, TOP_ROWS),
    removed: store.servers.isRemoved(place, player),
    bounds,
    seasons,
  };
}
