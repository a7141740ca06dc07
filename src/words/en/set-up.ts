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
    retrying: 'Trying again. If it fails, I will tell you the next time you use a command.',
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
    champion: 'Goes to last week’s top scorer.',
    quiet: 'Makes my answers private in other channels.',
    language: 'Used for posts, challenges and shared boards.',
  },
  /** It stands under a home channel that is off. */
  needsChannel: 'Choose one to use the hour, ping or quiet.',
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
    'The day’s post, challenges, shares and shared boards use this language. Each player’s own games stay in theirs.',
  /** The choice beside the languages. */
  serversLanguage: 'Same as the server',

  notAMember:
    'I am not a member of this server, so I cannot post or give roles here. Ask the bot’s host for my invite link, add me, and run this again.',
  cannotPost: ({ channel, missing }: Channel & { missing: readonly (keyof typeof PERMISSIONS)[] }) =>
    `I cannot post in ${channel}. Give me ${list(missing.map((each) => PERMISSIONS[each]))} there.`,
  noFiles: ({ channel }: Channel) =>
    `The day’s post will have no picture until you give me **Attach Files** in ${channel}.`,
  noHistory: ({ channel }: Channel) =>
    `Give me **Read Message History** in ${channel}, or a crash could make me post twice.`,
  roleUnchecked: ({ part }: Part) =>
    `I could not check the ${part} role with Discord. Try again in a moment.`,
  roleFaults: {
    gone: ({ part, role }: Part & Role) => `The ${part} role ${role} no longer exists. Choose another role.`,
    everyone: ({ part, role }: Part & Role) =>
      `Everyone already has the ${part} role ${role}. Make a new role with no permissions for this.`,
    managed: ({ part, role }: Part & Role) =>
      `The ${part} role ${role} belongs to a bot or an integration, so nobody can be given it. Make a new role with no permissions for this.`,
    powers: ({ part, role }: Part & Role) =>
      `The ${part} role ${role} has permissions, which I would be handing out. Remove them, or make a new role with none.`,
    'too-high': ({ part, role }: Part & Role) =>
      `The ${part} role ${role} is not below my own role. Drag mine above it in Server Settings, Roles.`,
    'cannot-manage': ({ part, role }: Part & Role) =>
      `I cannot give out the ${part} role ${role} without **Manage Roles**. Turn that on for my role.`,
    unmentionable: ({ part, role }: Part & Role) =>
      `The ${part} role ${role} pings nobody. Turn on “Allow anyone to @mention this role” in its settings.`,
  },

  forAdmins: '**For this server’s admins:**',
  postTroubles: {
    'no-channel':
      'The home channel was deleted, so the day’s post has stopped. Choose another in `/scorpion-admin setup`.',
    'no-access':
      'I cannot see the home channel, so the day’s post has stopped. Give me **View Channel** there, then tap **Try again** in `/scorpion-admin setup`.',
    'no-permission':
      'I am not allowed to write in the home channel, so the day’s post has stopped. Give me **Send Messages** there, then tap **Try again** in `/scorpion-admin setup`.',
    'no-message':
      'A day’s post was deleted, so I could not keep its results up to date. The next one will come as usual.',
    refused: 'Discord refused a day’s post, perhaps because of AutoMod. I will try the next one as usual.',
  },
  challengeTroubles: {
    card: ({ channel, inThread }: Channel & Kind) =>
      `I could not update a challenge in ${channel}. Give me **View Channel** and ${toSend(inThread)} there, then tap **Try again** in \`/scorpion-admin setup\`.`,
    podium: ({ channel, inThread }: Channel & Kind) =>
      `I could not post a challenge’s result in ${channel}, so it will appear when someone next uses a command there. Give me **View Channel** and ${toSend(inThread)}, then tap **Try again** in \`/scorpion-admin setup\`.`,
    refused: ({ channel }: Channel) =>
      `Discord refused a challenge’s results in ${channel}, perhaps because of AutoMod. Its **Standings** button still has them.`,
    archived: ({ channel }: Channel) =>
      `The thread ${channel} is archived or locked, so a challenge there is out of date. I will update it once the thread reopens.`,
    gone: 'A challenge’s channel was deleted, so its result was not posted.',
  },
  /** For whoever has just posted a challenge. */
  challenge: {
    hidden:
      'I cannot see this channel, so that post will not update. Its **Standings** button has the results.',
    hiddenTournament:
      'I cannot see this channel, so that post will not update. After it closes, the result will appear when someone next uses me here.',
    noPodium: ({ inThread }: Kind) =>
      `I am not allowed to write in this channel, so after it closes the result will only appear when someone next uses me here. An admin can give me ${toSend(inThread)}.`,
  },
  roleTroubles: {
    'no-role': ({ part }: Part) =>
      `The ${part} role was deleted, so I have stopped using it. Choose another in \`/scorpion-admin setup\`.`,
    'unsafe-role': ({ part }: Part) =>
      `The ${part} role has gained permissions, so I stopped giving it out. Choose one with none in \`/scorpion-admin setup\`.`,
    'no-member': () =>
      'Last week’s champion has left the server, so nobody got the role. I will give it out again on Monday.',
    'two-factor': ({ part }: Part) =>
      `I could not give the ${part} role: this server requires two-factor authentication, and the bot’s owner has to turn it on.`,
    refused: ({ part }: Part) =>
      `I could not give or take back the ${part} role. Give me **Manage Roles** and drag my role above it, then tap **Try again** in \`/scorpion-admin setup\`.`,
  },
};
