// The rules for whether a game counts, and for what. Stats, scores, standings and warnings all use them.
// docs/what-counts.md explains them with an example.
import { MOST_STARS } from '../../engine/grade.ts';
import type { Game, GameRecord } from '../../store/records.ts';
import type { Calendar } from '../../support/calendar.ts';
import { MINUTE } from '../../support/clock.ts';

type Kind = Pick<Game, 'origin' | 'advantage'>;

/**
 * A free game is no daily, no entry in a challenge and no practice. A player has only one open in each place,
 * so starting another gives up the old one.
 */
export const isFree = ({ origin, entered }: Game): boolean =>
  !entered && (origin === 'dealt' || origin === 'chosen' || origin === 'shuffled');

/**
 * Says whether the bot picked the deal, outside a challenge. Such a game is ranked unless its player has an
 * advantage, such as a hint.
 */
export const isRankable = ({ origin }: Kind): boolean => origin === 'dealt' || origin === 'daily';

export const isRanked = (game: Kind): boolean => isRankable(game) && !game.advantage;

export const isRankedWin = (game: Kind & Pick<Game, 'status'>): boolean =>
  game.status === 'won' && isRanked(game);

/** Says whether the game may appear on a leaderboard or in standings at all. */
export const mayStand = ({ origin, advantage }: Partial<Kind>): boolean =>
  origin !== 'practice' && advantage !== 'erased';

/**
 * Says whether a game counts as played in stats and for the win streak. Practice, a game with no move and the loss
 * of a deal that may be unwinnable do not. Callers ask about games that have ended or were left past their day.
 */
export const isCounted = ({ origin, touched, status, verdict }: GameRecord): boolean =>
  origin !== 'practice' && touched && (status === 'won' || verdict === 'winnable');

/** A rankable game ends the win streak if it is given up, or if its player has an advantage. */
export const endsWinStreak = (game: GameRecord): boolean =>
  isCounted(game) && isRankable(game) && !isRankedWin(game);

/** A hint ends the player's streaks at once, so the end of a hinted game has no streak left to cost. */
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

/**
 * Says whether a game can use up a turn, which is the day's one chance of points at a difficulty. The turn
 * goes to the first such game that ends or has a hint.
 */
export const takesTurn = ({ origin, touched }: GameRecord): boolean => origin === 'dealt' && touched;

/** The grace is the time after midnight in which yesterday's daily can still be finished. */
export const GRACE = 30 * MINUTE;

/**
 * Gives the moment at which a day closes. From then on its deal's number is public, and a finish earns no
 * rank and no streak.
 */
export const closeOf = (calendar: Calendar, day: number): number => calendar.endOf(day) + GRACE;

/**
 * Says whether a game missed a deadline: it ended at `closesAt` or later, or that time has come and it is
 * still open.
 */
export const isLate = ({ endedAt }: Pick<Game, 'endedAt'>, closesAt: number | null, now = 0): boolean =>
  closesAt !== null && (endedAt ?? now) >= closesAt;

export const isLateDaily = (calendar: Calendar, game: Pick<Game, 'day' | 'endedAt'>, now = 0): boolean =>
  game.day !== null && isLate(game, closeOf(calendar, game.day), now);

/**
 * Gives the day that a win scores on. A daily that was won in time scores on its own day, even in the grace.
 * Any other win scores on the day that it ended.
 */
export function scoringDay(calendar: Calendar, day: number | null, endedAt: number): number {
  return day !== null && !isLateDaily(calendar, { day, endedAt }) ? day : calendar.dayOf(endedAt);
}

/** A pause between two moves adds at most this much to a game's time, since a longer one is a break. */
const LONGEST_GAP = 2 * MINUTE;

export const thinkingTime = (since: number, now: number): number =>
  Math.max(0, Math.min(now - since, LONGEST_GAP));
