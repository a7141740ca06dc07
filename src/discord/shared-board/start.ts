import { channelMention, InteractionContextType } from 'discord.js';
import type { StartRequest } from '../../play/index.ts';
import { resumeGame } from '../board/start.ts';
import type { InteractionContext } from '../context.ts';
import { note } from '../message/post.ts';
import { track } from '../server/tracking.ts';
import { sharedPost, sharedWords } from './message.ts';

/**
 * Says why nobody else would see the board, if that is so: it was asked for in private, in the bot's DM, or
 * outside a quiet server's home channel.
 */
function whyUnseen(
  { words, answer, interaction }: InteractionContext,
  request: StartRequest,
): string | undefined {
  if (request.private) return words.sharedBoard.notPrivate;
  if (interaction.context === InteractionContextType.BotDM) return words.sharedBoard.nobodyHere;
  const home = answer.hushedFor();
  return home && words.sharedBoard.onlyAtHome({ channel: channelMention(home) });
}

/** Deals the channel's board, or brings back the one that it has. */
export async function openSharedBoard(context: InteractionContext, request: StartRequest): Promise<void> {
  const { words, player, answer, interaction } = context;
  const unseen = whyUnseen(context, request);
  if (unseen) return answer.post(note(unseen));

  const { deal, difficulty } = request;
  const locale = interaction.guildId ? undefined : words.language.locales[0];
  const start = await player.startShared({ channel: interaction.channelId, locale, deal, difficulty });
  // After a win, everyone taps New deal at once. Only the first of those taps posts a board.
  if (start.kind === 'just-dealt' && interaction.isMessageComponent()) return answer.acknowledge();

  const { board } = start;
  const wantedAnother = start.kind !== 'dealt' && (deal ? deal !== board.deal : difficulty !== undefined);
  const boardWords = sharedWords(context, board);
  const aside = wantedAnother ? boardWords.sharedBoard.alreadyOpen : undefined;
  await track(
    context,
    'together',
    board.id,
    await answer.postAndLocate(sharedPost(boardWords, board, { aside })),
  );
}

/** Resumes one of the player's own games, or the channel's shared board if they have none open. */
export function resumeAnyGame(context: InteractionContext): Promise<void> {
  const { player, interaction } = context;
  const isShared = player.openGames().length === 0 && player.hasSharedBoard(interaction.channelId);
  return isShared ? openSharedBoard(context, {}) : resumeGame(context);
}
