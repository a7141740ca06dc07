import {
  ApplicationCommandOptionType,
  ApplicationIntegrationType,
  InteractionContextType,
  PermissionFlagsBits,
  type RESTPostAPIChatInputApplicationCommandsJSONBody,
} from 'discord.js';
import type { Command } from '../src/discord/context.ts';
import { forget, help, history, settings, stats, today } from './account.ts';
import { remove, restore, season, setup, wins } from './admin.ts';
import { challenge } from './challenge.ts';
import { daily } from './daily.ts';
import { described } from './described.ts';
import { leaderboard } from './leaderboard.ts';
import { play, resume } from './play.ts';
import { puzzle } from './puzzle.ts';

const { Guild, BotDM, PrivateChannel } = InteractionContextType;
const integration_types = [ApplicationIntegrationType.GuildInstall, ApplicationIntegrationType.UserInstall];

export const COMMANDS: readonly Command[] = [
  {
    data: {
      ...described('scorpion', ({ commands }) => commands.scorpion),
      integration_types,
      contexts: [Guild, BotDM, PrivateChannel],
    },
    subcommands: [
      today,
      play,
      resume,
      daily,
      puzzle,
      challenge,
      leaderboard,
      stats,
      history,
      settings,
      help,
      forget,
    ],
  },
  {
    data: {
      ...described('scorpion-admin', ({ commands }) => commands.admin),
      integration_types,
      contexts: [Guild],
      default_member_permissions: String(PermissionFlagsBits.ManageGuild),
    },
    subcommands: [setup, season, wins, remove, restore],
  },
];

const definitionOf = ({ data, subcommands }: Command): RESTPostAPIChatInputApplicationCommandsJSONBody => ({
  ...data,
  options: subcommands.map((subcommand) => ({
    ...subcommand.data,
    type: ApplicationCommandOptionType.Subcommand,
  })),
});

/** These are the commands in the form that is sent to Discord to register them. */
export const DEFINITIONS = COMMANDS.map(definitionOf);
