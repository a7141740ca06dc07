import {
  type Client,
  PermissionFlagsBits,
  type RESTPostAPIChatInputApplicationCommandsJSONBody,
} from 'discord.js';

export type Definitions = readonly RESTPostAPIChatInputApplicationCommandsJSONBody[];

/** Replaces the registered commands if they differ from ours, and says whether they did. */
export async function registerCommands({ application }: Client<true>, wanted: Definitions): Promise<boolean> {
  const present = await application.commands.fetch();
  const isCurrent =
    present.size === wanted.length &&
    wanted.every((definition) => present.some((command) => command.equals(definition as never, true)));
  if (!isCurrent) await application.commands.set(wanted);
  return !isCurrent;
}

/** Not the library's own, which would point at DISCORD_API_URL when that is a proxy. */
export function inviteLink({ application }: Client<true>): string {
  const { ViewChannel, SendMessages, EmbedLinks, AttachFiles, ReadMessageHistory, ManageRoles } =
    PermissionFlagsBits;
  const permissions =
    ViewChannel | SendMessages | EmbedLinks | AttachFiles | ReadMessageHistory | ManageRoles;
  return `https://discord.com/oauth2/authorize?client_id=${application.id}&scope=bot+applications.commands&permissions=${permissions}`;
}
