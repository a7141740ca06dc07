// The champion role goes to last week's leaders by points, and from everyone else who was given it.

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
  // Half-counted scores have no leader. The recount's end has the role looked at again.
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

/** Call before giving a role, so that whoever may have got it is known after any crash. */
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
    // Whoever may still hold it stays listed, for the next try.
    else if (!trouble || isGone) setUps.dropChampion(place, role, player);
    // An old champion who has left, or an old role that is deleted, is nobody's trouble.
    if (trouble && (held || !isGone)) recordTrouble(writing, place, { part: 'champion', trouble });
    else if (held) setUps.clearTrouble(place, 'champion', true);
  });
  // The holder may be an erased player, whose id was kept for this alone.
  if (!held) services.store.scrub();
}
