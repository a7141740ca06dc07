import type { Deliveries, RoleChange, Setback } from '../../play/index.ts';
import type { Channels, RequestResult } from '../transport/channels.ts';
import { roleTrouble } from './troubles.ts';

async function move(
  deliveries: Deliveries,
  channels: Channels,
  place: string,
  change: RoleChange,
): Promise<RequestResult<void> | (Setback & { ok: false })> {
  const { player, role, held } = change;
  const unfit = held ? await roleTrouble(channels, place, role) : undefined;
  if (unfit) return { ok: false, trouble: unfit };
  if (held) await deliveries.noteRoleOffered(place, change);
  return channels.setRole(place, player, role, held);
}

/**
 * Gives the champion role to some players and takes it from others. It stops only if Discord is unavailable.
 * A refusal is kept for the admins, and the other changes go on.
 */
export async function moveChampionRole(
  deliveries: Deliveries,
  channels: Channels,
  place: string,
  changes: readonly RoleChange[],
): Promise<Setback | undefined> {
  for (const change of changes) {
    const result = await move(deliveries, channels, place, change);
    if (!result.ok && result.trouble === 'unavailable') return result;
    await deliveries.recordRole(place, change, result.ok ? undefined : result.trouble);
  }
  return undefined;
}
