// Whether a game counts, and for what. Stats, scores, standings and every warning ask here.
import type { Challenge, Finish, Game, Win } from '../../store/records.ts';
import type { Calendar } from '../../support/calendar.ts';
import { MINUTE } from '../../support/clock.ts';

type Kind = Pick<Game, 'origin' | 'advantage'>;

/** A player has one free game open in a place, so a new one takes its place. */
export const isFree = ({ origin, entered }: Game): boolean =>
  !entered && (origin === 'dealt' || origin === 'chosen' || origin === 'shuffled');

/** The bot picked the deal, so the game was ranked for as long as it stayed clean. */
export const isRankable = ({ origin }: Kind): boolean => origin === 'dealt' || origin === 'daily';

export const isRanked = (game: Kind): boolean => isRankable(game) && !game.advantage;

export const isRankedWin = (game: Kind & Pick<Game, 'status'>): boolean =>
  game.status === 'won' && isRanked(game);

/** It may be on a leaderboard or in standings at all. */
export const mayStand = ({ origin, advantage }: Partial<Kind>): boolean =>
  origin !== 'practice' && advantage !== 'erased';

/** An ended game is a win or a loss in stats, and for the win streak. */
export const isCounted = ({ origin, touched, status, verdict }: Finish): boolean =>
  origin !== 'practice' && touched && (status === 'won' || verdict === 'winnable');

/** A daily that was left until it was no longer ranked ends none. */
export const endsWinStreak = (game: Finish): boolean =>
  isCounted(game) && isRankable(game) && game.advantage !== 'late' && !isRankedWin(game);

export const POINTS = { easy: 1, medium: 2, hard: 4, daily: 2 } as const;
export const SCORING_WINS_A_DAY = 3;

/** What a win is worth, before the day's limit. */
export function pointsFor(win: Kind & Pick<Game, 'difficulty'>): number {
  if (!isRanked(win) || !win.difficulty) return 0;
  return POINTS[win.origin === 'daily' ? 'daily' : win.difficulty];
}

/** So that a daily begun just before midnight can be finished. */
const GRACE = 30 * MINUTE;

/** A daily that ends from this moment on earns no standing or streak, and its deal is a secret no longer. */
export const closeOf = (calendar: Calendar, day: number): number => calendar.endOf(day) + GRACE;

/** An open game as it stands now. Others have the number of a daily that has closed, so it is no longer ranked. */
export function asOf(game: Game, calendar: Calendar, now: number): Game {
  const isLate =
    game.status === 'open' && !game.advantage && game.day !== null && now >= closeOf(calendar, game.day);
  return isLate ? { ...game, advantage: 'late' } : game;
}

/** The day that a win scores on: a daily's own, if it was finished in time. */
export function scoringDay(calendar: Calendar, { day, endedAt }: Pick<Win, 'day' | 'endedAt'>): number {
  return day !== null && endedAt < closeOf(calendar, day) ? day : calendar.dayOf(endedAt);
}

/** The earliest day that has not closed. */
export const firstOpenDay = (calendar: Calendar, now: number): number => calendar.dayOf(now - GRACE);

export const isClosed = ({ closesAt }: Challenge, time: number): boolean =>
  closesAt !== null && time >= closesAt;
