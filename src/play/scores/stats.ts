import { DIFFICULTIES } from '../../engine/grade.ts';
import type { Traps } from '../../store/analyses.ts';
import type { Trophies } from '../../store/entries.ts';
import { DMS, type Finish, type Place } from '../../store/records.ts';
import type { PlayerContext, Services } from '../core/context.ts';
import { today } from '../core/context.ts';
import { endsWinStreak, isCounted, isRankedWin } from '../core/counting.ts';
import { firstDayOf } from '../core/periods.ts';
import { Refusal } from '../core/refusal.ts';
import { dailyStreak } from './streaks.ts';

export const LEVELS = [...DIFFICULTIES, 'daily'] as const;
export type Level = (typeof LEVELS)[number];

/** One game has only a few traps, so their share is taken over this many. */
export const RECENT_GAMES = 20;

export interface Totals {
  readonly played: number;
  readonly wins: number;
  readonly rankedWins: number;
  /** Of ranked wins. */
  readonly bestMs?: number;
}

export interface WinStreak {
  readonly winStreak: number;
  readonly bestWinStreak: number;
}

export interface PlayerRecord extends Totals, WinStreak {
  readonly levels: Readonly<Record<Level, Totals>>;
}

/** A daily is `won` if it was a ranked win. */
export type DayMark = 'won' | 'played' | 'missed' | 'to-come';

export interface Stats {
  /** For another player, these two cover this server alone. */
  readonly trophies: Trophies;
  readonly month: {
    readonly firstDay: number;
    readonly firstWeekday: number;
    readonly days: readonly DayMark[];
  };
  /** Absent in a DM. */
  readonly here?: PlayerRecord;
  /** Only the player's own: what others play elsewhere is not this server's business. */
  readonly overall?: PlayerRecord;
  readonly dailyStreak?: number;
  /** They are summed over those of the latest clean games that have been analysed. */
  readonly traps?: Traps & { readonly games: number };
  readonly puzzles?: { readonly rating: number; readonly bestRun: number };
}

/** A deal that was won though the solver could not grade it is hard by any measure. */
const levelOf = ({ origin, difficulty }: Finish): Level =>
  origin === 'daily' ? origin : (difficulty ?? 'hard');

function totalsOf(settled: readonly Finish[]): Totals {
  const games = settled.filter(({ status }) => status !== 'open');
  const times = games.filter(isRankedWin).map(({ activeMs }) => activeMs);
  return {
    played: games.length,
    wins: games.filter(({ status }) => status === 'won').length,
    rankedWins: times.length,
    bestMs: times.length > 0 ? times.reduce((best, time) => Math.min(best, time)) : undefined,
  };
}

function winStreakOf(games: readonly Finish[]): WinStreak {
  let [winStreak, bestWinStreak] = [0, 0];
  for (const game of games) {
    if (endsWinStreak(game)) winStreak = 0;
    else if (isRankedWin(game)) bestWinStreak = Math.max(bestWinStreak, ++winStreak);
  }
  return { winStreak, bestWinStreak };
}

function recordOf(games: readonly Finish[]): PlayerRecord {
  const at = (level: Level): Totals => totalsOf(games.filter((game) => levelOf(game) === level));
  const levels = { easy: at('easy'), medium: at('medium'), hard: at('hard'), daily: at('daily') };
  return { ...totalsOf(games), ...winStreakOf(games), levels };
}

const playedIn = (place: Place, games: readonly Finish[]): Finish[] =>
  games.filter((game) => game.place === place);

/** Stats keep a win streak for each server, and one overall. */
export interface WinStreaks {
  /** Absent for DMs. */
  readonly server?: number;
  readonly overall: number;
}

export function winStreaks({ store }: Services, player: string, place: Place, before?: number): WinStreaks {
  const games = store.results.settled(player, before);
  const server = place === DMS ? undefined : winStreakOf(playedIn(place, games)).winStreak;
  return { server, overall: winStreakOf(games).winStreak };
}

function recentTraps({ store: { analyses }, player }: PlayerContext): Stats['traps'] {
  const all = analyses.latestClean(player, RECENT_GAMES).flatMap((game) => analyses.traps(game) ?? []);
  const sum = (part: keyof Traps): number => all.reduce((total, traps) => total + traps[part], 0);
  return { avoided: sum('avoided'), met: sum('met'), games: all.length };
}

function monthOf(context: PlayerContext, player: string): Stats['month'] {
  const { store, place } = context;
  const now = today(context);
  const firstDay = firstDayOf('month', now);
  const games = new Map(store.results.dailies(player, firstDay).map((game) => [game.day, game]));
  const markOf = (day: number): DayMark => {
    const game = games.get(day);
    const isShown = player === context.player || store.dailies.placesOf(day, player).includes(place);
    if (!game || !isShown) return day > now ? 'to-come' : 'missed';
    return isRankedWin(game) ? 'won' : 'played';
  };
  const length = firstDayOf('month', firstDay + 31) - firstDay;
  return {
    firstDay,
    firstWeekday: firstDay - firstDayOf('week', firstDay),
    days: Array.from({ length }, (_, index) => markOf(firstDay + index)),
  };
}

export function stats(context: PlayerContext, player: string): Stats {
  const { store, place } = context;
  const isOwn = player === context.player;
  if (!isOwn && place === DMS) throw new Refusal('others-stats-in-dm');
  const games = store.results.settled(player).filter(isCounted);
  const here = place === DMS ? undefined : recordOf(playedIn(place, games));
  const open = {
    here,
    trophies: store.entries.trophies(player, isOwn ? null : place, context.clock()),
    month: monthOf(context, player),
  };
  if (!isOwn) return open;
  const puzzles = store.puzzles.progress(player);
  return {
    ...open,
    overall: recordOf(games),
    dailyStreak: dailyStreak(context, player),
    traps: recentTraps(context),
    puzzles,
  };
}
