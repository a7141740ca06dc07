import type { Count, Name, NamedResult, When } from '../values.ts';
import { number } from './format.ts';
import { deed } from './results.ts';

type Pair = { readonly one: string; readonly other: string };
type Mention = { readonly mention: string };

/** A player who has erased their data has no name. */
const challenger = (name?: string): string => (name === undefined ? 'A player' : `**${name}**`);

export const challenge = {
  toFriend: ({ name, mention }: Partial<Name & Mention>) =>
    `⚔️ ${challenger(name)} challenges ${mention ?? 'a friend'}!`,
  toAll: ({ name }: Partial<Name>) => `⚔️ ${challenger(name)} challenges all comers!`,
  unwinnable: 'This deal cannot be won: join the most cards in suit, then give up.',
  undecided: 'This deal may not be winnable: join the most cards in suit, then give up.',
  chosen: 'Its challenger chose the deal, and so may know it.',
  closes: ({ when }: When) => `Deadline: ${when}.`,
  hasClosed: 'This tournament has closed.',
  /** `result` is as in a line of standings. */
  toBeat: ({ result }: { result: string }) => `To beat: ${result}`,
  /** The command must stay as it is, since pasted posts are searched for it. */
  playAnywhere: ({ code }: { code: string }) =>
    `Play it from any server or DM: \`/scorpion play deal:${code}\``,
  rules: 'Wins rank by stars, then fewer rewinds, then time. Those who gave up rank by cards joined.',
  /** For admins. A list of those who entered from elsewhere follows. */
  guests: 'Guests’ ids, for `/scorpion-admin remove`:',

  askToPost: ({ deal }: { deal: string }) =>
    `Deal #${deal} cannot be won, so I have not posted the challenge. On it, players would be ranked by the cards that they join in suit.`,
  below: 'The challenge is below.',
  postInHome: ({ channel }: { channel: string }) =>
    `This server keeps the game in ${channel}, so nobody would see a challenge here. Post it there.`,
  postedAlready: 'That challenge has been posted already.',
  postedIn: ({ channel }: { channel: string }) => `That challenge has been posted already, in ${channel}.`,
  /** It follows a challenge's post in the bot's own DM. */
  sendCode:
    'Copy that post to a friend, and they can play it by its code. You will hear how they did at your next command.',

  unknownCode: 'I know no challenge with that code. Check it for a typo, or paste the whole post.',
  /** Where the player's name will show, by where the challenge was posted. */
  shownIn: {
    here: ({ name }: Name) =>
      `You would show as **${name}**, with your avatar, on its post here, and to everyone who plays it.`,
    server: ({ name }: Name) =>
      `You would show as **${name}**, with your avatar, in the server where it was posted, and to everyone who plays it.`,
    dm: ({ name }: Name) =>
      `You would show as **${name}**, with your avatar, in the DM where it was posted, and to everyone who plays it.`,
  },
  handicaps: {
    repeat: 'You have seen this deal before, so a win would rank behind every first try with no hint.',
    erased: 'You played this deal before you erased your data, so this game would not be in the standings.',
    removed: 'An admin of its server has taken you off the standings, so this game would not be in them.',
    voided:
      'An admin of its server voided your win on this deal, so this game would not be in the standings.',
  },

  finished: ({ name, result }: Name & { result: NamedResult }) => `🏁 **${name}** ${deed(result)}.`,
  rank: ({ rank, of }: { rank: number; of: number }) => `Place ${rank} of ${of}.`,
  beat: ({ one, other }: Pair) => `🏆 **${one}** beat **${other}**!`,
  tied: ({ one, other }: Pair) => `🤝 **${one}** and **${other}** tied.`,
  /** The name is that of the one player who finished, if one did. */
  timedOut: ({ name }: Partial<Name>) =>
    name === undefined
      ? '⏰ Time ran out, and nobody finished the duel.'
      : `⏰ Time ran out, and only **${name}** finished the duel.`,
  yourRank: ({ rank, of }: { rank: number; of: number }) => `You ended in place ${rank} of ${of}.`,
  resultGone: 'This result no longer stands.',
  askWho: 'Who do you want to challenge on this deal?',
  pickFriend: 'Pick a friend',
  yoursToPlay: 'Your challenge is posted. Play the deal yourself whenever you like.',
  yourTurn: ({ mention }: Mention) => `Your turn, ${mention}.`,
  news: ({ title }: { title: string }) => `📬 News of a challenge, ${title}:`,
  rematchOffered: ({ name }: Partial<Name>) => `📬 ${challenger(name)} wants a rematch!`,
  podium: ({ name }: Partial<Name>) =>
    name === undefined ? '🏁 A tournament has closed.' : `🏁 **${name}**’s tournament has closed.`,
  nobodyFinished: 'Nobody finished it.',
  played: ({ count }: Count) => `${number(count)} played. Reviews are open now.`,

  buttons: {
    accept: 'Accept',
    play: 'Play',
    everyone: 'Everyone',
    rematch: 'Rematch',
    postAnyway: 'Post anyway',
    playAnyway: 'Play anyway',
  },
};
