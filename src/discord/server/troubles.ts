// A trouble is something that Discord has refused, such as a post or a role. This file words them for the
// admins.

import { channelMention } from 'discord.js';
import type { SetUpTrouble, Trouble } from '../../play/index.ts';
import type { Words } from '../../words/index.ts';
import { note, type Post } from '../message/post.ts';
import { lines } from '../message/text.ts';
import type { Channels } from '../transport/channels.ts';

/** Checks a role just before it is given out. It returns the reason not to give it, if there is one. */
export async function roleTrouble(
  channels: Channels,
  guild: string,
  role: string,
): Promise<Trouble | undefined> {
  const check = await channels.checkRole(guild, role);
  if (!check.ok) return check.trouble;
  if (check.value.includes('gone')) return 'no-role';
  if (check.value.includes('powers')) return 'unsafe-role';
  return check.value.some((fault) => fault !== 'unmentionable') ? 'no-permission' : undefined;
}

export function troubleLine(
  { setUp: said }: Words,
  { part, trouble, channel, inThread = false }: SetUpTrouble,
): string {
  const posts: Partial<Record<Trouble, string>> = said.postTroubles;
  const roles: Partial<Record<Trouble, typeof said.roleTroubles.refused>> = said.roleTroubles;
  if (part === 'channel' || part === 'post') return posts[trouble] ?? said.postTroubles.refused;
  if (part === 'card' || part === 'podium') {
    if (trouble === 'no-channel') return said.challengeTroubles.gone;
    return said.challengeTroubles[trouble === 'refused' || trouble === 'archived' ? trouble : part]({
      inThread,
      channel: channelMention(channel ?? ''),
    });
  }
  return (roles[trouble] ?? said.roleTroubles.refused)({ part });
}

export const troubleNote = (words: Words, troubles: readonly SetUpTrouble[]): Post =>
  note(lines(words.setUp.forAdmins, ...troubles.map((each) => `⚠️ ${troubleLine(words, each)}`)));
