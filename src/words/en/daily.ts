import type { Count, Day } from '../values.ts';
import { dayAndMonth, days, list, number, players, weekday } from './format.ts';

type Role = { readonly role: string };

export const daily = {
  coming: 'Finding today’s deal. It will appear here in a moment.',

  notHereYet: ({ button }: { button: string }) =>
    `You began it elsewhere. **${button}** puts you on this list too.`,
  joinHere: 'Join here',
  playedElsewhere: 'You played it elsewhere, so it is not on this list.',
  // The standings of one day.
  removed: 'An admin has taken you off this server’s standings.',
  voided: 'An admin has voided this win here, so it is not in the standings.',
  erased: 'It is not in the standings, since you had seen this deal before you erased your data.',
  ownStreak: ({ count }: Count) => `☀️ Your daily streak: ${days(count)}`,
  serversStreak: ({ count }: Count) => `This server’s: ${days(count)}`,
  inDm: 'Run `/scorpion daily` in a server to join its standings.',
  earlier: 'Earlier day',
  later: 'Later day',

  /** Each entry should fit one line of a phone, some 38 letters. */
  post: {
    title: ({ day }: Day) => `**${weekday(day)}’s Scorpion**`,
    pastTitle: ({ day }: Day) => `**Scorpion of ${dayAndMonth(day)}**`,
    noStreak: '🔥 A win with no hints starts a streak here',
    streakKept: ({ count }: Count) => `🔥 Server streak: ${days(count)}, safe for today`,
    streakAtRisk: ({ count }: Count) => `🔥 Server streak: ${days(count)}. Keep it alive!`,
    nobodyYet: 'One deal for everyone. Be the first to play!',
    /** Names with their medals follow each of these five. */
    today: 'Today:',
    yesterday: 'Yesterday:',
    result: 'Result:',
    dayBefore: 'The day before:',
    week: 'Last week:',
    champions: ({ names, score }: { names: readonly string[]; score: string }) =>
      `👑 ${list(names)} won the week, with ${score}!`,
    manyChampions: ({ count, score }: Count & { score: string }) =>
      `👑 ${players(count)} won the week, with ${score} each!`,
    nobodyWon: 'nobody won',
    played: ({ count }: Count) => `${number(count)} played`,
    playing: ({ count }: Count) => `${number(count)} playing`,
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
