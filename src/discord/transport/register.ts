import {
  type Client,
  PermissionFlagsBits,
  type RESTPostAPIChatInputApplicationCommandsJSONBody,
} from 'discord.js';

/** Replaces the registered commands if they differ from ours, and says whether they did. */
export async function registerCommands(
  { application }: Client<true>,
  wanted: readonly RESTPostAPIChatInputApplicationCommandsJSONBody[],
): Promise<boolean> {
  const present = await application.commands.fetch();
  const isCurrent =
    present.size === wanted.length &&
    wanted.every((definition) => present.some((command) => command.equals(definition as never, true)));
  if (!isCurrent) await application.commands.set(wanted);
  return !isCurrent;
}

/** Not the library's own, which would point at DISCORD_API_URL when that is a proxy. */
export function inviteLink({ application }: Client<true>): string {
  const permissions = PermissionFlagsBits.AttachFiles | PermissionFlagsBits.EmbedLinks;
  return `https://discord.com/oauth2/authorize?client_id=${application.id}&scope=bot+applications.commands&permissions=${permissions}`;
}
