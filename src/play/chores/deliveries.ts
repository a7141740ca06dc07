// What the bot owes Discord unasked: what is due, what it says, and what follows from Discord's answer.

import type { Delivery } from '../../store/outbox.ts';
import type { Place } from '../../store/records.ts';
import type { Trouble } from '../../store/set-ups.ts';
import { HOUR, SECOND } from '../../support/clock.ts';
import { type ChallengeView, challengeViewOf } from '../challenge/challenge-view.ts';
import { type Services, today, write } from '../core/context.ts';
import { markChallengeChanged } from '../core/outdated-posts.ts';
import { type DayPost, dayPostOf } from '../daily/day-post.ts';
import { podiumOf } from '../scores/leaderboard.ts';
import { recordTrouble } from '../server/set-up.ts';

/** With pauses that double from five seconds to an hour, that is some four hours of trying. */
const MOST_FAILURES = 12;
const FIRST_PAUSE = 5 * SECOND;

export interface RoleChange {
  readonly role: string;
  readonly player: string;
  readonly held: boolean;
}

export type Notice =
  | { readonly kind: 'day'; readonly post: DayPost }
  | { readonly kind: 'card' | 'podium'; readonly challenge: ChallengeView }
  | { readonly kind: 'crown'; readonly changes: readonly RoleChange[] };

export async function takeDeliveries({ store, clock }: Services, limit: number): Promise<Delivery[]> {
  return store.outbox.hasDue(clock()) ? store.write((store) => store.outbox.take(clock(), limit)) : [];
}

/** The role goes to last week's leaders by points, and from everyone else who was given it. */
function roleChanges(services: Services, place: Place): RoleChange[] {
  const { setUps } = services.store;
  const role = setUps.get(place)?.champion;
  const leaders = podiumOf(services, place, 'last-week').filter(({ rank }) => rank === 1);
  const wanted = role ? leaders.map(({ player }) => ({ role, player })) : [];
  const holders = setUps.champions(place);
  const among = (list: readonly Omit<RoleChange, 'held'>[], one: Omit<RoleChange, 'held'>): boolean =>
    list.some((each) => each.role === one.role && each.player === one.player);
  const confirmed = holders.filter(({ given }) => given);
  return [
    ...holders
      .filter((each) => !among(wanted, each))
      .map(({ role, player }) => ({ role, player, held: false })),
    ...wanted.filter((each) => !among(confirmed, each)).map((each) => ({ ...each, held: true })),
  ];
}

/** Undefined if the delivery has lost its point, as a day's post does once its day or its channel is past. */
export function noticeFor(
  services: Services,
  { kind, place, subject, channel, message }: Delivery,
): Notice | undefined {
  const { store } = services;
  if (kind === 'crown') return { kind, changes: roleChanges(services, place) };
  if (kind === 'day') {
    const age = today(services) - Number(subject);
    const isWanted =
      store.setUps.get(place)?.channel === channel && (age === 0 || (age === 1 && message !== null));
    return isWanted ? { kind, post: dayPostOf(services, place, Number(subject)) } : undefined;
  }
  const challenge = store.challenges.get(subject);
  return challenge && { kind, challenge: challengeViewOf(services, challenge) };
}

/** Call before giving a role, so that whoever may have got it is known after any crash. */
export const noteRoleOffered = (
  { store }: Services,
  place: Place,
  { role, player }: RoleChange,
): Promise<void> => store.write((store) => store.setUps.saveChampion(place, { role, player, given: false }));

export async function settleRole(
  services: Services,
  place: Place,
  change: RoleChange,
  trouble?: Trouble,
): Promise<void> {
  const { store } = services;
  const { role, player, held } = change;
  const isGone = trouble === 'no-member' || trouble === 'no-role';
  await write(services, (writing) => {
    if (held && !trouble) writing.store.setUps.saveChampion(place, { role, player, given: true });
    // A holder whom Discord would not let go of stays listed, for the next try.
    else if (held || !trouble || isGone) writing.store.setUps.dropChampion(place, role, player);
    // An old champion who has left, or an old role that is deleted, is nobody's trouble.
    if (trouble && (held || !isGone)) recordTrouble(writing, place, 'champion', trouble);
    else if (held && !trouble) writing.store.setUps.clearTrouble(place, 'champion', true);
  });
  // The holder may be an erased player, whose id was kept for this alone.
  if (!held) store.scrub();
}

const STOPS_POSTING: readonly Trouble[] = ['no-channel', 'no-access', 'no-permission'];

export type DeliveryResult = { readonly message: string | null } | { readonly trouble: Trouble };

export function settleDelivery(
  services: Services,
  delivery: Delivery,
  result: DeliveryResult,
): Promise<void> {
  const { clock } = services;
  const { kind, place, subject, failures } = delivery;
  return write(services, (writing) => {
    if (kind === 'podium') markChallengeChanged(writing, { id: subject, place });
    if ('message' in result) {
      writing.store.outbox.finish(delivery, result.message);
      if (kind !== 'day' || delivery.message || !result.message) return;
      writing.store.outbox.dropOldDays(place);
      writing.store.setUps.clearTrouble(place, 'post', true);
    } else if (result.trouble === 'unavailable' && failures < MOST_FAILURES) {
      writing.store.outbox.postpone(delivery, clock() + Math.min(FIRST_PAUSE * 2 ** failures, HOUR));
    } else if (kind === 'card' && ['no-access', 'no-permission', 'unavailable'].includes(result.trouble)) {
      // That may pass, so the card's next change tries once more.
      writing.store.outbox.finish(delivery, delivery.message);
    } else {
      writing.store.outbox.abandon(delivery);
      const { trouble } = result;
      if (kind === 'day')
        recordTrouble(writing, place, STOPS_POSTING.includes(trouble) ? 'channel' : 'post', trouble);
      if (kind === 'crown') recordTrouble(writing, place, 'champion', trouble);
    }
  });
}
