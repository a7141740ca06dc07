// A player's day: the daily, the daily puzzles, and one turn at each difficulty.
import { DIFFICULTIES, type Difficulty, MOST_STARS } from '../../engine/grade.ts';
import type { Game, GameRecord } from '../../store/records.ts';
import { type PlayerContext, today } from '../core/context.ts';
import { isFree, isRankable, POINTS_A_STAR, starsOf } from '../core/counting.ts';
import { type WeekStanding, weekStanding } from '../scores/leaderboard.ts';
import type { Level } from '../scores/stats.ts';
import { dailyStreak } from '../scores/streaks.ts';
import { countsIn, hasLeaderboard, turnsOn } from '../scores/turns.ts';

/** The day's games are shown and offered in this order. */
export const DAY_GAMES = ['daily', 'puzzles', ...DIFFICULTIES] as const;
export type DayGame = (typeof DAY_GAMES)[number];

export interface DayLevel {
  readonly state: 'open' | 'under-way' | 'won' | 'given-up';
  /** The stars that were won, or that can still be won. */
  readonly stars: number;
  /** The points that those stars are worth here. It is absent where the game earns none, as in a DM. */
  readonly points?: number;
}

export interface DayPuzzles {
  readonly state: 'open' | 'under-way' | 'done';
  /** Has one mark for each puzzle so far: true if it was solved, and false if it was missed. */
  readonly marks: readonly boolean[];
}

type DayGames = Readonly<Record<Level, DayLevel>> & { readonly puzzles: DayPuzzles };

export interface Today {
  readonly day: number;
  readonly endsAt: number;
  readonly games: DayGames;
  readonly next?: DayGame;
  /** The player's points and rank this week. It is absent where they earn no points, as in a DM. */
  readonly week?: WeekStanding;
  readonly dailyStreak: number;
  /** The daily was begun elsewhere, and counts here only once it is opened here too. */
  readonly isDailyElsewhere: boolean;
}

/** Gives the player's open game in this place, if the bot dealt it at that difficulty. */
export const openGameAt = (
  { store, player, place }: PlayerContext,
  difficulty: Difficulty,
): Game | undefined =>
  store.games
    .open(player, place)
    .find(
      (game) => game.place === place && isFree(game) && isRankable(game) && game.difficulty === difficulty,
    );

/** `most` is the number of stars to show if the player has no game at this level yet. */
function levelOf(context: PlayerContext, level: Level, game?: GameRecord, most = MOST_STARS): DayLevel {
  const { store, place, player } = context;
  // Opening a game and making no move takes nothing from the day.
  const isBegun = game !== undefined && (game.touched || game.status !== 'open');
  const stars = game ? starsOf(game) : most;
  const isVoided = isBegun && store.servers.isVoided(place, player, game.deal);
  const isElsewhere = isBegun && !countsIn(context, place, player, game);
  const earnsPoints = hasLeaderboard(context, place, player) && !isVoided && !isElsewhere;
  return {
    state: !isBegun ? 'open' : game.status === 'open' ? 'under-way' : game.status,
    stars,
    points: earnsPoints ? stars * POINTS_A_STAR[level] : undefined,
  };
}

function gamesOf(context: PlayerContext): DayGames {
  const { store, place, player } = context;
  const day = today(context);
  const turns = turnsOn(context, place, player, day);
  const at = (difficulty: Difficulty): DayLevel =>
    levelOf(context, difficulty, turns[difficulty] ?? openGameAt(context, difficulty));
  const deal = store.dailies.get(day)?.deal;
  const isDailySpent = !!deal && store.players.hasErased(player, deal);
  const five = store.fives.get(player, day);
  return {
    daily: levelOf(context, 'daily', store.games.daily(player, day), isDailySpent ? 0 : MOST_STARS),
    puzzles: {
      state: !five ? 'open' : five.endedAt === null ? 'under-way' : 'done',
      marks: five?.marks ?? [],
    },
    easy: at('easy'),
    medium: at('medium'),
    hard: at('hard'),
  };
}

/**
 * Picks the game to offer next. One that is under way comes first, since a new deal could replace it.
 * Otherwise the search starts after the game just played, so that a player who skips one is not offered it
 * after every win.
 */
function nextAmong(games: DayGames, after?: DayGame): DayGame | undefined {
  const from = after ? DAY_GAMES.indexOf(after) + 1 : 0;
  const order = [...DAY_GAMES.slice(from), ...DAY_GAMES.slice(0, from)];
  return (
    order.find((name) => games[name].state === 'under-way') ??
    order.find((name) => games[name].state === 'open')
  );
}

/** Gives the next of the day's games that is still to be played, if there is one. */
export const nextToday = (context: PlayerContext, after?: DayGame): DayGame | undefined =>
  nextAmong(gamesOf(context), after);

export function todayView(context: PlayerContext): Today {
  const { store, calendar, place, player } = context;
  const day = today(context);
  const games = gamesOf(context);
  const daily = store.games.daily(player, day);
  const scores = hasLeaderboard(context, place, player);
  return {
    day,
    endsAt: calendar.endOf(day),
    games,
    next: nextAmong(games),
    week: scores ? weekStanding(context, place, player) : undefined,
    dailyStreak: dailyStreak(context, player),
    isDailyElsewhere: scores && !!daily?.touched && !countsIn(context, place, player, daily),
  };
}
