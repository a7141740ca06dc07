import {
  ApplicationCommandOptionType,
  ApplicationIntegrationType,
  InteractionContextType,
  PermissionFlagsBits,
  type RESTPostAPIChatInputApplicationCommandsJSONBody,
} from 'discord.js';
import type { Command } from '../src/discord/call.ts';
import { remove, restore } from './admin-remove.ts';
import { season } from './admin-season.ts';
import { challenge } from './challenge.ts';
import { daily } from './daily.ts';
import { forget } from './forget.ts';
import { help } from './help.ts';
import { leaderboard } from './leaderboard.ts';
import { play } from './play.ts';
import { resume } from './resume.ts';
import { settings } from './settings.ts';
import { stats } from './stats.ts';

const { Guild, BotDM, PrivateChannel } = InteractionContextType;
const integration_types = [ApplicationIntegrationType.GuildInstall, ApplicationIntegrationType.UserInstall];

export const COMMANDS: readonly Command[] = [
  {
    data: {
      name: 'scorpion',
      description: 'Scorpion Solitaire',
      integration_types,
      contexts: [Guild, BotDM, PrivateChannel],
    },
    subcommands: [play, resume, daily, challenge, leaderboard, stats, settings, help, forget],
  },
  {
    data: {
      name: 'scorpion-admin',
      description: 'Manage this server’s Scorpion leaderboard',
      integration_types,
      contexts: [Guild],
      default_member_permissions: String(PermissionFlagsBits.ManageGuild),
    },
    subcommands: [season, remove, restore],
  },
];

const definitionOf = ({ data, subcommands }: Command): RESTPostAPIChatInputApplicationCommandsJSONBody => ({
  ...data,
  options: subcommands.map((subcommand) => ({
    ...subcommand.data,
    type: ApplicationCommandOptionType.Subcommand,
  })),
});

/** As Discord registers them. */
export const DEFINITIONS = COMMANDS.map(definitionOf);
