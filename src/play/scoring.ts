// Keeps the summary tables. A game is credited by what ended before it, so a rebuild gives the same totals.
import { DMS, type Finish, type Game, type Place } from '../store/records.ts';
import type { Store } from '../store/store.ts';
import { DAY, dayOf } from '../support/clock.ts';
import { PERIODS, periodKey } from './periods.ts';
import { isRanked } from './ranking.ts';

const POINTS = { easy: 1, medium: 2, hard: 4, daily: 2 } as const;
const SCORING_WINS_A_DAY = 3;

function pointsOf(game: Finish): number {
  if (game.status !== 'won' || !isRanked(game) || !game.difficulty) return 0;
  return POINTS[game.origin === 'daily' ? 'daily' : game.difficulty];
}

/** Only a day's best wins score, so a win gains what it has over the one that it pushes out. */
function pointsGained(store: Store, game: Game, endedAt: number, seasonStart: number): number {
  const since = Math.max(seasonStart, dayOf(endedAt) * DAY);
  const earlier = store.games
    .finishes(game.player, since, endedAt)
    .filter(({ place }) => place === game.place)
    .map(pointsOf)
    .sort((a, b) => b - a);
  return Math.max(0, pointsOf(game) - (earlier[SCORING_WINS_A_DAY - 1] ?? 0));
}

function creditWin(store: Store, game: Game): void {
  const { player, place, endedAt } = game;
  if (game.status !== 'won' || endedAt === null || place === DMS) return;
  const seasonStart = store.servers.seasonStart(place);
  if (endedAt < seasonStart || store.servers.isRemoved(place, player)) return;

  const gains = {
    ranked: isRanked(game) ? 1 : 0,
    points: pointsGained(store, game, endedAt, seasonStart),
    wins: store.games.wonEarlier(game) ? 0 : 1,
  };
  for (const [tally, gain] of Object.entries(gains).filter(([, gain]) => gain > 0)) {
    for (const period of PERIODS) {
      store.scores.add({ place, tally, period: periodKey(period, endedAt) }, player, gain);
    }
  }
}

function creditStreak({ dailies }: Store, game: Game): void {
  const { player, day, endedAt } = game;
  if (day === null || endedAt === null || dayOf(endedAt) !== day) return;
  const kept = game.status === 'won' && isRanked(game);
  dailies.setStreak(player, day, kept ? (dailies.streak(player, day - 1) ?? 0) + 1 : 0);
}

/** Called once for each game, in the transaction that ends it. */
export function credit(store: Store, game: Game): void {
  creditWin(store, game);
  creditStreak(store, game);
}

/** Counts a server's scores again from its games: everyone's, or one player's. */
export function recount(store: Store, place: Place, player: string | null = null): void {
  store.scores.clear(place, player);
  for (const game of store.games.wins(place, store.servers.seasonStart(place), player))
    creditWin(store, game);
}

export function rebuildSummaries(store: Store): void {
  for (const place of store.games.places()) store.transaction(() => recount(store, place));
  store.transaction(() => {
    store.dailies.clearStreaks();
    for (const game of store.games.endedDailies()) creditStreak(store, game);
  });
}
