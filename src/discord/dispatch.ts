import {
  type ChatInputCommandInteraction,
  type MessageComponentInteraction,
  PermissionFlagsBits,
} from 'discord.js';
import { DMS, type Play, type Player, type RefusalCode, refusalFor, StaleTap } from '../play/index.ts';
import type { Logger } from '../support/logger.ts';
import { type Words, wordsFor } from '../words/index.ts';
import { answersFor } from './answers.ts';
import type { Command, InteractionContext } from './context.ts';
import { runControl } from './controls.ts';
import { parseControl } from './message/custom-id.ts';
import { personFrom } from './message/names.ts';
import { note } from './message/post.ts';
import { tellAnnouncements, tellNews } from './news.ts';
import { refusalNote } from './refusals.ts';
import { isBotMuted, isPlayerMuted } from './server/tracking.ts';
import { answerStale } from './stale.ts';
import { Taps } from './taps.ts';
import type { Channels } from './transport/channels.ts';
import { isInThread } from './transport/origin.ts';
import type { Answerable, Responder } from './transport/responder.ts';
import type { Dispatch } from './transport/router.ts';

/** After these refusals the bot does nothing more for the interaction, not even post a waiting announcement. */
const STOPS_ALL_WORK: readonly RefusalCode[] = ['too-fast', 'not-saved', 'damaged'];

export interface DispatchOptions {
  readonly commands: readonly Command[];
  readonly play: Play;
  readonly log: Logger;
  readonly ignoresHastyTaps: boolean;
}

function playerOf(play: Play, interaction: Answerable): Player {
  const { user, member, guildId, channelId, memberPermissions, appPermissions } = interaction;
  return play.as({
    ...personFrom(user, member, guildId),
    isWithoutPictures: !appPermissions.has(PermissionFlagsBits.AttachFiles),
    isBotMuted: isBotMuted(interaction),
    isPlayerMuted: isPlayerMuted(interaction),
    place: guildId ?? DMS,
    channel: channelId,
    managesServer: memberPermissions?.has(PermissionFlagsBits.ManageGuild),
    managesRoles: memberPermissions?.has(PermissionFlagsBits.ManageRoles),
  });
}

/**
 * Takes each interaction to the handler of its command or control. A refusal or a stale tap is answered here,
 * and any other error is left to the router.
 */
export function createDispatch(
  { commands, play, log, ignoresHastyTaps }: DispatchOptions,
  channels: Channels,
): Dispatch {
  const taps = new Taps();

  async function onControl(context: InteractionContext, click: MessageComponentInteraction): Promise<void> {
    const { words, player, answer } = context;
    // A menu that has been cleared sends no value, which leaves its last field empty.
    const control = parseControl(click.customId, click.isAnySelectMenu() ? [click.values[0] ?? ''] : []);
    if (!control) return answer.post(note(words.refusals.unknownControl));
    const [at, button] = [click.createdTimestamp, `${player.id} ${click.message.id} ${click.customId}`];
    if ((ignoresHastyTaps && taps.isHasty(player.id, at, control)) || taps.isRepeat(button, at, control)) {
      return answer.acknowledge();
    }
    try {
      await runControl(context, control);
    } catch (error) {
      taps.forget(button);
      if (!(error instanceof StaleTap)) throw error;
      await answerStale(context, error, control);
    }
  }

  async function onCommand(
    context: InteractionContext,
    { commandName, options }: ChatInputCommandInteraction,
  ): Promise<void> {
    const { words, answer } = context;
    const subcommand = commands
      .find(({ data }) => data.name === commandName)
      ?.subcommands.find(({ data }) => data.name === options.getSubcommand(false));
    await (subcommand ? subcommand.run(context, options) : answer.post(note(words.refusals.unknownControl)));
    await tellNews(context, log);
  }

  async function contextFor(
    interaction: Answerable,
    responder: Responder,
    player: Player,
    words: Words,
  ): Promise<InteractionContext> {
    const serverWords = interaction.guildLocale
      ? wordsFor(await player.serverLanguage(interaction.guildLocale))
      : words;
    const answer = answersFor(words, responder, player, interaction.channelId);
    const context: InteractionContext = {
      words,
      serverWords,
      player,
      answer,
      interaction,
      channels,
      ended: () => tellNews(context, log),
    };
    return context;
  }

  const handle: Dispatch['handle'] = async (interaction, responder) => {
    const player = playerOf(play, interaction);
    // The language of the player's Discord app is used until their own setting has been read, so that even a
    // damaged database is reported in words that they know.
    let words = wordsFor(interaction.locale);
    let context: InteractionContext | undefined;
    try {
      words = wordsFor(player.language() ?? interaction.locale);
      responder.notices = words.transport;
      player.spendClick();
      await player.closeBeforeAnswering();
      await player.refreshName();
      if (isInThread(interaction)) await player.wakeThread(interaction.channelId);
      context = await contextFor(interaction, responder, player, words);
      await (interaction.isMessageComponent()
        ? onControl(context, interaction)
        : onCommand(context, interaction));
      await tellAnnouncements(context, log);
      // The answer showed an open game. The picture of its win will need the player's avatar, so it is
      // fetched ahead of time.
      if (responder.hasShownSubject) void channels.avatars.fetchAll([player.avatar]);
    } catch (error) {
      const refusal = refusalFor(error);
      if (!refusal) throw error;
      if (refusal.reason === 'not-saved') log.error({ err: error }, 'The database refused a write');
      if (refusal.reason === 'damaged')
        log.error({ err: error }, 'The database is damaged: stop the bot and restore a backup');
      await responder.post(refusalNote(words, refusal));
      if (context && !STOPS_ALL_WORK.includes(refusal.reason)) await tellAnnouncements(context, log);
    }
  };
  return { handle, noticesFor: (locale) => wordsFor(locale).transport };
}
