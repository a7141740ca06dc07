// A server's set-up, and what can be wrong with it, each with its cure.
import type { When } from '../values.ts';
import { games, list, players } from './format.ts';

type Channel = { readonly channel: string };
type Kind = { readonly inThread: boolean };
type Role = { readonly role: string };
type Value = { readonly value: string };
type Part = { readonly part: 'ping' | 'champion' };

const PERMISSIONS = { view: '**View Channel**', send: '**Send Messages**' };

const toSend = (inThread: boolean): string => (inThread ? '**Send Messages in Threads**' : PERMISSIONS.send);

export const setUp = {
  headlines: {
    begin: 'Choose a channel to begin',
    report: 'Scorpion in this server',
    saved: 'Saved.',
    retrying: 'Trying again. If it fails, your next command will say so.',
  },
  parts: {
    channel: ({ value }: Value) => `**Home channel:** ${value}`,
    ping: ({ value }: Value) => `**Ping role:** ${value}`,
    champion: ({ value }: Value) => `**Champion role:** ${value}`,
    quiet: ({ value }: Value) => `**Quiet:** ${value}`,
    language: ({ value }: Value) => `**Language:** ${value}`,
  },
  on: 'on',
  off: 'off',
  /** Each stands under its part in small print, and should take one line of a phone, about 44 letters. */
  does: {
    channel: ({ when }: When) => `Gets a post each day at ${when}, your time.`,
    ping: 'Members join it to be pinged by that post.',
    champion: 'Goes to last week’s leader by points.',
    quiet: 'Makes my answers private in other channels.',
    language: 'For posts, challenges and shared boards.',
  },
  /** It stands under a home channel that is off. */
  needsChannel: 'The hour, the ping and quiet all need one.',
  activity: (activity: { players: number; games: number }) =>
    `Last two weeks: ${players(activity.players)}, ${games(activity.games)}.`,
  choose: {
    channel: 'Choose a home channel',
    hour: 'Choose the post’s hour',
    ping: 'Choose a ping role',
    champion: 'Choose a champion role',
    language: 'Language',
  },
  postAt: ({ time, timeZone }: { time: string; timeZone: string }) => `Post at ${time} (${timeZone})`,
  turnQuiet: { on: 'Turn quiet on', off: 'Turn quiet off' },
  retry: 'Try again',
  aboutLanguage:
    'The day’s post, challenges and shared boards use this one. Each player’s own games stay in their own language.',
  /** The choice beside the languages. */
  serversLanguage: 'The server’s own',

  notAMember:
    'I am not a member of this server, so I cannot post or give roles here. Add me with my invite link, which the bot’s host has, and run this again.',
  cannotPost: ({ channel, missing }: Channel & { missing: readonly (keyof typeof PERMISSIONS)[] }) =>
    `I cannot post in ${channel}. Allow me ${list(missing.map((each) => PERMISSIONS[each]))} there.`,
  noFiles: ({ channel }: Channel) =>
    `The day’s post will have no picture until you allow me **Attach Files** in ${channel}.`,
  noHistory: ({ channel }: Channel) =>
    `Allow me **Read Message History** in ${channel}, or a crash could make me post twice.`,
  roleUnchecked: ({ part }: Part) =>
    `Discord would not tell me about the ${part} role. Try again in a moment.`,
  roleFaults: {
    gone: ({ part, role }: Part & Role) => `The ${part} role ${role} no longer exists. Choose another role.`,
    everyone: ({ part, role }: Part & Role) =>
      `The ${part} role ${role} is everyone’s already. Make a plain role for this.`,
    managed: ({ part, role }: Part & Role) =>
      `The ${part} role ${role} belongs to a bot or an integration, so nobody can be given it. Make a plain role for this.`,
    powers: ({ part, role }: Part & Role) =>
      `The ${part} role ${role} carries permissions, which I would be handing out. Clear them, or make a plain role for this.`,
    'too-high': ({ part, role }: Part & Role) =>
      `The ${part} role ${role} is not below my own role. Drag mine above it in Server Settings, Roles.`,
    'cannot-manage': ({ part, role }: Part & Role) =>
      `The ${part} role ${role} cannot be given by me, since I lack **Manage Roles**. Allow that on my role.`,
    unmentionable: ({ part, role }: Part & Role) =>
      `The ${part} role ${role} pings nobody. Turn on “Allow anyone to @mention this role” in its settings.`,
  },

  forAdmins: '**For this server’s admins:**',
  postTroubles: {
    'no-channel':
      'The home channel was deleted, so the day’s post has stopped. Choose another in `/scorpion-admin setup`.',
    'no-access':
      'I cannot see the home channel, so the day’s post has stopped. Allow me **View Channel** there, then tap **Try again** in `/scorpion-admin setup`.',
    'no-permission':
      'I may not write in the home channel, so the day’s post has stopped. Allow me **Send Messages** there, then tap **Try again** in `/scorpion-admin setup`.',
    'no-message':
      'A day’s post was deleted, so its results were no longer edited in. The next day’s comes as usual.',
    unavailable: 'Discord could not be reached, so a day’s post was missed. The next day’s comes as usual.',
    refused: 'Discord refused a day’s post, perhaps through AutoMod. The next day’s is tried as usual.',
  },
  challengeTroubles: {
    card: ({ channel, inThread }: Channel & Kind) =>
      `I could not update a challenge in ${channel}. Allow me **View Channel** and ${toSend(inThread)} there, then tap **Try again** in \`/scorpion-admin setup\`.`,
    podium: ({ channel, inThread }: Channel & Kind) =>
      `I could not post a challenge’s result in ${channel}, so it waits for the next command there. Allow me **View Channel** and ${toSend(inThread)}, then tap **Try again** in \`/scorpion-admin setup\`.`,
    refused: ({ channel }: Channel) =>
      `Discord refused a challenge’s results in ${channel}, perhaps through AutoMod. Its **Standings** button still has them.`,
    archived: ({ channel }: Channel) =>
      `The thread ${channel} is archived or locked, so a challenge there is out of date. I will update it once the thread reopens.`,
    gone: 'A challenge’s channel was deleted, so its result was not posted.',
  },
  /** For whoever has just posted a challenge. */
  challenge: {
    hidden:
      'I cannot see this channel, so that post will not update. Its **Standings** button has the results.',
    hiddenTournament:
      'I cannot see this channel, so that post will not update. Once it closes, the result comes with the next command or tap here.',
    noPodium: ({ inThread }: Kind) =>
      `I may not write in this channel, so the result will wait for the next command or tap here after the close. An admin can allow me ${toSend(inThread)}.`,
  },
  roleTroubles: {
    'no-role': ({ part }: Part) =>
      `The ${part} role was deleted, so that part is off. Choose another in \`/scorpion-admin setup\`.`,
    'unsafe-role': ({ part }: Part) =>
      `The ${part} role has gained permissions, so I stopped giving it out. Choose a plain one in \`/scorpion-admin setup\`.`,
    'no-member': () =>
      'Last week’s champion has left the server, so nobody got the role. It moves again on Monday.',
    'two-factor': ({ part }: Part) =>
      `I could not give the ${part} role: this server requires two-factor authentication, and the bot’s owner has to turn it on.`,
    unavailable: ({ part }: Part) =>
      `Discord could not be reached for hours, so the ${part} role did not move. Tap **Try again** in \`/scorpion-admin setup\`.`,
    refused: ({ part }: Part) =>
      `I could not give or take back the ${part} role. Allow me **Manage Roles** and drag my role above it, then tap **Try again** in \`/scorpion-admin setup\`.`,
  },
};
