import {
  type APIApplicationCommand,
  ApplicationCommandType,
  type Client,
  PermissionsBitField,
  type REST,
  type RESTPostAPIChatInputApplicationCommandsJSONBody,
  Routes,
} from 'discord.js';
import type { Logger } from '../../support/logger.ts';
import { messageOf, SetupError } from '../../support/setup-error.ts';
import { isRegisteredAs } from './command-match.ts';
import { Outage } from './outage.ts';
import { isTransient, retry } from './retry.ts';

export type Definitions = readonly RESTPostAPIChatInputApplicationCommandsJSONBody[];
export type Registration = 'current' | 'outdated' | 'missing';

const OUTAGE = {
  began: 'The slash commands could not be registered: trying again',
  ended: 'The slash commands are in place',
};

const isEntryPoint = ({ type }: APIApplicationCommand): boolean =>
  type === ApplicationCommandType.PrimaryEntryPoint;

export async function fetchCommands(rest: REST, application: string): Promise<APIApplicationCommand[]> {
  // Discord leaves out the translations unless it is asked, and they would then seem to be missing at every
  // start.
  const query = new URLSearchParams({ with_localizations: 'true' });
  return (await rest.get(Routes.applicationCommands(application), { query })) as APIApplicationCommand[];
}

export function compareCommands(present: APIApplicationCommand[], wanted: Definitions): Registration {
  const ours = present.filter((command) => !isEntryPoint(command));
  if (!ours.some((command) => wanted.some(({ name }) => name === command.name))) return 'missing';
  const isCurrent =
    ours.length === wanted.length &&
    wanted.every((definition) => ours.some((command) => isRegisteredAs(command, definition)));
  return isCurrent ? 'current' : 'outdated';
}

/**
 * Replaces the registered commands if they differ from ours, and retries through any outage. If Discord
 * refuses ours, it rejects, unless older ones are registered that players can still use.
 */
export async function registerCommands(
  rest: REST,
  application: string,
  wanted: Definitions,
  stopped: AbortSignal,
  log: Logger,
): Promise<void> {
  const outage = new Outage(log, OUTAGE);
  let found: Registration | undefined;

  async function register(): Promise<void> {
    stopped.throwIfAborted();
    const present = await fetchCommands(rest, application);
    found = compareCommands(present, wanted);
    if (found === 'current') return;
    // Discord refuses a list that leaves out the Entry Point, which it adds to an app with Activities.
    await rest.put(Routes.applicationCommands(application), {
      body: [...wanted, ...present.filter(isEntryPoint)],
    });
    log.info({}, 'Registered the slash commands');
  }

  function mayRepeat(err: unknown): boolean {
    if (stopped.aborted || !isTransient(err)) return false;
    outage.failed({ err });
    return true;
  }

  try {
    await retry(register, Infinity, mayRepeat);
    outage.worked();
  } catch (err) {
    if (found !== 'outdated') {
      const cause = messageOf(err).replace(/\s+/g, ' ');
      throw new SetupError(
        `The slash commands could not be registered, so nobody can use the bot (${cause}).`,
      );
    }
    log.error({ err }, 'The slash commands could not be updated: those of an earlier start stay in use');
  }
}

/**
 * Gives the link that adds the bot to a server. The library's own would point at DISCORD_API_URL, which may
 * be a proxy.
 */
export function inviteLink({ application }: Client<true>): string {
  const permissions = PermissionsBitField.resolve([
    'ViewChannel',
    'SendMessages',
    'SendMessagesInThreads',
    'AttachFiles',
    'ReadMessageHistory',
    'ManageRoles',
  ]);
  return `https://discord.com/oauth2/authorize?client_id=${application.id}&scope=bot+applications.commands&permissions=${permissions}`;
}
