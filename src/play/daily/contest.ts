// The daily's rules for the games that are played on its deal.

import type { DealNumber } from '../../engine/deal-number.ts';
import type { Game } from '../../store/records.ts';
import { audienceOf } from '../core/audience.ts';
import type { InWrite, Services } from '../core/context.ts';
import { closeOf, isHinted, isLateDaily, isRankedWin, mayStand } from '../core/counting.ts';
import { isDayClosed, timeIn } from '../core/days.ts';
import { Refusal } from '../core/refusal.ts';
import type { Contest } from '../game/contests.ts';
import { recountStreaks, streakBefore } from '../scores/streaks.ts';
import { dailyStandings } from './standings.ts';

function seal(services: Services, deal: DealNumber): Refusal | undefined {
  const day = services.store.dailies.dayOf(deal);
  if (day === undefined || isDayClosed(services, day)) return undefined;
  return new Refusal('daily-sealed', closeOf(services.calendar, day));
}

function recountStreak(writing: InWrite<Services>, { player, day }: Game): void {
  if (day !== null) recountStreaks(writing, player, day);
}

export const DAILY: Contest = {
  sealsDeal: seal,
  sealsShowing: seal,
  sealsGame: (services, { deal }) => seal(services, deal),
  // A player may review their own daily at once. Any other game on its deal waits for the close.
  sealsReview: (services, { day, deal }) => (day === null ? seal(services, deal) : undefined),

  title(services, game) {
    const day = game.day ?? services.store.dailies.dayOf(game.deal);
    if (day === undefined) return undefined;
    if (isDayClosed(services, day)) return { kind: 'daily', day, deal: game.deal };
    return game.day === null ? undefined : { kind: 'daily', day };
  },
  isLate: (services, game) =>
    game.origin === 'late' || isLateDaily(services.calendar, game, timeIn(services, game)),
  hinted: recountStreak,
  ended: recountStreak,

  view(context, game) {
    const { store, calendar } = context;
    const day = game.day ?? (game.origin === 'late' ? store.dailies.dayOf(game.deal) : undefined);
    if (day === undefined) return {};
    const isLate = DAILY.isLate(context, game);
    return { daily: { day, endsAt: calendar.endOf(day), closesAt: closeOf(calendar, day), isLate } };
  },

  stakes(context, game, ended) {
    if (game.day === null || DAILY.isLate(context, game)) return {};
    const isSafe = isRankedWin(ended) || isHinted(game);
    const dailyStreak = isSafe ? 0 : streakBefore(context, game.player, game.day);
    return { daily: mayStand(game), dailyStreak };
  },

  outcome(context, { player, day }) {
    if (day === null) return {};
    const ranked = dailyStandings(context, audienceOf(context), day).rankOf(player);
    return {
      dailyStreak: context.store.dailies.streak(player, day) ?? 0,
      ...(ranked && { placing: { board: 'daily', ...ranked } }),
    };
  },

  opensReview(context, { player, day }) {
    const { dailies, players } = context.store;
    const standsHere = day !== null && dailies.isEntered(audienceOf(context), day, player);
    return standsHere ? players.name(player, context.place) : undefined;
  },
};
