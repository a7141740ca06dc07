import type { Count, Name, NamedResult, When } from '../values.ts';
import { placeOf, players } from './format.ts';
import { deed } from './results.ts';

type Pair = { readonly one: string; readonly other: string };
type Mention = { readonly mention: string };

/** A player who has erased their data has no name. */
const challenger = (name?: string): string => (name === undefined ? 'A player' : `**${name}**`);

export const challenge = {
  toFriend: ({ name, mention }: Partial<Name & Mention>) =>
    `⚔️ ${challenger(name)} challenges ${mention ?? 'a friend'}!`,
  toAll: ({ name }: Partial<Name>) => `⚔️ ${challenger(name)} challenges everyone!`,
  unwinnable: 'This deal cannot be won, so join as many cards as you can, then give up.',
  undecided: 'This deal may not be winnable. If you get stuck, give up, and the cards you joined count.',
  chosen: 'The challenger chose this deal, and may know it.',
  closes: ({ when }: When) => `Open until ${when}.`,
  hasClosed: 'This tournament has closed.',
  /** `result` is as in a line of standings. */
  toBeat: ({ result }: { result: string }) => `The result to beat: ${result}`,
  /** The command must stay as it is, since pasted posts are searched for it. */
  playAnywhere: ({ code }: { code: string }) =>
    `Play it from any server or DM: \`/scorpion play deal:${code}\``,
  rules:
    'Most stars wins, then fewest rewinds, then fastest time. If you give up, the cards you joined count.',
  /** For admins. A list of those who entered from elsewhere follows. */
  guests: 'To remove a guest, give their id to `/scorpion-admin remove`:',

  askToPost: ({ deal }: { deal: string }) =>
    `Deal #${deal} cannot be won, so I have not posted the challenge. If you post it anyway, whoever joins the most cards wins.`,
  below: 'The challenge is below.',
  postInHome: ({ channel }: { channel: string }) =>
    `This server plays Scorpion in ${channel}, so nobody would see a challenge here. Post it there.`,
  postedAlready: 'That challenge has been posted already.',
  postedIn: ({ channel }: { channel: string }) => `That challenge has been posted already, in ${channel}.`,
  /** It follows a challenge's post in the bot's own DM. */
  sendCode:
    'Copy that post and send it to a friend, who can play it with its code. Once they finish, I will tell you the next time you use a command.',

  unknownCode: 'I cannot find a challenge with that code. Check it for a typo, or paste the whole post.',
  /** Where the player's name will show, by where the challenge was posted. */
  shownIn: {
    here: ({ name }: Name) =>
      `If you play, your avatar and the name **${name}** will show on the post here, and to everyone who plays it.`,
    server: ({ name }: Name) =>
      `If you play, your avatar and the name **${name}** will show in the server where it was posted, and to everyone who plays it.`,
    dm: ({ name }: Name) =>
      `If you play, your avatar and the name **${name}** will show in the DM where it was posted, and to everyone who plays it.`,
  },
  handicaps: {
    repeat:
      'You have seen this deal before, so a win would rank behind everyone who wins first time without a hint.',
    erased: 'You played this deal before you erased your data, so this game would not be in the standings.',
    removed:
      'An admin of the challenge’s server has removed you from its standings, so this game would not count.',
    voided: 'An admin of the challenge’s server voided your win on this deal, so this game would not count.',
  },

  finished: ({ name, result }: Name & { result: NamedResult }) => `🏁 **${name}** ${deed(result)}.`,
  rank: ({ rank, of }: { rank: number; of: number }) => `That is ${placeOf(rank, of)}.`,
  beat: ({ one, other }: Pair) => `🏆 **${one}** beat **${other}**!`,
  tied: ({ one, other }: Pair) => `🤝 **${one}** and **${other}** tied.`,
  /** The name is that of the one player who finished, if one did. */
  timedOut: ({ name }: Partial<Name>) =>
    name === undefined
      ? '⏰ Time ran out, and nobody finished the duel.'
      : `⏰ Time ran out, and only **${name}** finished the duel.`,
  yourRank: ({ rank, of }: { rank: number; of: number }) => `You came ${placeOf(rank, of)}.`,
  resultGone: 'This result no longer counts.',
  askWho: 'Who do you want to challenge on this deal?',
  pickFriend: 'Pick a friend',
  yoursToPlay: 'Your challenge is posted. Play the deal yourself whenever you like.',
  yourTurn: ({ mention }: Mention) => `Your turn, ${mention}.`,
  news: ({ title }: { title: string }) => `📬 There is news of a challenge (${title}):`,
  rematchOffered: ({ name }: Partial<Name>) => `📬 ${challenger(name)} wants a rematch!`,
  podium: ({ name }: Partial<Name>) =>
    name === undefined ? '🏁 A tournament has closed.' : `🏁 **${name}**’s tournament has closed.`,
  nobodyFinished: 'Nobody finished it.',
  played: ({ count }: Count) => `${players(count)} took part. Reviews are open now.`,

  buttons: {
    accept: 'Accept',
    play: 'Play',
    everyone: 'Everyone',
    rematch: 'Rematch',
    postAnyway: 'Post anyway',
    playAnyway: 'Play anyway',
  },
};
