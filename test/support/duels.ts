// Two rivals, and quick ways for them to end their games through Discord.
import { namesOf } from './player.ts';
import { winByLastTap } from './plays.ts';
import { startRig } from './rig.ts';

export const ELSEWHERE = { guildId: '200', channelId: '201' };
/** The bot can post here only by answering. */
export const GROUP_DM = { guildId: undefined, channelId: '7', userInstall: true };

export async function startDuellists(where = {}, options = {}) {
  const rig = await startRig(options);
  return { rig, ann: rig.player('Ann', where), bob: rig.player('Bob', where) };
}

export const giveUpIn = async (player, post) => player.giveUp(await player.press(post, 'accept'));
export const winIn = async (rig, player, post) =>
  winByLastTap(rig, player, await player.press(post, 'accept'));

export const enterByCode = async (player, post) =>
  player.press(await player.run('play', { deal: post.content }), 'acceptAnyway');

/** The public messages that have a control of that name: `results` is on a result or a podium, `finished` on a finish. */
export const having = (messages, control) =>
  messages.filter((each) => !each.visibleTo && namesOf(each).includes(control));

/** Gives the private messages that follow the answer to a player's next command. */
export async function newsFor(rig, player) {
  const { id } = await player.run('help');
  await rig.bot.idle();
  return rig.discord.messages(player.actor).filter((each) => each.visibleTo && BigInt(each.id) > BigInt(id));
}
