import type { Cards, Count, Day } from '../values.ts';
import { dayAndMonth, days, list, number, players, weekday } from './format.ts';

type Role = { readonly role: string };

export const daily = {
  coming: 'Finding today’s deal. It will appear here in a moment.',

  notHereYet: ({ button }: { button: string }) =>
    `You started this daily elsewhere. Tap **${button}** to be on this list too.`,
  joinHere: 'Join here',
  playedElsewhere: 'You played it elsewhere, so you are not on this list.',
  // The standings of one day.
  removed: 'An admin has taken you off this server’s standings.',
  voided: 'An admin has voided this win here, so it is not in the standings.',
  erased: 'It is not in the standings, since you had seen this deal before you erased your data.',
  ownStreak: ({ count }: Count) => `☀️ Your daily streak: ${days(count)}`,
  serversStreak: ({ count }: Count) => `Server streak: ${days(count)}`,
  inDm: 'Run `/scorpion daily` in a server to join its standings.',
  earlier: 'Earlier day',
  later: 'Later day',

  /** Each entry should fit one line of a phone, some 38 letters. */
  post: {
    title: ({ day }: Day) => `**${weekday(day)}’s Scorpion**`,
    pastTitle: ({ day }: Day) => `**Scorpion of ${dayAndMonth(day)}**`,
    streak: ({ count }: Count) => `🔥 Server streak: ${days(count)}`,
    streakAtRisk: ({ count }: Count) => `🔥 Server streak: ${days(count)}. Keep it alive!`,
    champions: ({ mentions }: { mentions: readonly string[] }) => `👑 ${list(mentions)} won the week!`,
    manyChampions: ({ count }: Count) => `👑 ${players(count)} won the week!`,
    played: ({ count }: Count) => `${number(count)} played`,
    play: 'Play',
    review: 'Review yesterday',
    ping: '🔔 Ping me',
  },

  /** The picture in that post. */
  poster: {
    date: ({ day }: Day) => `Daily Scorpion · ${dayAndMonth(day)}`,
    /** This stands for the cards in the text form and the alt text. */
    opening: ({ cards }: Cards) => `The last cards of the columns are ${list(cards)}.`,
    /** One of these three stands over a name, and has room for some 22 letters. */
    toBeat: 'To beat today',
    yesterdaysBest: 'Yesterday’s best',
    best: 'Best of the day',
    /** These take the name's place. */
    nobodyYet: 'Be the first to win!',
    nobodyWon: 'Nobody won',
  },

  ping: {
    none: 'This server no longer has a ping role.',
    joined: ({ role }: Role) =>
      `🔔 You now have ${role}, so each day’s post will ping you. Tap again to stop.`,
    left: '🔕 The day’s post will no longer ping you.',
    unavailable: 'Discord did not answer. Try again in a moment.',
    refused: 'I could not change that role for you. I will tell an admin why when they next use a command.',
  },
};
