import { boardPost } from '../board/message.ts';
import type { Handlers, InteractionContext } from '../context.ts';
import { showReview } from '../review/controls.ts';
import { roleTrouble } from '../server/troubles.ts';
import { rolesOf } from '../transport/origin.ts';
import { note } from '../transport/post.ts';
import { dailyStandings } from './messages.ts';

export const showStandings = ({ player, answer }: InteractionContext, day?: number): Promise<void> =>
  answer.post(dailyStandings(player.dailyReport(day)));

export async function daily(context: InteractionContext): Promise<void> {
  const game = await context.player.joinDaily();
  return game.status === 'open'
    ? context.answer.post(boardPost(game))
    : showStandings(context, game.daily?.day);
}

async function togglePing({ player, answer, interaction, channels }: InteractionContext): Promise<void> {
  const { ping } = player.home();
  const { guildId } = interaction;
  if (!ping || !guildId) return answer.post(note('This server has no ping role now.'));
  const joins = !rolesOf(interaction).includes(ping);
  // The role may have been given powers since it was set up.
  const unfit = joins ? await roleTrouble(channels, guildId, ping) : undefined;
  const result = unfit
    ? ({ ok: false, trouble: unfit } as const)
    : await channels.setRole(guildId, player.id, ping, joins);
  if (result.ok) {
    return answer.post(
      note(
        joins
          ? `🔔 You have <@&${ping}>, and each day’s post will ping you. Tap again to stop.`
          : '🔕 The day’s post will no longer ping you.',
      ),
    );
  }
  if (result.trouble === 'unavailable')
    return answer.post(note('Discord did not answer. Try again in a moment.'));
  await player.reportPingTrouble(result.trouble);
  return answer.post(
    note(
      'I cannot change that role, so nothing has changed. An admin will be told why at their next command.',
    ),
  );
}

export const dailyControls = {
  daily,
  dailyStandings: (context, { day }) => showStandings(context, day),
  dailyPage: ({ player, answer }, { day, page }) =>
    answer.update(dailyStandings(player.dailyReport(day, page))),
  dailyReview: (context, { day }) => showReview(context, context.player.dailyToReview(day)),
  remind: togglePing,
} satisfies Partial<Handlers>;
