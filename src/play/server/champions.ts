// The champion role is given to whoever led last week by points, and taken from everyone else whom the bot
// gave it to.

import type { Place } from '../../store/records.ts';
import type { Trouble } from '../../store/set-ups.ts';
import { type Services, write } from '../core/context.ts';
import { firstOpenDay } from '../core/days.ts';
import { podiumOf } from '../scores/leaderboard.ts';
import { recordTrouble } from './set-up.ts';

export interface RoleChange {
  readonly role: string;
  readonly player: string;
  readonly held: boolean;
}

export function roleChanges(services: Services, place: Place): RoleChange[] {
  const { setUps, scores } = services.store;
  // During a recount the scores could name the wrong leader. The role is looked at again when the recount
  // ends.
  if (scores.recounting(place)) return [];
  const role = setUps.get(place)?.champion;
  // A week is decided when its last daily closes, half an hour into Monday.
  const atLastClose = { ...services, clock: () => services.calendar.startOf(firstOpenDay(services)) };
  const leaders = podiumOf(atLastClose, place, 'last-week').filter(({ rank }) => rank === 1);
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

/** Call this before giving a role, so that after a crash the bot still knows who may have it. */
export const noteRoleOffered = (
  { store }: Services,
  place: Place,
  { role, player }: RoleChange,
): Promise<void> => store.write((store) => store.setUps.saveChampion(place, { role, player, given: false }));

export async function recordRole(
  services: Services,
  place: Place,
  { role, player, held }: RoleChange,
  trouble?: Trouble,
): Promise<void> {
  const isGone = trouble === 'no-member' || trouble === 'no-role';
  await write(services, (writing) => {
    const { setUps } = writing.store;
    if (held && !trouble) setUps.saveChampion(place, { role, player, given: true });
    // A player is forgotten only once the role is surely gone. Otherwise they stay listed for the next try.
    else if (!trouble || isGone) setUps.dropChampion(place, role, player);
    // Admins need not hear that an old champion has left, or that an old role has been deleted.
    if (trouble && (held || !isGone)) recordTrouble(writing, place, { part: 'champion', trouble });
    else if (held) setUps.clearTrouble(place, 'champion', true);
  });
  // The holder may have erased their data, with their id kept only to take the role back. It can leave the
  // disk now.
  if (!held) services.store.scrub();
}
