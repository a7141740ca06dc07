// Whether a game counts, and for what. Stats, scores, standings and every warning ask here.
import { MOST_STARS } from '../../engine/grade.ts';
import type { Game, GameRecord } from '../../store/records.ts';
import type { Calendar } from '../../support/calendar.ts';
import { MINUTE } from '../../support/clock.ts';

type Kind = Pick<Game, 'origin' | 'advantage'>;

/** A free game belongs to no daily or challenge. A player has one open in a place, so a new one replaces it. */
export const isFree = ({ origin, entered }: Game): boolean =>
  !entered && (origin === 'dealt' || origin === 'chosen' || origin === 'shuffled');

/** The bot picked the deal. Such a game is ranked until its player gains an advantage. */
export const isRankable = ({ origin }: Kind): boolean => origin === 'dealt' || origin === 'daily';

export const isRanked = (game: Kind): boolean => isRankable(game) && !game.advantage;

export const isRankedWin = (game: Kind & Pick<Game, 'status'>): boolean =>
  game.status === 'won' && isRanked(game);

/** Whether the game may appear on a leaderboard or in standings at all. */
export const mayStand = ({ origin, advantage }: Partial<Kind>): boolean =>
  origin !== 'practice' && advantage !== 'erased';

/**
 * Says whether a game counts as played in stats and for the win streak. Practice, a game with no move and the loss
 * of a deal that may be unwinnable do not. Callers ask about games that have ended or were left past their day.
 */
export const isCounted = ({ origin, touched, status, verdict }: GameRecord): boolean =>
  origin !== 'practice' && touched && (status === 'won' || verdict === 'winnable');

/** Any rankable game but a ranked win ends the streak. */
export const endsWinStreak = (game: GameRecord): boolean =>
  isCounted(game) && isRankable(game) && !isRankedWin(game);

/** A hint has already cost the game's streaks, so its end costs no more. */
export const isHinted = ({ advantage }: Kind): boolean => advantage === 'hint';

/** Gives the stars of a win, or those that an open game can still reach. */
export function starsOf({
  status,
  advantage,
  rewinds,
}: Pick<Game, 'status' | 'advantage' | 'rewinds'>): number {
  if (advantage || status === 'given-up') return 0;
  if (rewinds === 0) return MOST_STARS;
  return rewinds <= 2 ? 2 : 1;
}

export const POINTS_A_STAR = { easy: 1, medium: 2, hard: 4, daily: 4 } as const;

/** Says whether a game can use up a turn. Of such games, the day's first to end or be hinted at a difficulty does. */
export const takesTurn = ({ origin, touched }: GameRecord): boolean => origin === 'dealt' && touched;

/** The grace lets a daily that was begun just before midnight be finished. */
export const GRACE = 30 * MINUTE;

/** A daily that ends from this moment on earns no standing or streak, and its deal is a secret no longer. */
export const closeOf = (calendar: Calendar, day: number): number => calendar.endOf(day) + GRACE;

/** Whether a game missed a close: it ended from then on, or is still open by then. */
export const isLate = ({ endedAt }: Pick<Game, 'endedAt'>, closesAt: number | null, now = 0): boolean =>
  closesAt !== null && (endedAt ?? now) >= closesAt;

export const isLateDaily = (calendar: Calendar, game: Pick<Game, 'day' | 'endedAt'>, now = 0): boolean =>
  game.day !== null && isLate(game, closeOf(calendar, game.day), now);

/** The day that a win scores on: a daily's own, if it was finished in time. */
export function scoringDay(calendar: Calendar, day: number | null, endedAt: number): number {
  return day !== null && !isLateDaily(calendar, { day, endedAt }) ? day : calendar.dayOf(endedAt);
}

/** A longer pause is a break, not thinking. */
const LONGEST_GAP = 2 * MINUTE;

export const thinkingTime = (since: number, now: number): number =>
  Math.max(0, Math.min(now - since, LONGEST_GAP));
