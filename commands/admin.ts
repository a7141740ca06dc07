import { ApplicationCommandOptionType, ChannelType } from 'discord.js';
import type { InteractionContext, Subcommand } from '../src/discord/context.ts';
import { season as changeSeason } from '../src/discord/server/seasons.ts';
import { setUp } from '../src/discord/server/set-up.ts';
import { removalNote, winsPost } from '../src/discord/server/wins.ts';
import { displayName } from '../src/discord/transport/names.ts';
import { botPermissionsIn } from '../src/discord/transport/origin.ts';
import { userOption } from './options.ts';

const { Boolean: Flag, Channel, Role } = ApplicationCommandOptionType;

export const setup: Subcommand = {
  data: {
    name: 'setup',
    description: 'Set up the day’s post and the roles, or see how things stand',
    options: [
      {
        type: Channel,
        name: 'channel',
        description: 'The home channel, which gets one post a day',
        channel_types: [ChannelType.GuildText, ChannelType.GuildAnnouncement],
      },
      {
        type: Role,
        name: 'ping',
        description: 'A plain role that members can join, to be pinged by that post',
      },
      { type: Role, name: 'champion', description: 'A plain role for last week’s leader by points' },
      { type: Flag, name: 'quiet', description: 'Outside the home channel, answers are private' },
    ],
  },
  run(context, options) {
    const channel = options.getChannel('channel');
    const given = {
      channel: channel?.id,
      ping: options.getRole('ping')?.id,
      champion: options.getRole('champion')?.id,
      quiet: options.getBoolean('quiet') ?? undefined,
    };
    const change = Object.fromEntries(Object.entries(given).filter(([, value]) => value !== undefined));
    return setUp(context, change, channel && botPermissionsIn(channel));
  },
};

export const season: Subcommand = {
  data: {
    name: 'season',
    description: 'End the season and start a new one, after asking',
    options: [{ type: Flag, name: 'undo', description: 'Take the present season back instead' }],
  },
  run: (context, options) => changeSeason(context, options.getBoolean('undo') ?? false),
};

type Run = (context: InteractionContext, id: string, name: string) => Promise<void>;

const aboutPlayer = (name: string, description: string, run: Run): Subcommand => ({
  data: { name, description, options: [userOption('player', 'The player', true)] },
  run(context, options) {
    const user = options.getUser('player', true);
    return run(context, user.id, displayName(user, options.getMember('player')));
  },
});

const removal =
  (removed: boolean): Run =>
  async ({ player, answer }, id, name) =>
    answer.post(removalNote(name, removed, await player.setRemoved(id, removed)));

export const remove = aboutPlayer('remove', 'Take a player off this server’s leaderboard', removal(true));

export const restore = aboutPlayer('restore', 'Put a removed player back on the leaderboard', removal(false));

export const wins = aboutPlayer(
  'wins',
  'List a player’s ranked wins here, and void or restore one',
  ({ player, answer }, id, name) => answer.post(winsPost(player.rankedWins(id, 0), name)),
);
