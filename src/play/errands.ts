// What the bot owes Discord unasked: what is due, what it says, and what follows from Discord's answer.
import type { Trouble } from '../store/homes.ts';
import type { Errand } from '../store/outbox.ts';
import type { Place } from '../store/records.ts';
import { HOUR, SECOND } from '../support/clock.ts';
import { type ChallengeView, challengeViewOf } from './challenge-view.ts';
import { markCardChanged } from './changes.ts';
import { type Services, today } from './context.ts';
import { type DayPost, dayPostOf } from './day-post.ts';
import { recordTrouble } from './home.ts';
import { podiumOf } from './leaderboard.ts';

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

export async function takeErrands({ store, clock }: Services, limit: number): Promise<Errand[]> {
  return store.outbox.hasDue(clock()) ? store.write(() => store.outbox.take(clock(), limit)) : [];
}

/** The role goes to last week's leaders by points, and from everyone else who was given it. */
function roleChanges(services: Services, place: Place): RoleChange[] {
  const { homes } = services.store;
  const role = homes.get(place)?.champion;
  const leaders = podiumOf(services, place, 'last-week').filter(({ rank }) => rank === 1);
  const wanted = role ? leaders.map(({ player }) => ({ role, player })) : [];
  const holders = homes.champions(place);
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

/** Undefined if the errand has lost its point, as a day's post does once its day or its channel is past. */
export function noticeFor(
  services: Services,
  { kind, place, subject, channel, message }: Errand,
): Notice | undefined {
  const { store } = services;
  if (kind === 'crown') return { kind, changes: roleChanges(services, place) };
  if (kind === 'day') {
    const age = today(services) - Number(subject);
    const isWanted =
      store.homes.get(place)?.channel === channel && (age === 0 || (age === 1 && message !== null));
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
): Promise<void> => store.write(() => store.homes.saveChampion(place, { role, player, given: false }));

export async function settleRole(
  services: Services,
  place: Place,
  change: RoleChange,
  trouble?: Trouble,
): Promise<void> {
  const { store } = services;
  const { role, player, held } = change;
  const isGone = trouble === 'no-member' || trouble === 'no-role';
  await store.write(() => {
    if (held && !trouble) store.homes.saveChampion(place, { role, player, given: true });
    // A holder whom Discord would not let go of stays listed, for the next try.
    else if (held || !trouble || isGone) store.homes.dropChampion(place, role, player);
    // An old champion who has left, or an old role that is deleted, is nobody's trouble.
    if (trouble && (held || !isGone)) recordTrouble(services, place, 'champion', trouble);
    else if (held && !trouble) store.homes.clearTrouble(place, 'champion', true);
  });
  // The holder may be an erased player, whose id was kept for this alone.
  if (!held) store.scrub();
}

const STOPS_POSTING: readonly Trouble[] = ['no-channel', 'no-access', 'no-permission'];

export type Delivery = { readonly message: string | null } | { readonly trouble: Trouble };

export function settleErrand(services: Services, errand: Errand, delivery: Delivery): Promise<void> {
  const { store, clock } = services;
  const { kind, place, subject, failures } = errand;
  return store.write(() => {
    if (kind === 'podium') markCardChanged(services, { id: subject, place });
    if ('message' in delivery) {
      store.outbox.finish(errand, delivery.message);
      if (kind !== 'day' || errand.message || !delivery.message) return;
      store.outbox.dropOldDays(place);
      store.homes.clearTrouble(place, 'post', true);
    } else if (delivery.trouble === 'unavailable' && failures < MOST_FAILURES) {
      store.outbox.postpone(errand, clock() + Math.min(FIRST_PAUSE * 2 ** failures, HOUR));
    } else if (kind === 'card' && ['no-access', 'no-permission', 'unavailable'].includes(delivery.trouble)) {
      // That may pass, so the card's next change tries once more.
      store.outbox.finish(errand, errand.message);
    } else {
      store.outbox.abandon(errand);
      const { trouble } = delivery;
      if (kind === 'day')
        recordTrouble(services, place, STOPS_POSTING.includes(trouble) ? 'channel' : 'post', trouble);
      if (kind === 'crown') recordTrouble(services, place, 'champion', trouble);
    }
  });
}
