import { ApplicationCommandOptionType } from 'discord.js';
import type { InteractionContext, Subcommand } from '../src/discord/context.ts';
import { displayName } from '../src/discord/message/names.ts';
import { askAboutSeason } from '../src/discord/server/seasons.ts';
import { showSetUp } from '../src/discord/server/set-up.ts';
import { HOME_CHANNEL_TYPES, SERVERS_OWN } from '../src/discord/server/set-up-panel.ts';
import { removalNote, winsPost } from '../src/discord/server/wins.ts';
import { botPermissionsIn } from '../src/discord/transport/origin.ts';
import { LANGUAGES, type Language } from '../src/words/index.ts';
import { described } from './described.ts';
import { choiceOption, flagOption, readChoice, userOption } from './options.ts';

const { Channel, Integer, Role } = ApplicationCommandOptionType;

const LANGUAGE_CHOICES = [...(Object.keys(LANGUAGES) as Language[]), SERVERS_OWN] as const;

export const setup: Subcommand = {
  data: {
    ...described('setup', ({ commands }) => commands.setup.about),
    options: [
      {
        ...described('channel', ({ commands }) => commands.setup.channel),
        type: Channel,
        channel_types: [...HOME_CHANNEL_TYPES],
      },
      { ...described('ping', ({ commands }) => commands.setup.ping), type: Role },
      { ...described('champion', ({ commands }) => commands.setup.champion), type: Role },
      flagOption('quiet', ({ commands }) => commands.setup.quiet),
      {
        ...described('hour', ({ commands }) => commands.setup.hour),
        type: Integer,
        min_value: 0,
        max_value: 23,
      },
      choiceOption(
        'language',
        ({ commands }) => commands.setup.language,
        LANGUAGE_CHOICES,
        (words, code) => (code === SERVERS_OWN ? words.setUp.serversLanguage : LANGUAGES[code].language.name),
      ),
    ],
  },
  run(context, options) {
    const channel = options.getChannel('channel');
    const language = readChoice(options, 'language', LANGUAGE_CHOICES);
    const given = {
      channel: channel?.id,
      ping: options.getRole('ping')?.id,
      champion: options.getRole('champion')?.id,
      quiet: options.getBoolean('quiet') ?? undefined,
      hour: options.getInteger('hour') ?? undefined,
      language: language === SERVERS_OWN ? null : language,
    };
    const change = Object.fromEntries(Object.entries(given).filter(([, value]) => value !== undefined));
    return showSetUp(context, change, channel ? botPermissionsIn(channel) : undefined);
  },
};

export const season: Subcommand = {
  data: {
    ...described('season', ({ commands }) => commands.season.about),
    options: [flagOption('undo', ({ commands }) => commands.season.undo)],
  },
  run: (context, options) => askAboutSeason(context, options.getBoolean('undo') ?? false),
};

type Run = (context: InteractionContext, id: string, name: string) => Promise<void>;

const aboutPlayer = (name: 'remove' | 'restore' | 'wins', run: Run): Subcommand => ({
  data: {
    ...described(name, ({ commands }) => commands[name]),
    options: [userOption('player', ({ commands }) => commands.player, true)],
  },
  run(context, options) {
    const user = options.getUser('player', true);
    return run(context, user.id, displayName(user, options.getMember('player')));
  },
});

const removal =
  (removed: boolean): Run =>
  async ({ words, player, answer }, id, name) =>
    answer.post(removalNote(words, name, removed, await player.setRemoved(id, removed)));

export const remove = aboutPlayer('remove', removal(true));

export const restore = aboutPlayer('restore', removal(false));

export const wins = aboutPlayer('wins', ({ words, player, answer }, id, name) =>
  answer.post(winsPost(words, player.rankedWins(id, 0), name)),
);
