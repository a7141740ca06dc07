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

/**
 * The services that counting scores and streaks needs. They are kept apart because the `rebuild` command
 * counts with no bot running.
 */
export interface CountingServices {
  readonly store: Store;
  readonly calendar: Calendar;
  /** Holds the slow work that is running, by name, so that many requests for it share one run. See `once`. */
  readonly underWay: Map<string, Promise<unknown>>;
}

/** The services that all players share. */
export interface Services extends CountingServices {
  readonly solver: Solver;
  readonly limits: Limits;
  readonly demand: Demand;
  readonly clock: Clock;
  readonly random: Random;
  /** The ids of the players who have erased their data since the bot started, in order. */
  readonly erasures: string[];
  /**
   * Holds the name and avatar of the friend whom each recent duel was sent to, by the duel's id. The duel's
   * post can then show them, although the database keeps only their id until they choose to play.
   */
  readonly invited: LRUCache<string, Person>;
}

export const newInvitations = (): Services['invited'] => new LRUCache({ max: 2000 });

export const countingServices = (store: Store): CountingServices => ({
  store,
  calendar: new Calendar(store.dailies.zoneChanges()),
  underWay: new Map(),
});

/**
 * Services or a context as `write` hands them out. A function that changes rows asks for this type, so it
 * cannot be called outside a transaction.
 */
export type InWrite<Given> = Given & { readonly store: WritableStore };

/** Does the work as one transaction, and resolves when it is on disk. */
export const write = <Given extends CountingServices, T>(
  services: Given,
  work: (writing: InWrite<Given>) => T,
): Promise<T> => services.store.write((store) => work({ ...services, store }));

/** Says who is asking, where they are, and what Discord allows there. */
export interface Identity extends Person {
  readonly place: Place;
  /** The channel is what tells one DM from another, since all DMs are one place. */
  readonly channel?: string;
  readonly managesServer?: boolean;
  readonly managesRoles?: boolean;
  /**
   * The bot can post in this channel only by answering an interaction. That is so in a DM, and in a server
   * where a member has installed the bot for themselves alone.
   */
  readonly isBotMuted?: boolean;
  /**
   * Discord makes every answer to this player private here, so the channel cannot be told anything through
   * them.
   */
  readonly isPlayerMuted?: boolean;
  /** The bot may not attach files here. */
  readonly isWithoutPictures?: boolean;
}

/** The context of one request: the shared services, together with who is asking and where. */
export interface PlayerContext extends Services, Identity {
  /**
   * Runs a transaction for this player. It refuses if they have erased their data since the request began, so
   * that a slow request cannot store them again.
   */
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

/**
 * Makes a write that is not essential, such as a changed name. If the database is busy or full, the write is
 * skipped and the player still gets their answer.
 */
export async function writeIfAble(
  context: PlayerContext,
  work: (writing: InWrite<PlayerContext>) => void,
): Promise<void> {
  await context.write(work).catch((error: unknown) => {
    if (!refusalFor(error)) throw error;
  });
}

export const today = ({ calendar, clock }: Services): number => calendar.dayOf(clock());

/**
 * Says whether the clock shows an earlier day than one that the bot has already seen begin. That happens when
 * a machine with no hardware clock boots.
 */
export const isClockBehind = (services: Services): boolean =>
  today(services) < services.store.closings.turnedDay();

/**
 * Starts the work, unless work of that name is already running. In that case it shares that work's result.
 */
export function once<T>({ underWay }: CountingServices, name: string, work: () => Promise<T>): Promise<T> {
  const result = underWay.get(name) ?? work().finally(() => underWay.delete(name));
  underWay.set(name, result);
  return result as Promise<T>;
}

/**
 * Works like `once`, for work that may run in the background. A player's request never waits on background
 * work, which may be starved of CPU. Background work may share the result of a player's request.
 */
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

/**
 * Says whether this player gets results as text in place of pictures, by choice or because files are not
 * allowed here.
 */
export const readsLists = ({ store, player, isWithoutPictures }: PlayerContext): boolean =>
  isWithoutPictures || store.players.preferences(player).textBoard;
