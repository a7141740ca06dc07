// Keeps the leaderboards' sums. What a win earns depends only on the games before it, so a recount gives the
// same totals.
import type { Game, Place, SettledGame } from '../../store/records.ts';
import type { Gain } from '../../store/scores.ts';
import type { CountingServices, InWrite } from '../core/context.ts';
import { isRanked, mayStand, POINTS_A_STAR, scoringDay, starsOf } from '../core/counting.ts';
import { periodKey, SPANS, seasonAt } from '../core/periods.ts';
import { countsIn, hasLeaderboard, turnsAmong } from './turns.ts';

export type Earned = Readonly<Record<'ranked' | 'points' | 'wins', number>>;

interface Credit {
  readonly earned: Earned;
  readonly season: number;
  readonly day: number;
  readonly endedAt: number;
}

function pointsFor(win: SettledGame, usedTurn: boolean): number {
  if (win.origin === 'daily') return starsOf(win) * POINTS_A_STAR.daily;
  return usedTurn && win.difficulty ? starsOf(win) * POINTS_A_STAR[win.difficulty] : 0;
}

/** Works out what each win earns in a place, from a list of the player's settled games. */
function creditsOf(
  services: CountingServices,
  place: Place,
  player: string,
  settled: readonly SettledGame[],
): Credit[] {
  const { store, calendar } = services;
  if (!hasLeaderboard(services, place, player)) return [];
  const seasons = store.servers.seasons(place);
  const voided = store.servers.voidedDeals(place, player);
  const games = settled.filter((game) => countsIn(services, place, player, game));
  // A voided win keeps its turn, or voiding it would hand its points to the player's next win.
  const turns = new Set(turnsAmong(calendar, games));
  const dealsWon = new Set<string>();

  return games
    .filter((game) => game.status === 'won' && mayStand(game) && !voided.includes(game.deal))
    .map((win) => ({ win, endedAt: win.endedAt ?? win.settledAt }))
    .sort((a, b) => a.endedAt - b.endedAt)
    .map(({ win, endedAt }) => {
      const day = scoringDay(calendar, win.day, endedAt);
      // A daily that is won in its grace belongs to its day's season, as it does to its day's week.
      const season = seasonAt(seasons, Math.min(endedAt, calendar.endOf(day) - 1));
      const points = pointsFor(win, turns.has(win));
      const isNew = !dealsWon.has(win.deal);
      dealsWon.add(win.deal);
      return { earned: { ranked: Number(isRanked(win)), points, wins: Number(isNew) }, season, day, endedAt };
    });
}

/** Merges the credits of each day into one, which makes the recount of a keen player much quicker. */
function byDay(credits: readonly Credit[]): Credit[] {
  const days: Credit[] = [];
  for (const credit of credits) {
    const last = days.at(-1);
    if (last?.day !== credit.day || last.season !== credit.season) days.push(credit);
    else {
      const [a, b] = [last.earned, credit.earned];
      days[days.length - 1] = {
        ...last,
        earned: { ranked: a.ranked + b.ranked, points: a.points + b.points, wins: a.wins + b.wins },
      };
    }
  }
  return days;
}

/** Sums the credits for each leaderboard that they count on. */
function gainsOf(place: Place, credits: readonly Credit[]): Gain[] {
  const gains = new Map<string, Gain & { score: number }>();
  for (const { earned, season, day } of byDay(credits)) {
    for (const period of SPANS.map((span) => periodKey(span, day))) {
      for (const tally of ['ranked', 'points', 'wins'] as const) {
        const key = `${season}${tally}${period}`;
        const gain = gains.get(key) ?? { place, season, tally, period, score: 0 };
        gain.score += earned[tally];
        gains.set(key, gain);
      }
    }
  }
  return [...gains.values()].filter(({ score }) => score > 0);
}

function creditOf(services: CountingServices, place: Place, game: Game): Credit | undefined {
  const { store, calendar } = services;
  const { player, deal, day, status, endedAt } = game;
  if (status !== 'won' || endedAt === null) return undefined;
  const settled = store.results.settled(player, calendar.startOf(scoringDay(calendar, day, endedAt)), deal);
  return creditsOf(services, place, player, settled).find((credit) => credit.endedAt === endedAt);
}

/** Gives what a game added to the leaderboards of a place. */
export const earnedBy = (services: CountingServices, place: Place, game: Game): Earned =>
  creditOf(services, place, game)?.earned ?? { ranked: 0, points: 0, wins: 0 };

/**
 * Adds a win to a place's leaderboards. Call it once for each place where the game counts: when it ends, or
 * when an ended daily is opened in another server.
 */
export function score(services: InWrite<CountingServices>, place: Place, game: Game): void {
  const credit = creditOf(services, place, game);
  for (const gain of gainsOf(place, credit ? [credit] : [])) services.store.scores.add(game.player, gain);
}

export function recountScores(services: InWrite<CountingServices>, place: Place, player: string): void {
  const credits = creditsOf(services, place, player, services.store.results.settled(player));
  services.store.scores.replace(place, player, gainsOf(place, credits));
}
