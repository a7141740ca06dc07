// What a server's admins can do. The caller has checked that the player is one.
import type { Visit } from './context.ts';
import { Refusal } from './refusal.ts';
import { recount } from './scoring.ts';

export interface SeasonChange {
  readonly start: number;
  readonly previous: number;
}

export function startSeason({ store, place, clock }: Visit): SeasonChange {
  return store.transaction(() => {
    const change = { start: clock(), previous: store.servers.seasonStart(place) };
    store.servers.setSeasonStart(place, change.start);
    recount(store, place);
    return change;
  });
}

export function undoSeason({ store, place }: Visit, { start, previous }: SeasonChange): void {
  store.transaction(() => {
    if (store.servers.seasonStart(place) !== start) throw new Refusal('season-changed');
    store.servers.setSeasonStart(place, previous);
    recount(store, place);
  });
}

/** Takes a player off this server's boards, or puts them back with all their wins. */
export function setRemoved({ store, place }: Visit, player: string, removed: boolean): void {
  store.transaction(() => {
    if (removed) store.servers.remove(place, player);
    else store.servers.restore(place, player);
    recount(store, place, player);
  });
}
