import type { Preferences } from '../store/records.ts';
import { dayOf } from '../support/clock.ts';
import type { Visit } from './context.ts';

export const preferencesOf = ({ store, player }: Visit): Preferences => store.players.preferences(player);

export function setPreference(visit: Visit, name: keyof Preferences, on: boolean): void {
  const { store, player } = visit;
  store.transaction(() => store.players.setPreferences(player, { ...preferencesOf(visit), [name]: on }));
}

/** Erases the player. docs/privacy.md lists the two marks that stay. */
export function forget({ store, player, clock }: Visit): void {
  store.transaction(() => {
    const today = dayOf(clock());
    const daily = store.dailies.get(today);
    if (daily && store.games.hasMet(player, daily.deal)) store.dailies.markSpent(today, player);
    store.players.erase(player);
  });
  store.scrub();
}
