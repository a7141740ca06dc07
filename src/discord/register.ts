import {
  ApplicationCommandOptionType,
  type Client,
  OAuth2Scopes,
  PermissionFlagsBits,
  type RESTPostAPIChatInputApplicationCommandsJSONBody,
} from 'discord.js';
import type { Command } from './call.ts';

export const definitionOf = ({
  data,
  subcommands,
}: Command): RESTPostAPIChatInputApplicationCommandsJSONBody => ({
  ...data,
  options: subcommands.map((subcommand) => ({
    ...subcommand.data,
    type: ApplicationCommandOptionType.Subcommand,
  })),
});

/** Replaces the registered commands if they differ from ours, and says whether they did. */
export async function registerCommands(
  { application }: Client<true>,
  commands: readonly Command[],
): Promise<boolean> {
  const wanted = commands.map(definitionOf);
  const present = await application.commands.fetch();
  const isCurrent =
    present.size === wanted.length &&
    wanted.every((definition) => present.some((command) => command.equals(definition as never, true)));
  if (!isCurrent) await application.commands.set(wanted);
  return !isCurrent;
}

export const inviteLink = (client: Client<true>): string =>
  client.generateInvite({
    scopes: [OAuth2Scopes.Bot, OAuth2Scopes.ApplicationsCommands],
    permissions: [PermissionFlagsBits.AttachFiles, PermissionFlagsBits.EmbedLinks],
  });
