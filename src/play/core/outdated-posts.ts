// Tells the outbox which of the bot's own messages a change has outdated.
import type { Challenge, Game, Place } from '../../store/records.ts';
import { SECOND } from '../../support/clock.ts';
import { type InWrite, type Services, today } from './context.ts';

/** A crowd's finishes are gathered into one edit this often. */
const EDIT_GAP = 10 * SECOND;
/** A server where nobody has played for this many days gets no post. */
const QUIET_AFTER_DAYS = 7;

export function planDayPosts(services: InWrite<Services>, place: Place | null): void {
  const day = today(services);
  services.store.outbox.planDay(day, day - QUIET_AFTER_DAYS, services.clock(), place);
}

export function markActive(services: InWrite<Services>, place: Place): void {
  if (services.store.setUps.markActive(place, today(services))) planDayPosts(services, place);
}

/** A day's results stand in its own post, and as the podium in the next. */
export function markDayChanged({ store, clock }: InWrite<Services>, place: Place, day: number): void {
  for (const subject of [String(day), String(day + 1)]) {
    store.outbox.markChanged({ kind: 'day', place, subject }, clock(), EDIT_GAP);
  }
}

export function markChallengeChanged(
  { store, clock }: InWrite<Services>,
  { id, place }: Pick<Challenge, 'id' | 'place'>,
): void {
  store.outbox.markChanged({ kind: 'card', place, subject: id }, clock(), EDIT_GAP);
}

export function markResultChanged(
  services: InWrite<Services>,
  { id, player, place, day, entered }: Game,
): void {
  const { challenges, dailies } = services.store;
  if (day !== null) for (const each of dailies.placesOf(day, player)) markDayChanged(services, each, day);
  // Sunday's daily can change the week's champion after midnight.
  if (day !== null && day < today(services)) planChampionRole(services, place);
  if (entered) for (const challenge of challenges.ofGame(id)) markChallengeChanged(services, challenge);
}

export function planChampionRole({ store, clock }: InWrite<Services>, place: Place): void {
  if (store.setUps.get(place)) store.outbox.put({ kind: 'crown', place, subject: '' }, '', null, clock());
}

/** A player has left a place's standings, or come back to them. */
export function markPlayerChanged(services: InWrite<Services>, place: Place, player: string): void {
  markDayChanged(services, place, today(services) - 1);
  for (const challenge of services.store.challenges.ofPlayer(player)) {
    if (challenge.place === place) markChallengeChanged(services, challenge);
  }
  planChampionRole(services, place);
}
