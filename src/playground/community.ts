// The playground's one server. Its ids are fixed, so that games and set-up are found again after a restart.
import { InvalidInput } from '../stand-in/invocation.ts';
import { type Actor, PERMISSION } from '../stand-in/model.ts';
import type { Server } from '../stand-in/servers.ts';

export const SERVER_ID = '1200000000000000001';
const CHANNEL_ID = '1300000000000000001';
const ROLES = { '1400000000000000001': 'Daily', '1400000000000000002': 'Champion' };

export type Player = Actor & { permissions: bigint };

export const PLAYERS: readonly Player[] = [1, 2, 3].map((number) => ({
  user: { id: `110000000000000000${number}`, name: `Player ${number}` },
  guildId: SERVER_ID,
  channelId: CHANNEL_ID,
  permissions: PERMISSION.member | (number === 1 ? PERMISSION.manageServer | PERMISSION.manageRoles : 0n),
}));

/** With no id, it is the first player. */
export function findPlayer(id: string | null): Player {
  const player = id ? PLAYERS.find(({ user }) => user.id === id) : PLAYERS[0];
  if (!player) throw new InvalidInput('There is no such player.');
  return player;
}

export function furnish(server: Server): void {
  server.channel(CHANNEL_ID, { name: 'playground' });
  for (const [id, name] of Object.entries(ROLES)) server.role(id, { name });
}
