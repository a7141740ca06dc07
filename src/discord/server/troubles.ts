// What can be wrong with a server's set-up, each with its cure.
import type { SetUpTrouble, Trouble } from '../../play/index.ts';
import type { Channels, RoleFault } from '../transport/channels.ts';
import { note, type Post } from '../transport/post.ts';
import { lines } from '../words.ts';

export const ROLE_FAULTS: Record<RoleFault, string> = {
  gone: 'no longer exists. Choose another role.',
  everyone: 'is everyone’s already. Make a plain role for this.',
  managed: 'belongs to a bot or an integration, so nobody can be given it. Make a plain role for this.',
  powers: 'carries permissions, which I would be handing out. Clear them, or make a plain role for this.',
  'too-high': 'is not below my own role. Drag mine above it in Server Settings, Roles.',
  'cannot-manage': 'cannot be given by me, since I lack **Manage Roles**. Allow that on my role.',
  unmentionable: 'pings nobody. Turn on “Allow anyone to @mention this role” in its settings.',
};

/** Why a role must not be given out now, if it must not. */
export async function roleTrouble(
  channels: Channels,
  guild: string,
  role: string,
): Promise<Trouble | undefined> {
  const check = await channels.checkRole(guild, role);
  if (!check.ok) return check.trouble;
  if (check.value.includes('gone')) return 'no-role';
  if (check.value.includes('powers')) return 'unsafe-role';
  return check.value.some((fault) => fault !== 'unmentionable') ? 'no-permission' : undefined;
}

const POSTING: Partial<Record<Trouble, string>> = {
  'no-channel':
    'The home channel was deleted, so the day’s post has stopped. Choose another with `/scorpion-admin setup channel:`.',
  'no-access':
    'I cannot see the home channel, so the day’s post has stopped. Allow me **View Channel** there, then tap **Try again** in `/scorpion-admin setup`.',
  'no-permission':
    'I may not write in the home channel, so the day’s post has stopped. Allow me **Send Messages** there, then tap **Try again** in `/scorpion-admin setup`.',
  'no-message':
    'A day’s post was deleted, so its results were no longer edited in. The next day’s comes as usual.',
  unavailable:
    'Discord could not be reached for hours, so a day’s post was missed or left out of date. The next day’s comes as usual.',
};

const ROLES: Partial<Record<Trouble, (role: string) => string>> = {
  'no-role': (role) =>
    `The ${role} role was deleted, so that part is off. Choose another with \`/scorpion-admin setup ${role}:\`.`,
  'unsafe-role': (role) =>
    `The ${role} role has gained permissions, so I stopped giving it out. Choose a plain one with \`/scorpion-admin setup ${role}:\`.`,
  'no-member': () =>
    'Last week’s champion has left the server, so nobody got the role. It moves again on Monday.',
  'two-factor': (role) =>
    `I could not give the ${role} role: this server requires two-factor authentication, and the bot’s owner has to turn it on.`,
  unavailable: (role) =>
    `Discord could not be reached for hours, so the ${role} role did not move. Tap **Try again** in \`/scorpion-admin setup\`.`,
};

export function troubleLine({ part, trouble }: SetUpTrouble): string {
  if (part === 'channel' || part === 'post') {
    return (
      POSTING[trouble] ??
      'Discord refused a day’s post, perhaps through AutoMod. The next day’s is tried as usual.'
    );
  }
  return (
    ROLES[trouble]?.(part) ??
    `I could not give or take back the ${part} role. Allow me **Manage Roles** and drag my role above it, then tap **Try again** in \`/scorpion-admin setup\`.`
  );
}

export const troubleNote = (troubles: readonly SetUpTrouble[]): Post =>
  note(lines('**For this server’s admins:**', ...troubles.map((each) => `⚠️ ${troubleLine(each)}`)));
