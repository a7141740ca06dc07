// A server's set-up: its home channel, its two roles, and what has gone wrong with them.
import type { Home, HomeTrouble, Trouble } from '../store/homes.ts';
import type { Place } from '../store/records.ts';
import type { Activity } from '../store/servers.ts';
import { DAY } from '../support/clock.ts';
import { writeIfAble } from './account.ts';
import { requireAdmin } from './admin.ts';
import { markActive, markDayChanged, planCrown } from './changes.ts';
import { type PlayerContext, type Services, today } from './context.ts';
import { Refusal } from './refusal.ts';

const NO_HOME: Home = { channel: null, ping: null, champion: null, quiet: false };
const ACTIVITY_DAYS = 14;

export const home = ({ store, place }: PlayerContext): Home => store.homes.get(place) ?? NO_HOME;

export interface SetUp extends Home {
  readonly troubles: readonly HomeTrouble[];
  /** Over the last two weeks. */
  readonly activity: Activity;
  readonly nextDayAt: number;
}

export function setUp(context: PlayerContext): SetUp {
  requireAdmin(context);
  const { store, place, clock, calendar } = context;
  return {
    ...home(context),
    troubles: store.homes.troubles(place),
    activity: store.servers.activity(place, clock() - ACTIVITY_DAYS * DAY),
    nextDayAt: calendar.endOf(today(context)),
  };
}

/** Discord checks the bot's right to give a role, never the admin's. */
export function checkSetUp(context: PlayerContext, change: Partial<Home>): void {
  requireAdmin(context);
  if ((change.ping || change.champion) && !context.managesRoles) throw new Refusal('not-role-manager');
  const { ping, champion } = { ...home(context), ...change };
  if (ping && ping === champion) throw new Refusal('same-role');
}

/** Each part that is named starts afresh, whatever trouble it had. */
function apply(context: PlayerContext, change: Partial<Home>): void {
  const { store, place, clock } = context;
  const day = today(context);
  store.homes.save(place, { ...home(context), ...change }, day);
  for (const part of ['channel', 'ping', 'champion'] as const)
    if (part in change) store.homes.clearTrouble(place, part);
  if ('champion' in change) planCrown(context, place);
  if ('ping' in change) markDayChanged(context, place, day);
  if (!change.channel) return;

  store.homes.clearTrouble(place, 'post');
  const key = { kind: 'day', place, subject: String(day) } as const;
  if (!store.outbox.revive(key, change.channel, clock()))
    store.outbox.put(key, change.channel, null, clock());
  markActive(context, place);
}

export const changeSetUp = (context: PlayerContext, change: Partial<Home>): Promise<void> =>
  context.write(() => {
    checkSetUp(context, change);
    apply(context, change);
  });

export function retrySetUp(context: PlayerContext): Promise<void> {
  requireAdmin(context);
  return context.write(() => apply(context, home(context)));
}

/** Keeps a refusal for the admins, and forgets a channel or role that is gone. Call inside a write. */
export function recordTrouble(
  services: Services,
  place: Place,
  part: HomeTrouble['part'],
  trouble: Trouble,
): void {
  const { homes } = services.store;
  const present = homes.get(place);
  if (!present) return;
  homes.addTrouble(place, { part, trouble });
  if (part !== 'post' && ['no-channel', 'no-role', 'unsafe-role'].includes(trouble)) {
    homes.save(place, { ...present, [part]: null }, today(services));
    if (part === 'ping') markDayChanged(services, place, today(services));
  }
}

export const reportPingTrouble = (context: PlayerContext, trouble: Trouble): Promise<void> =>
  context.write(() => recordTrouble(context, context.place, 'ping', trouble));

/** The troubles that no admin has heard of yet, if this is one. */
export async function takeNewTroubles(context: PlayerContext): Promise<HomeTrouble[]> {
  const { store, place } = context;
  const troubles = context.managesServer ? store.homes.troubles(place, true) : [];
  if (troubles.length > 0) await writeIfAble(context, () => store.homes.markTold(place));
  return troubles;
}
