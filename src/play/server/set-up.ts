// A server's set-up: its home channel, its two roles, its language, and what has gone wrong with them.

import type { Place } from '../../store/records.ts';
import type { Activity } from '../../store/servers.ts';
import type { SetUp, SetUpTrouble, Trouble } from '../../store/set-ups.ts';
import { DAY } from '../../support/clock.ts';
import { markActive } from '../core/activity.ts';
import { type InWrite, type PlayerContext, type Services, today, writeIfAble } from '../core/context.ts';
import { postTimeOf } from '../core/days.ts';
import { Refusal } from '../core/refusal.ts';
import { requireAdmin } from './admin.ts';

const NOTHING_SET_UP: SetUp = {
  channel: null,
  ping: null,
  champion: null,
  quiet: false,
  hour: 0,
  language: null,
};
const ACTIVITY_DAYS = 14;

export const setUp = ({ store, place }: PlayerContext): SetUp => store.setUps.get(place) ?? NOTHING_SET_UP;

export interface SetUpReport extends SetUp {
  readonly troubles: readonly SetUpTrouble[];
  /** The server's players and games over the last two weeks. */
  readonly activity: Activity;
  /** Tomorrow's post is due at this time. */
  readonly nextPostAt: number;
  /** The bot's time zone, which the post's hour is given in. */
  readonly timeZone: string;
  /** A post at hour 0 comes this much later, since it waits for the close of the day before. */
  readonly midnightDelay: number;
}

export function setUpReport(context: PlayerContext): SetUpReport {
  requireAdmin(context);
  const { store, place, clock, calendar } = context;
  const tomorrow = today(context) + 1;
  return {
    ...setUp(context),
    troubles: store.setUps.troubles(place),
    activity: store.servers.activity(place, clock() - ACTIVITY_DAYS * DAY),
    nextPostAt: postTimeOf(calendar, tomorrow, setUp(context).hour),
    timeZone: store.dailies.zoneChanges().at(-1)?.zone ?? 'UTC',
    midnightDelay: postTimeOf(calendar, tomorrow, 0) - calendar.startOf(tomorrow),
  };
}

/**
 * Refuses a change that this admin may not make. Discord checks only the bot's right to give a role, so the
 * admin's right is checked here.
 */
export function checkSetUp(context: PlayerContext, change: Partial<SetUp>): void {
  requireAdmin(context);
  if ((change.ping || change.champion) && !context.managesRoles) throw new Refusal('not-role-manager');
  const { ping, champion } = { ...setUp(context), ...change };
  if (ping && ping === champion) throw new Refusal('same-role');
}

/**
 * Has the outbox give the champion role to those who should have it, even if they are believed to have it
 * already.
 */
export function planChampionRole({ store }: InWrite<Services>, place: Place): void {
  store.setUps.doubtChampions(place);
  store.outbox.request({ kind: 'crown', place, subject: '', channel: '' });
}

/** Saves a change of set-up. Each part that it names loses its stored trouble, and is tried again. */
function apply(context: InWrite<PlayerContext>, change: Partial<SetUp>): void {
  const { store, place } = context;
  const day = today(context);
  store.setUps.save(place, { ...setUp(context), ...change }, day);
  for (const part of ['channel', 'ping', 'champion'] as const)
    if (part in change) store.setUps.clearTrouble(place, part);
  if ('champion' in change) planChampionRole(context, place);
  if (!change.channel) return;

  store.setUps.clearTrouble(place, 'post');
  store.outbox.revive(place, context.clock());
  store.outbox.request({ kind: 'day', place, subject: String(day), channel: change.channel });
  markActive(context, place);
}

export const changeSetUp = (context: PlayerContext, change: Partial<SetUp>): Promise<void> =>
  context.write((writing) => {
    checkSetUp(context, change);
    apply(writing, change);
  });

export function retrySetUp(context: PlayerContext): Promise<void> {
  requireAdmin(context);
  return context.write((writing) => {
    for (const part of ['card', 'podium'] as const) writing.store.setUps.clearTrouble(context.place, part);
    writing.store.outbox.revive(context.place, context.clock());
    apply(writing, setUp(context));
  });
}

/**
 * Stores what Discord refused, to tell the admins. A channel or role that is gone, or a role that is unsafe
 * to give, is also taken out of the set-up.
 */
export function recordTrouble(services: InWrite<Services>, place: Place, found: SetUpTrouble): void {
  const { setUps } = services.store;
  const { part, trouble, channel } = found;
  // Several posts can be refused in one channel, and an admin need hear of it only once.
  const isKnown =
    channel && setUps.troubles(place).some((each) => each.part === part && each.channel === channel);
  if (!isKnown) setUps.addTrouble(place, found);

  const present = setUps.get(place);
  const isGone = ['no-channel', 'no-role', 'unsafe-role'].includes(trouble);
  if (present && part in present && isGone) setUps.save(place, { ...present, [part]: null }, today(services));
}

export const reportPingTrouble = (context: PlayerContext, trouble: Trouble): Promise<void> =>
  context.write((writing) => recordTrouble(writing, context.place, { part: 'ping', trouble }));

/** Gives the troubles that no admin has heard of yet. Anyone who is not an admin gets none. */
export const newTroubles = ({ store, place, managesServer }: PlayerContext): SetUpTrouble[] =>
  managesServer ? store.setUps.troubles(place, true) : [];

/** Call this once an admin has been shown these troubles. One that has arisen meanwhile stays new. */
export async function noteTroublesTold(context: PlayerContext, told: readonly SetUpTrouble[]): Promise<void> {
  if (newTroubles(context).length === 0) return;
  await writeIfAble(context, ({ store }) => {
    for (const trouble of told) store.setUps.markTold(context.place, trouble);
  });
}
