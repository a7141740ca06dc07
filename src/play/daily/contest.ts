// The daily's rules for the games that are played on its deal.

import type { DealNumber } from '../../engine/deal-number.ts';
import type { Game } from '../../store/records.ts';
import { audienceOf } from '../core/audience.ts';
import type { InWrite, Services } from '../core/context.ts';
import { closeOf, firstOpenDay, isLateDaily, isRankedWin, isSettled, mayStand } from '../core/counting.ts';
import { Refusal } from '../core/refusal.ts';
import type { Contest } from '../game/contests.ts';
import { recountStreaks, streakBefore } from '../scores/streaks.ts';
import { dailyStandings } from './standings.ts';

function seal({ store, calendar, clock }: Services, deal: DealNumber): Refusal | undefined {
  const day = store.dailies.dayOf(deal, firstOpenDay(calendar, clock()));
  return day === undefined ? undefined : new Refusal('daily-sealed', closeOf(calendar, day));
}

function settle(writing: InWrite<Services>, { player, day }: Game): void {
  if (day !== null) recountStreaks(writing, player, day);
}

export const DAILY: Contest = {
  sealsDeal: seal,
  sealsShowing: seal,
  sealsGame: (services, { deal }) => seal(services, deal),
  // A daily's review is open to its own player at once.
  sealsReview: (services, { day, deal }) => (day === null ? seal(services, deal) : undefined),

  title({ store, calendar, clock }, { day, deal }) {
    if (day !== null && clock() < closeOf(calendar, day)) return { kind: 'daily', day };
    const pastDay = day ?? store.dailies.dayOf(deal, 0, firstOpenDay(calendar, clock()));
    return pastDay === undefined ? undefined : { kind: 'daily', day: pastDay, deal };
  },

  isLate: ({ calendar, clock }, game) => game.origin === 'late' || isLateDaily(calendar, game, clock()),

  hinted: settle,
  ended: settle,

  view(context, game) {
    const { store, calendar } = context;
    const day = game.day ?? (game.origin === 'late' ? store.dailies.dayOf(game.deal) : undefined);
    if (day === undefined) return {};
    const isLate = DAILY.isLate(context, game);
    return { daily: { day, endsAt: calendar.endOf(day), closesAt: closeOf(calendar, day), isLate } };
  },

  stakes(context, game, ended) {
    if (game.day === null || DAILY.isLate(context, game)) return {};
    const isSafe = isRankedWin(ended) || isSettled(game);
    const dailyStreak = isSafe ? 0 : streakBefore(context, game.player, game.day);
    return { daily: mayStand(game), dailyStreak };
  },

  outcome(context, { player, day }) {
    if (day === null) return {};
    const place = dailyStandings(context, audienceOf(context), day).placeOf(player);
    return {
      dailyStreak: context.store.dailies.streak(player, day) ?? 0,
      ...(place && { placing: { board: 'daily', ...place } }),
    };
  },

  opensReview(context, { player, day }) {
    const { dailies, players } = context.store;
    const standsHere = day !== null && dailies.isEntered(audienceOf(context), day, player);
    return standsHere ? players.name(player, context.place) : undefined;
  },
};
