// What may be said of a deal. A number gives away the whole layout, and a winning line with it.
import type { DealNumber } from '../../engine/deal-number.ts';
import type { Difficulty, Verdict } from '../../engine/grade.ts';
import type { Challenge, Game, GradedDeal } from '../../store/records.ts';
import type { PlayerContext, Services } from '../core/context.ts';
import { closeOf, firstOpenDay, isClosed, isRanked } from '../core/counting.ts';
import { Refusal } from '../core/refusal.ts';
import { gamesOn } from './games.ts';

export type Title =
  | { readonly kind: 'deal'; readonly deal: DealNumber }
  /** It has its number once the day has closed. A later game on that deal keeps the date. */
  | { readonly kind: 'daily'; readonly day: number; readonly deal?: DealNumber }
  | { readonly kind: 'ranked' | 'tournament' };

export interface Grade {
  readonly difficulty: Difficulty | null;
  /** Absent while it is the player's to find out. */
  readonly verdict?: Verdict;
  readonly fair: boolean;
}

const hidesNumber = (game: Game): boolean => game.status === 'open' && isRanked(game);
const hidesGrade = ({ origin, status }: Game): boolean => origin === 'shuffled' && status === 'open';

function dailySeal({ store, calendar, clock }: Services, deal: DealNumber): Refusal | undefined {
  const day = store.dailies.dayOf(deal, firstOpenDay(calendar, clock()));
  return day === undefined ? undefined : new Refusal('daily-sealed', closeOf(calendar, day));
}

function sealAmong({ clock }: Services, challenges: readonly Challenge[]): Refusal | undefined {
  const ends = challenges.flatMap((each) => (isClosed(each, clock()) ? [] : (each.closesAt ?? [])));
  return ends.length > 0 ? new Refusal('tournament-sealed', Math.max(...ends)) : undefined;
}

const tournamentSeal = (services: Services, game: Game): Refusal | undefined =>
  sealAmong(services, game.entered ? services.store.challenges.ofGame(game.id) : []);

/** Why others could still profit from this game's number or review, if they could. */
export const sealOf = (services: Services, game: Game): Refusal | undefined =>
  dailySeal(services, game.deal) ?? tournamentSeal(services, game);

export function refuseIfSealed(services: Services, game: Game): void {
  const seal = sealOf(services, game);
  if (seal) throw seal;
}

export function refuseIfDaily(services: Services, deal: DealNumber): void {
  const seal = dailySeal(services, deal);
  if (seal) throw seal;
}

/** For what shows a deal to a whole channel. A stranger's tournament is left out, or this would confirm its number. */
export function refuseIfContested(context: PlayerContext, deal: DealNumber): void {
  const { store, player, place } = context;
  const near = store.challenges
    .onDeal(deal)
    .filter((each) => each.place === place || store.challenges.gameOf(each.id, player));
  const seal = dailySeal(context, deal) ?? sealAmong(context, near);
  if (seal) throw seal;
}

/**
 * A challenge's post prints its deal's number and grade, so it must wait while one of the player's games hides
 * either. It also waits for an open dealt game that a hint has unranked: entered in a challenge, that game could
 * be left open for ever, and so never end the win streak that its hint was said to cost.
 */
export function refuseToPublish(context: PlayerContext, deal: DealNumber): void {
  refuseIfDaily(context, deal);
  for (const game of gamesOn(context, deal)) {
    refuseIfSealed(context, game);
    if (game.status === 'open' && game.origin === 'dealt') throw new Refusal('dealt-still-open');
    if (hidesGrade(game)) throw new Refusal('shuffle-still-open');
  }
}

/** Why a game's own player may not review it once it has ended. A daily's review is open to them at once. */
const reviewSealOf = (services: Services, game: Game): Refusal | undefined =>
  game.day === null ? sealOf(services, game) : tournamentSeal(services, game);

/** A review shows how a deal is won, so it waits while the viewer could gain by that in a game of their own. */
export function refuseToReview(context: PlayerContext, deal: DealNumber): void {
  const own = gamesOn(context, deal);
  for (const game of own) {
    const seal = reviewSealOf(context, game);
    if (seal) throw seal;
  }
  if (own.some((game) => game.status === 'open' && !game.advantage && mustStayAlone(game))) {
    throw new Refusal('deal-still-open');
  }
}

/** Starting the same deal again would unrank this open game, spoil it as an entry, or show its hidden grade. */
export const mustStayAlone = (game: Game): boolean => game.entered || hidesNumber(game) || hidesGrade(game);

export function titleOf(services: Services, game: Game): Title {
  const { day, deal } = game;
  if (day !== null) {
    const isOver = services.clock() >= closeOf(services.calendar, day);
    return isOver ? { kind: 'daily', day, deal } : { kind: 'daily', day };
  }
  if (hidesNumber(game)) return { kind: 'ranked' };
  if (tournamentSeal(services, game)) return { kind: 'tournament' };
  const pastDay = services.store.dailies.dayOf(deal, 0, firstOpenDay(services.calendar, services.clock()));
  return pastDay === undefined ? { kind: 'deal', deal } : { kind: 'daily', day: pastDay, deal };
}

export const challengeTitle = ({ clock }: Services, challenge: Challenge): Title =>
  challenge.closesAt === null || isClosed(challenge, clock())
    ? { kind: 'deal', deal: challenge.deal }
    : { kind: 'tournament' };

export const fullGrade = ({ difficulty, verdict, fair }: GradedDeal): Grade => ({
  difficulty,
  verdict,
  fair,
});

export const gradeOf = (game: Game): Grade =>
  hidesGrade(game) ? { difficulty: null, fair: false } : fullGrade(game);
