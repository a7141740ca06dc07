import { LRUCache } from 'lru-cache';
import type { Solver } from '../../solver/solver.ts';
import type { Person, Place } from '../../store/records.ts';
import type { Store, WritableStore } from '../../store/store.ts';
import { Calendar } from '../../support/calendar.ts';
import type { Clock } from '../../support/clock.ts';
import type { Random } from '../../support/random.ts';
import type { Demand } from './demand.ts';
import type { Limits } from './limits.ts';
import { Refusal, refusalFor } from './refusal.ts';

/** All that it takes to count scores and streaks, which `rebuild` does with no bot running. */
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
  readonly demand: Demand;
  readonly clock: Clock;
  readonly random: Random;
  /** Who has erased their data since the bot started, in order. */
  readonly erasures: string[];
  /**
   * The friend whom each recent duel was sent to, by the duel's id. Its card can then show their face, though
   * nothing but their id is stored until they choose to play.
   */
  readonly invited: LRUCache<string, Person>;
}

export const newInvitations = (): Services['invited'] => new LRUCache({ max: 2000 });

export const countingServices = (store: Store): CountingServices => ({
  store,
  calendar: new Calendar(store.dailies.zoneChanges()),
  underWay: new Map(),
});

/** Services or a context inside a write. A function that changes the store asks for this. */
export type InWrite<Given> = Given & { readonly store: WritableStore };

/** Does the work as one transaction, and resolves when it is on disk. */
export const write = <Given extends CountingServices, T>(
  services: Given,
  work: (writing: InWrite<Given>) => T,
): Promise<T> => services.store.write((store) => work({ ...services, store }));

/** Who is asking, and where. */
export interface Identity extends Person {
  readonly place: Place;
  /** Tells one DM from another, since all of them are one place. */
  readonly channel?: string;
  readonly managesServer?: boolean;
  readonly managesRoles?: boolean;
  /** The bot cannot post in this channel except by answering, as in a DM or under a member's own install. */
  readonly isBotMuted?: boolean;
  /** Discord shows the answers to this player here to nobody else. */
  readonly isPlayerMuted?: boolean;
  /** The bot may not attach files here. */
  readonly isWithoutPictures?: boolean;
}

/** One player, doing one thing, in one place. */
export interface PlayerContext extends Services, Identity {
  /** The store's `write`, refused if the player has been erased since they asked. */
  write<T>(work: (writing: InWrite<PlayerContext>) => T): Promise<T>;
}

export function contextFor(services: Services, identity: Identity): PlayerContext {
  const { erasures } = services;
  const known = erasures.length;
  const context: PlayerContext = {
    ...services,
    ...identity,
    write: (work) =>
      write(context, (writing) => {
        if (erasures.includes(identity.player, known)) throw new Refusal('erased');
        return work(writing);
      }),
  };
  return context;
}

/** Writes what can wait for another time, so that a busy database spoils no answer that needed no write. */
export async function writeIfAble(
  context: PlayerContext,
  work: (writing: InWrite<PlayerContext>) => void,
): Promise<void> {
  await context.write(work).catch((error: unknown) => {
    if (!refusalFor(error)) throw error;
  });
}

export const today = ({ calendar, clock }: Services): number => calendar.dayOf(clock());

/** The bot has seen a later day begin, as after a boot with no hardware clock. */
export const isClockBehind = (services: Services): boolean =>
  today(services) < services.store.closings.turnedDay();

/** Starts the work, or joins the work of that name that is under way. */
export function once<T>({ underWay }: CountingServices, name: string, work: () => Promise<T>): Promise<T> {
  const result = underWay.get(name) ?? work().finally(() => underWay.delete(name));
  underWay.set(name, result);
  return result as Promise<T>;
}

/** Nobody who waits joins work that runs at the lowest priority, but that joins the work that someone waits for. */
export const onceFor = <T>(
  services: CountingServices,
  name: string,
  background: boolean,
  work: () => Promise<T>,
): Promise<T> => once(services, background && !services.underWay.has(name) ? `spare ${name}` : name, work);

const ID_HALF = 7;

export function newId({ random }: Services): string {
  const half = (): string =>
    random(36 ** ID_HALF)
      .toString(36)
      .padStart(ID_HALF, '0');
  return half() + half();
}

export const personOf = ({ player, name, username, avatar }: Person): Person => ({
  player,
  name,
  username,
  avatar,
});

/** Says whether results come to this player as lists, and not as pictures. */
export const readsLists = ({ store, player, isWithoutPictures }: PlayerContext): boolean =>
  isWithoutPictures || store.players.preferences(player).textBoard;
