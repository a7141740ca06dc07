import type { Count, Day, When } from '../values.ts';
import { dayAndMonth, days, number, weekday } from './format.ts';

type Role = { readonly role: string };

export const daily = {
  // The standings of one day.
  removed: 'An admin has taken you off this server’s standings.',
  erased: 'It is not in the standings, since you had seen this deal before you erased your data.',
  ownStreak: ({ count }: Count) => `☀️ Your daily streak: ${days(count)}`,
  serversStreak: ({ count }: Count) => `This server’s: ${days(count)}`,
  next: ({ when }: When) => `The next daily comes ${when}.`,
  inDm: 'Run `/scorpion daily` in a server to join its standings.',
  earlier: 'Earlier day',
  later: 'Later day',

  post: {
    title: ({ day }: Day) => `🦂 ${weekday(day)}’s Scorpion`,
    terms: ({ day, when }: Day & When) =>
      `**${dayAndMonth(day)}.** One deal and one try for everyone, until ${when}.`,
    noStreak: '🔥 One win without hints starts this server’s streak.',
    streakKept: ({ count }: Count) => `🔥 Server streak: **${days(count)}**. Safe for today!`,
    streakAtRisk: ({ count }: Count) => `🔥 Server streak: **${days(count)}**. Who will keep it alive?`,
    week: '🏆 Last week’s podium',
    champion: ({ role }: Role) => `First place wears ${role} this week.`,
    yesterday: ({ count }: Count) => `Yesterday · ${number(count)} played`,
    nobodyWon: 'Nobody won it.',
    today: 'Today',
    nobodyYet: 'Nobody has played yet. Be the first!',
    play: 'Play',
    review: 'Review yesterday',
    ping: '🔔 Ping me',
  },

  ping: {
    none: 'This server has no ping role now.',
    joined: ({ role }: Role) => `🔔 You have ${role}, and each day’s post will ping you. Tap again to stop.`,
    left: '🔕 The day’s post will no longer ping you.',
    unavailable: 'Discord did not answer. Try again in a moment.',
    refused:
      'I cannot change that role, so nothing has changed. An admin will be told why at their next command.',
  },
};
