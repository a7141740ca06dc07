import type { DealNumber } from '../../engine/deal-number.ts';
import { DMS, type Game } from '../../store/records.ts';
import { markActive } from '../core/activity.ts';
import { audienceOf } from '../core/audience.ts';
import { type PlayerContext, today } from '../core/context.ts';
import { closeOf } from '../core/counting.ts';
import { asOf, isDayClosed } from '../core/days.ts';
import { Refusal } from '../core/refusal.ts';
import { missedItsClose } from '../game/contests.ts';
import { type GameSummary, type GameView, summaryOf, viewOf } from '../game/game-view.ts';
import { createGame, gamesOn } from '../game/games.ts';
import { refuseToDeal } from '../game/secrets.ts';
import { start } from '../game/start.ts';
import { pageSizeFor } from '../scores/ranks.ts';
import { score } from '../scores/scoring.ts';
import { type StandingsPage, standingsPage } from '../scores/standings.ts';
import { dailyStreak } from '../scores/streaks.ts';
import { dealOfTheDay } from './deal.ts';
import { dailyStandings, serverStreak } from './standings.ts';

/**
 * Gives the player's one game on today's deal. It begins the game if need be, and enters it in this place's
 * standings.
 */
export async function joinDaily(context: PlayerContext): Promise<GameView> {
  const { store, player, place } = context;
  const day = today(context);
  const known = store.games.daily(player, day);
  if (known && store.dailies.isEntered(place, day, player)) return viewOf(context, asOf(context, known));

  const deal = await dealOfTheDay(context, day);
  // Today can have closed only if the clock has been wrong. Its number is public then, so it is played as a
  // late daily.
  if (isDayClosed(context, day)) {
    const own = gameOfDay(context, day);
    return own ? viewOf(context, own) : (await start(context, { deal: deal.deal })).game;
  }
  const game = await context.write((writing) => {
    writing.store.players.introduce(context, place);
    const isNewHere = writing.store.dailies.enter(place, day, player, context.clock());
    markActive(writing, place);
    const begun = writing.store.games.daily(player, day);
    if (begun && isNewHere && begun.place !== place) score(writing, place, begun);
    return begun ?? createGame(writing, deal, { origin: 'daily', private: true, day });
  });
  return viewOf(context, game);
}

/** Gives the first game that the player moved in on a day's deal, in time or late, or else the one that they opened. */
function gameOfDay(context: PlayerContext, day: number): Game | undefined {
  const deal = context.store.dailies.get(day)?.deal;
  const games = deal
    ? gamesOn(context, deal).filter((game) => game.day === day || game.origin === 'late')
    : [];
  return games.find(({ touched }) => touched) ?? games[0];
}

/**
 * Gives the id of the game to review for a closed day: the player's own if it has ended, or else the best in
 * this server.
 */
export function dailyToReview(context: PlayerContext, day: number): string {
  const { calendar } = context;
  if (!isDayClosed(context, day)) throw new Refusal('daily-sealed', closeOf(calendar, day));
  const own = gameOfDay(context, day);
  const id =
    own && own.status !== 'open'
      ? own.id
      : dailyStandings(context, audienceOf(context), day).rows(0, 1)[0]?.game;
  if (!id) throw new Refusal('nobody-finished');
  return id;
}

export interface DailyReport {
  readonly day: number;
  readonly today: number;
  readonly isClosed: boolean;
  readonly nextAt: number;
  readonly game?: GameSummary;
  readonly streak: number;
  /** The days that the report's arrows lead to. In a server, they skip past days on which nobody played. */
  readonly before?: number;
  readonly after?: number;
  /** This part is absent in a DM, which has no standings. */
  readonly server?: {
    readonly standings: StandingsPage;
    readonly streak: number;
    readonly removed: boolean;
    readonly voided: boolean;
    /**
     * The player has a game on this daily, but never opened it in this server, so it is not in these
     * standings.
     */
    readonly isElsewhere: boolean;
  };
}

export function dailyReport(context: PlayerContext, day = today(context), page = 0): DailyReport {
  const { store, calendar, player, place } = context;
  const now = today(context);
  const game = gameOfDay(context, day);
  const others = place === DMS ? { before: day - 1, after: day + 1 } : store.dailies.neighbours(place, day);
  return {
    day,
    today: now,
    isClosed: isDayClosed(context, day),
    nextAt: calendar.endOf(now),
    game: game && summaryOf(context, game),
    streak: dailyStreak(context, player),
    before: others?.before ?? undefined,
    after: day < now ? Math.min(others?.after ?? now, now) : undefined,
    server:
      place === DMS
        ? undefined
        : {
            standings: standingsPage(dailyStandings(context, place, day), player, page, pageSizeFor(context)),
            streak: serverStreak(context, place),
            voided: game !== undefined && store.servers.isVoided(place, player, game.deal),
            isElsewhere:
              !!game && !missedItsClose(context, game) && !store.dailies.isEntered(place, day, player),
            removed: store.servers.isRemoved(place, player),
          },
  };
}

export function dealOfPastDay(context: PlayerContext, day: number): DealNumber {
  const daily = context.store.dailies.get(day);
  if (daily) refuseToDeal(context, daily.deal);
  if (!daily || !isDayClosed(context, day)) throw new Refusal('no-such-game');
  return daily.deal;
}
