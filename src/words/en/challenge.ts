import type { Count, Name, When } from '../values.ts';
import { counted, number } from './format.ts';
import { deed, type NamedResult } from './results.ts';

type Deal = { readonly deal: string };
type Mention = { readonly mention: string };

/** A player who has erased their data has no name. */
const challenger = (name?: string): string => (name === undefined ? 'A player' : `**${name}**`);

export const challenge = {
  toFriend: ({ name, mention }: Partial<Name & Mention>) =>
    `⚔️ ${challenger(name)} challenges ${mention ?? 'a friend'}!`,
  toAll: ({ name }: Partial<Name>) => `⚔️ ${challenger(name)} challenges all comers!`,
  fair: ({ grade }: { grade: string }) => `${grade}, and fair: it can be won with no luck.`,
  winnable: ({ grade }: { grade: string }) => `${grade}, and proved winnable.`,
  unwinnable: 'This deal cannot be won: join the most cards in suit, then give up.',
  undecided: 'This deal may not be winnable: join the most cards in suit, then give up.',
  chosen: 'Its challenger chose the deal, and so may know it.',
  closed: ({ when }: When) => `Closed ${when}.`,
  closes: ({ when }: When) => `Closes ${when}. The deal’s number and reviews wait until then.`,
  rules:
    'Accept to play it in private. Wins on a first try with no hint rank first, then fewer rewinds, then time.',
  playAnywhere: ({ deal }: Deal) => `Or play it anywhere: \`/scorpion play deal:${deal}\``,
  headToHead: (score: { one: string; other: string; wins: number; losses: number }) =>
    `Head to head: ${score.one} **${score.wins}–${score.losses}** ${score.other}`,
  ties: ({ count }: Count) => counted(count, { one: 'tie', other: 'ties' }),

  askToPost: ({ deal }: Deal) =>
    `Deal #${deal} cannot be won, so I have not posted the challenge. On it, players would be ranked by the cards that they join in suit.`,
  below: 'The challenge is below.',
  postInHome: ({ channel }: { channel: string }) =>
    `This server keeps the game in ${channel}, so nobody would see a challenge here. Post it there.`,
  rematchPosted: 'That rematch has been posted already. Accept it here or on its card.',
  seenBefore: {
    repeat: 'You have played this deal before, so a win would rank behind every first try with no hint.',
    erased: 'You played this deal before you erased your data, so this game would not be in the standings.',
  },

  hasClosed: 'This tournament has closed.',
  finished: ({ name, result, title }: Name & { result: NamedResult; title: string }) =>
    `🏁 **${name}** ${deed(result)} on ${title}.`,
  place: ({ rank, of }: { rank: number; of: number }) => `Place ${rank} of ${of}.`,
  yourTurn: ({ mention }: Mention) => `Your turn, ${mention}.`,
  podium: ({ name }: Partial<Name>) =>
    name === undefined ? '🏁 A tournament has closed.' : `🏁 **${name}**’s tournament has closed.`,
  nobodyFinished: 'Nobody finished it.',
  played: ({ count }: Count) => `${number(count)} played. Reviews are open now.`,

  buttons: { accept: 'Accept', rematch: 'Rematch', postAnyway: 'Post anyway', playAnyway: 'Play anyway' },
};
