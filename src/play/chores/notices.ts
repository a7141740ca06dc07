// What each kind of delivery has to say now, and when the clock alone will change that.
import type { Delivery } from '../../store/outbox.ts';
import { SECOND } from '../../support/clock.ts';
import { type ChallengeView, challengeViewOf } from '../challenge/challenge-view.ts';
import { type Services, today } from '../core/context.ts';
import { closeOf, isClosed } from '../core/counting.ts';
import { languageOf } from '../core/language.ts';
import { type DayPost, dayPostOf } from '../daily/day-post.ts';
import { settleTurningPoint } from '../daily/turning-point.ts';
import { type EndedSeason, seasonEndedAt } from '../server/admin.ts';
import { type SharedView, sharedBoard } from '../together/shared-view.ts';
import { type RoleChange, roleChanges } from './champions.ts';

export type Notice =
  | { readonly kind: 'day'; readonly post: DayPost }
  | { readonly kind: 'card' | 'podium' | 'finish'; readonly challenge: ChallengeView }
  /** With no board, a newer message has taken this one's place. */
  | { readonly kind: 'together'; readonly board?: SharedView }
  /** With no season, its end has been undone. */
  | { readonly kind: 'season'; readonly season?: EndedSeason }
  | { readonly kind: 'crown'; readonly changes: readonly RoleChange[] };

export interface Reading {
  /** Absent if there is nothing to say yet, or any more. */
  readonly notice?: Notice;
  readonly language?: string;
  readonly turnsAt?: number;
  /** The least time until it is read again after a change, for one that is costly to read. */
  readonly restMs?: number;
  /** It needs no looking at after this. */
  readonly isLast?: boolean;
}

/** How often a post looks whether the solver has done the games that its turning point waits for. */
const ANALYSIS_POLL = 10 * SECOND;

/** A thousand times what a player adds to the work of wording a day's post. */
const REST_MS_A_PLAYER = 3;

const POINTLESS: Reading = { isLast: true };

async function readDay(services: Services, { place, subject, channel, message }: Delivery): Promise<Reading> {
  const { store, calendar, clock } = services;
  const day = Number(subject);
  if (!message) {
    const home = store.setUps.get(place);
    if (day !== today(services) || home?.channel !== channel) return POINTLESS;
    const postAt = calendar.hourOf(day, home.hour);
    if (clock() < postAt) return { turnsAt: postAt };
  }
  const now = clock();
  const isSettled = await settleTurningPoint(services, place, day - 1);
  const turns = [closeOf(calendar, day - 1), closeOf(calendar, day)].filter((time) => time > now);
  const isWaiting = !isSettled && now >= closeOf(calendar, day - 1);
  const post = await dayPostOf(services, place, day);
  return {
    notice: { kind: 'day', post },
    restMs: (post.today.played + post.yesterday.played) * REST_MS_A_PLAYER,
    turnsAt: isWaiting ? now + ANALYSIS_POLL : turns[0],
  };
}

function readChallenge(
  services: Services,
  kind: 'card' | 'podium' | 'finish',
  { subject, player, message }: Delivery,
): Reading {
  const challenge = services.store.challenges.get(subject);
  if (!challenge) return POINTLESS;
  const turnsAt = isClosed(challenge, services.clock()) ? undefined : (challenge.closesAt ?? undefined);
  if (kind === 'podium' && turnsAt) return { turnsAt };
  const notice = { kind, challenge: challengeViewOf(services, challenge, player ?? undefined) };
  if (kind === 'podium' && !message && notice.challenge.standings.played === 0) return POINTLESS;
  return { notice, turnsAt, isLast: kind === 'finish' };
}

function read(services: Services, delivery: Delivery): Reading | Promise<Reading> {
  const { id, kind, place, subject } = delivery;
  switch (kind) {
    case 'day':
      return readDay(services, delivery);
    case 'crown':
      return { notice: { kind, changes: roleChanges(services, place) } };
    case 'season':
      return { notice: { kind, season: seasonEndedAt(services, place, Number(subject)) } };
    case 'together':
      return services.store.outbox.latest(kind, subject)?.id === id
        ? { notice: { kind, board: sharedBoard(services, subject) } }
        : { notice: { kind }, isLast: true };
    default:
      return readChallenge(services, kind, delivery);
  }
}

export const readDelivery = async (services: Services, delivery: Delivery): Promise<Reading> => ({
  ...(await read(services, delivery)),
  language: languageOf(services, delivery.place),
});
