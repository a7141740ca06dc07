import type { Solver } from '../../solver/solver.ts';
import type { Place } from '../../store/records.ts';
import type { Store } from '../../store/store.ts';
import { Calendar } from '../../support/calendar.ts';
import type { Clock } from '../../support/clock.ts';
import type { Random } from '../../support/random.ts';
import type { Limits } from './limits.ts';
import { Refusal, refusalFor } from './refusal.ts';

/** All that it takes to count the games. */
export interface CountingServices {
  readonly store: Store;
  readonly calendar: Calendar;
  /** Slow work under way, by name, so that a crowd that wants it has it done once. */
  readonly underWay: Map<string, Promise<unknown>>;
}

/** What all players share. */
export interface Services extends CountingServices {
  readonly solver: Solver;
  readonly limits: Limits;
  readonly clock: Clock;
  readonly random: Random;
  /** Who has erased their data since the bot started, in order. */
  readonly erasures: string[];
}

export const countingServices = (store: Store): CountingServices => ({
  store,
  calendar: new Calendar(store.dailies.zoneChanges()),
  underWay: new Map(),
});

/** Who is asking, and where. */
export interface Identity {
  readonly player: string;
  /** As Discord gave it: it must be escaped before it is shown. */
  readonly name: string;
  readonly place: Place;
  readonly managesServer?: boolean;
  readonly managesRoles?: boolean;
}

/** One player, doing one thing, in one place. */
export interface PlayerContext extends Services, Identity {
  /** The store's `write`, refused if the player has been erased since they asked. */
  write<T>(work: () => T): Promise<T>;
}

export function contextFor(services: Services, identity: Identity): PlayerContext {
  const { store, erasures } = services;
  const known = erasures.length;
  const write = <T>(work: () => T): Promise<T> =>
    store.write(() => {
      if (erasures.includes(identity.player, known)) throw new Refusal('erased');
      return work();
    });
  return { ...services, ...identity, write };
}

/** Writes what can wait for another time, so that a busy database spoils no answer that needed no write. */
export async function writeIfAble(context: PlayerContext, work: () => void): Promise<void> {
  await context.write(work).catch((error: unknown) => {
    if (!refusalFor(error)) throw error;
  });
}

export const today = ({ calendar, clock }: Services): number => calendar.dayOf(clock());

export function once<T>({ underWay }: CountingServices, name: string, work: () => Promise<T>): Promise<T> {
  const result = underWay.get(name) ?? work().finally(() => underWay.delete(name));
  underWay.set(name, result);
  return result as Promise<T>;
}

const ID_HALF = 7;

export function newId({ random }: Services): string {
  const half = (): string =>
    random(36 ** ID_HALF)
      .toString(36)
      .padStart(ID_HALF, '0');
  return half() + half();
}
