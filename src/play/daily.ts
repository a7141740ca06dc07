import { DMS, type Game, type GradedDeal } from '../store/records.ts';
import { dayOf } from '../support/clock.ts';
import type { Services, Visit } from './context.ts';
import { winnableDeal } from './deals.ts';
import { createGame } from './games.ts';
import { type Standings, standingsOf } from './ranking.ts';

/** Drawn at random by the day's first player and then stored, so no one can work it out ahead. */
async function dealOfTheDay(visit: Visit, day: number): Promise<GradedDeal> {
  const { store } = visit;
  const known = store.dailies.get(day);
  if (known) return known;
  const drawn = await winnableDeal(visit, 'medium');
  return store.transaction(() => {
    // Another player may have drawn one while the solver worked.
    const first = store.dailies.get(day);
    if (!first) store.dailies.insert(day, drawn);
    return first ?? drawn;
  });
}

/** The player's one game on today's deal, begun if need be and entered in this server's standings. */
export async function joinDaily(visit: Visit): Promise<Game> {
  const { store, player, place } = visit;
  const day = dayOf(visit.clock());
  const deal = await dealOfTheDay(visit, day);

  return store.transaction(() => {
    const taint = store.dailies.isSpent(day, player) ? 'repeat' : null;
    const game =
      store.games.daily(player, day) ??
      createGame(visit, deal, { origin: 'daily', private: true, day, taint });
    store.players.introduce(player, place, visit.name);
    if (place !== DMS) store.dailies.enter(place, day, player);
    return game;
  });
}

/** Days in a row with a clean win, up to that day. A day that is not yet decided breaks nothing. */
export const dailyStreak = ({ store }: Services, player: string, day: number): number =>
  store.dailies.streak(player, day) ?? store.dailies.streak(player, day - 1) ?? 0;

function serverStreak({ store, place }: Visit, today: number): number {
  const last = store.dailies.wasWon(place, today) ? today : today - 1;
  let length = 0;
  while (store.dailies.wasWon(place, last - length)) length++;
  return length;
}

export interface DailyReport {
  readonly day: number;
  readonly game?: Game;
  /** The day before's ended game, whose review has opened. */
  readonly previous?: Game;
  readonly streak: number;
  /** Absent in a DM. */
  readonly server?: { readonly standings: Standings; readonly streak: number };
}

export function dailyReport(visit: Visit, day: number): DailyReport {
  const { store, player, place } = visit;
  const today = dayOf(visit.clock());
  const previous = store.games.daily(player, day - 1);
  const report: DailyReport = {
    day,
    game: store.games.daily(player, day),
    previous: previous?.status === 'open' ? undefined : previous,
    streak: dailyStreak(visit, player, today),
  };
  if (place === DMS) return report;
  const entries = store.servers.withoutRemoved(place, store.dailies.entries(place, day));
  return { ...report, server: { standings: standingsOf(entries), streak: serverStreak(visit, today) } };
}

/** The streak as that day's own game left it. */
export const streakAfter = ({ store, player }: Visit, day: number): number =>
  store.dailies.streak(player, day) ?? 0;
