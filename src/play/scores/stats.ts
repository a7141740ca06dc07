// Works out a player's stats, in this server or everywhere. The chosen scope holds for the whole stats card.
import { DIFFICULTIES } from '../../engine/grade.ts';
import type { Traps } from '../../store/analyses.ts';
import type { Trophies } from '../../store/entries.ts';
import { DMS, type GameRecord, type Place } from '../../store/records.ts';
import { type PlayerContext, today } from '../core/context.ts';
import { isCounted, isLateDaily, isRankedWin, starsOf } from '../core/counting.ts';
import { firstDayOf } from '../core/periods.ts';
import { Refusal } from '../core/refusal.ts';
import { type WeekStanding, weekStanding, weeksWon } from './leaderboard.ts';
import { longestStreak } from './streaks.ts';
import { countsIn } from './turns.ts';
import { type WinStreak, winStreakOf } from './win-streaks.ts';

export const LEVELS = [...DIFFICULTIES, 'daily'] as const;
export type Level = (typeof LEVELS)[number];

export const SCOPES = ['server', 'everywhere'] as const;
export type Scope = (typeof SCOPES)[number];

/** The share of traps avoided is taken over this many games, since one game has only a few traps. */
const RECENT_GAMES = 20;

export interface Totals {
  readonly played: number;
  readonly wins: number;
  readonly stars: number;
  /** The time of the quickest ranked win. */
  readonly bestMs?: number;
}

/** What became of one day's daily. `played` is a game with no win, and `late` a win after the close. */
export type DayMark =
  | { readonly kind: 'won' | 'late'; readonly stars: number }
  | { readonly kind: 'played' | 'missed' | 'to-come' };

export interface Stats extends Totals, WinStreak {
  readonly scope: Scope;
  /**
   * These are the player's own stats, and some of their games count elsewhere, so the other scope would
   * differ.
   */
  readonly hasOtherScope: boolean;
  readonly levels: Readonly<Record<Level, Totals>>;
  /** This week's points and rank are given only for a server. */
  readonly week?: WeekStanding;
  readonly weeksWon: number;
  readonly bestDailyStreak: number;
  readonly trophies: Trophies;
  readonly month: {
    readonly firstDay: number;
    readonly firstWeekday: number;
    readonly days: readonly DayMark[];
  };
  /**
   * Only the player sees this part. Puzzles belong to no server, so their figures are the same in either
   * scope.
   */
  readonly own?: {
    /** The traps are summed over the latest clean games that have been analysed. */
    readonly traps: Traps & { readonly games: number };
    readonly puzzles?: { readonly rating: number; readonly bestRun: number };
  };
}

const isWon = ({ status }: GameRecord): boolean => status === 'won';

function totalsOf(games: readonly GameRecord[]): Totals {
  const wins = games.filter(isWon);
  const times = wins.filter(isRankedWin).map(({ activeMs }) => activeMs);
  return {
    played: games.length,
    wins: wins.length,
    stars: wins.reduce((sum, win) => sum + starsOf(win), 0),
    bestMs: times.length > 0 ? times.reduce((best, time) => Math.min(best, time)) : undefined,
  };
}

function recentTraps({ store, player }: PlayerContext, place: Place | null): Traps & { games: number } {
  const { analyses } = store;
  const all = analyses.latestClean(player, RECENT_GAMES, place).flatMap((game) => analyses.traps(game) ?? []);
  const sum = (part: keyof Traps): number => all.reduce((total, traps) => total + traps[part], 0);
  return { avoided: sum('avoided'), met: sum('met'), games: all.length };
}

/** A day's mark comes from the first win on its deal, since any later one is a replay. */
function markOf({ calendar }: PlayerContext, games: readonly GameRecord[]): DayMark {
  const win = games.find(isWon);
  if (!win) return { kind: games.length > 0 ? 'played' : 'missed' };
  const isInTime = win.origin === 'daily' && !isLateDaily(calendar, win);
  return { kind: isInTime ? 'won' : 'late', stars: starsOf(win) };
}

function monthOf(context: PlayerContext, gamesOn: (day: number) => GameRecord[]): Stats['month'] {
  const now = today(context);
  const firstDay = firstDayOf('month', now);
  const length = firstDayOf('month', firstDay + 31) - firstDay;
  return {
    firstDay,
    firstWeekday: firstDay - firstDayOf('week', firstDay),
    days: Array.from({ length }, (_, index) => firstDay + index).map((day) =>
      day > now ? { kind: 'to-come' } : markOf(context, gamesOn(day)),
    ),
  };
}

/** What a player does elsewhere is not this server's business, so only they can ask for `everywhere`. */
export function stats(context: PlayerContext, player: string, asked: Scope = 'server'): Stats {
  const { store } = context;
  const isOwn = player === context.player;
  if (!isOwn && context.place === DMS) throw new Refusal('others-stats-in-dm');
  const scope = context.place === DMS ? 'everywhere' : isOwn ? asked : 'server';
  const place = scope === 'server' ? context.place : null;
  const isHere = (game: GameRecord): boolean => countsIn(context, context.place, player, game);
  const isInScope = (game: GameRecord): boolean => place === null || isHere(game);

  const settled = store.results.settled(player);
  const everywhere: GameRecord[] = [
    ...settled.filter(({ status }) => status !== 'open'),
    ...store.results.unfinished(player, today(context)),
  ].filter(isCounted);
  const played = everywhere.filter(isInScope);

  // Any game on a daily's deal counts as a game of that daily, as it does in the player's history.
  const days = store.dailies.daysByDeal();
  const dailies = played.filter(({ deal }) => days.has(deal));
  // A deal that the solver could not grade counts as hard.
  const at = (level: Level): Totals =>
    totalsOf(played.filter(({ deal, difficulty }) => !days.has(deal) && (difficulty ?? 'hard') === level));

  return {
    scope,
    hasOtherScope: isOwn && context.place !== DMS && !everywhere.every(isHere),
    ...totalsOf(played),
    ...winStreakOf(settled.filter(isInScope)),
    levels: { easy: at('easy'), medium: at('medium'), hard: at('hard'), daily: totalsOf(dailies) },
    week: place === null ? undefined : weekStanding(context, place, player),
    weeksWon: weeksWon(context, player, place),
    bestDailyStreak: longestStreak(
      context,
      dailies.filter(isRankedWin).flatMap(({ day }) => day ?? []),
    ),
    trophies: store.entries.trophies(player, place, context.clock()),
    month: monthOf(context, (day) => dailies.filter(({ deal }) => days.get(deal) === day)),
    own: isOwn ? { traps: recentTraps(context, place), puzzles: store.puzzles.progress(player) } : undefined,
  };
}
