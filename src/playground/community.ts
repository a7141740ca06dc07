// The playground's people and places. Their ids are fixed, so that games and set-up are found again after a restart.
import { InvalidInput } from '../stand-in/invocation.ts';
import { type Actor, PERMISSION, type User } from '../stand-in/model.ts';
import type { StandIn } from '../stand-in/stand-in.ts';
import { LANGUAGES, type Words } from '../words/index.ts';

/** A chat channel, and the server that it is in if any. */
export interface ChatRoom {
  id: string;
  /** Its key in the catalogue. */
  name: keyof Words['playground']['places'];
  guildId?: string;
}

export const PLAYERS: readonly User[] = [1, 2, 3].map((number) => ({
  id: `110000000000000000${number}`,
  name: `Player ${number}`,
  // The third shows how a player with no avatar is drawn.
  avatar: number < 3 ? `face${number}` : undefined,
}));

export const PLACES: readonly ChatRoom[] = [
  { id: '1300000000000000001', name: 'first', guildId: '1200000000000000001' },
  { id: '1300000000000000002', name: 'second', guildId: '1200000000000000002' },
  { id: '1300000000000000003', name: 'group' },
];

/** One of Discord's locales for each language. English is first, which makes it the default. */
export const LOCALES = [...new Set([LANGUAGES.en, ...Object.values(LANGUAGES)])].map(({ language }) => ({
  id: language.locales[0] ?? '',
  name: language.name,
}));

export const SERVERS = PLACES.flatMap(({ guildId }) => guildId ?? []);
const ROLES = ['Daily', 'Champion'];
const ADMIN = PERMISSION.manageServer | PERMISSION.manageRoles;

/** With no id, it is the first. */
export function pick<Item extends { id: string }>(
  items: readonly Item[],
  id: string | null,
  kind: string,
): Item {
  const item = id ? items.find((each) => each.id === id) : items[0];
  if (!item) throw new InvalidInput(`There is no such ${kind}.`);
  return item;
}

export type Player = Actor & { permissions: bigint; locale: string };

/** Who a request is from, where they are and what language they read, by its query. */
export function playerOf(query: URLSearchParams): Player {
  const user = pick(PLAYERS, query.get('player'), 'player');
  const { id, guildId } = pick(PLACES, query.get('place'), 'place');
  return {
    user,
    guildId,
    channelId: id,
    // A bot is never a member of a group DM.
    userInstall: !guildId,
    locale: pick(LOCALES, query.get('language'), 'language').id,
    permissions: PERMISSION.member | (guildId && user === PLAYERS[0] ? ADMIN : 0n),
  };
}

export function furnish(discord: StandIn): void {
  PLACES.forEach(({ id, guildId }, place) => {
    if (!guildId) return;
    const server = discord.server(guildId);
    server.channel(id, { name: 'playground' });
    for (const [role, name] of ROLES.entries()) server.role(`14000000000000000${place}${role + 1}`, { name });
  });
}
