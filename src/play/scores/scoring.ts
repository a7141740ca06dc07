// Keeps the leaderboards' sums. A win gains by what ended before it, so a recount gives the same totals.
import { DMS, type Game, type Place, type Win } from '../../store/records.ts';
import type { Gain } from '../../store/scores.ts';
import type { CountingServices, InWrite } from '../core/context.ts';
import { isRanked, mayStand, pointsFor, SCORING_WINS_A_DAY, scoringDay } from '../core/counting.ts';
import { periodKey, SPANS, seasonAt } from '../core/periods.ts';

export type Earned = Readonly<Record<'ranked' | 'points' | 'wins', number>>;

interface Credit {
  readonly earned: Earned;
  readonly season: number;
  readonly day: number;
  readonly endedAt: number;
}

function creditsOf(
  { store, calendar }: CountingServices,
  place: Place,
  player: string,
  wins: Win[],
): Credit[] {
  if (place === DMS || store.servers.isRemoved(place, player)) return [];
  const seasons = store.servers.seasons(place);
  const voided = store.servers.voidedDeals(place, player);
  const dealsWon = new Set<string>();
  const bestOfDay = new Map<string, number[]>();

  return wins
    .filter((win) => mayStand(win) && !voided.includes(win.deal))
    .map((win) => {
      const { endedAt } = win;
      const day = scoringDay(calendar, win);
      // A daily that is won in its grace belongs to its day's season, as it does to its day's week.
      const season = seasonAt(seasons, Math.min(endedAt, calendar.endOf(day) - 1));
      // Only a day's best wins score, so a win gains what it has over the one that it pushes out.
      const best = bestOfDay.get(`${season} ${day}`) ?? [];
      const points = Math.max(0, pointsFor(win) - (best[SCORING_WINS_A_DAY - 1] ?? 0));
      bestOfDay.set(
        `${season} ${day}`,
        [...best, pointsFor(win)].sort((a, b) => b - a).slice(0, SCORING_WINS_A_DAY),
      );
      const isNew = !dealsWon.has(win.deal);
      dealsWon.add(win.deal);
      return { earned: { ranked: Number(isRanked(win)), points, wins: Number(isNew) }, season, day, endedAt };
    });
}

/** One credit for each day, which spares a keen player's recount most of its work. */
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

/** Summed for each leaderboard that they go on. */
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

function creditOf(
  services: CountingServices,
  { place, player, deal, day, status, endedAt }: Game,
): Credit | undefined {
  if (status !== 'won' || endedAt === null) return undefined;
  const { store, calendar } = services;
  const wins = store.results.wins(
    place,
    player,
    calendar.startOf(scoringDay(calendar, { day, endedAt })),
    endedAt,
    deal,
  );
  return creditsOf(services, place, player, wins).find((credit) => credit.endedAt === endedAt);
}

/** What a game added to the leaderboards of the place where it began. */
export const earnedBy = (services: CountingServices, game: Game): Earned =>
  creditOf(services, game)?.earned ?? { ranked: 0, points: 0, wins: 0 };

/** Called once for each game, in the write that ends it. */
export function score(services: InWrite<CountingServices>, game: Game): void {
  const credit = creditOf(services, game);
  for (const gain of gainsOf(game.place, credit ? [credit] : []))
    services.store.scores.add(game.player, gain);
}

export function recountScores(services: InWrite<CountingServices>, place: Place, player: string): void {
  const credits = creditsOf(services, place, player, services.store.results.wins(place, player));
  services.store.scores.replace(place, player, gainsOf(place, credits));
}
