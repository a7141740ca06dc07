import { roleMention } from 'discord.js';
import { boardPost } from '../board/message.ts';
import type { Handlers, InteractionContext } from '../context.ts';
import { note } from '../message/post.ts';
import { showReview } from '../review/controls.ts';
import { roleTrouble } from '../server/troubles.ts';
import { rolesOf } from '../transport/origin.ts';
import { dailyStandingsPost } from './standings.ts';

export const showStandings = ({ words, player, answer }: InteractionContext, day?: number): Promise<void> =>
  answer.post(dailyStandingsPost(words, player.dailyReport(day)));

export async function playDaily(context: InteractionContext): Promise<void> {
  // The player must wait for the deal. Discord shows that the bot is thinking after a command but not after a
  // tap, so a tap gets a note.
  if (context.interaction.isMessageComponent() && !context.player.isDailyReady())
    await context.answer.post({ ...note(context.words.daily.coming), provisional: true });
  const game = await context.player.joinDaily();
  return game.status === 'open'
    ? context.answer.post(boardPost(context.words, game))
    : showStandings(context, game.daily?.day);
}

/**
 * Gives the player the ping role, or takes it away if they have it. It returns the sentence that tells them
 * so.
 */
async function togglePing({ words, player, interaction, channels }: InteractionContext): Promise<string> {
  const said = words.daily.ping;
  const { ping } = player.setUp();
  const { guildId } = interaction;
  if (!ping || !guildId) return said.none;
  const joins = !rolesOf(interaction).includes(ping);
  // The role is checked again, since an admin may have given it permissions after choosing it.
  const unfit = joins ? await roleTrouble(channels, guildId, ping) : undefined;
  const result = unfit
    ? ({ ok: false, trouble: unfit } as const)
    : await channels.setRole(guildId, player.id, ping, joins);
  if (result.ok) return joins ? said.joined({ role: roleMention(ping) }) : said.left;
  if (result.trouble === 'unavailable') return said.unavailable;
  await player.reportPingTrouble(result.trouble);
  return said.refused;
}

export const dailyControls = {
  daily: playDaily,
  dailyStandings: (context, { day }) => showStandings(context, day),
  dailyPage: ({ words, player, answer }, { day, page }) =>
    answer.update(dailyStandingsPost(words, player.dailyReport(day, page))),
  dailyReview: (context, { day }) => showReview(context, context.player.dailyToReview(day)),
  remind: async (context) => context.answer.post(note(await togglePing(context))),
} satisfies Partial<Handlers>;
