// What an ending or a hint costs: as a warning before it, and as the record after it.
import type { Count, Level } from '../values.ts';
import { days, list, moves, plural } from './format.ts';

/** `server` is left out where it is the same as `overall`. `away`: the game began in another server. */
type WinStreaks = { readonly server?: number; readonly overall: number; readonly away: boolean };

function winStreak({ server, overall, away }: WinStreaks): string {
  if (server === undefined) return `your win streak of ${overall}`;
  const where = away ? 'in the server where it began' : 'in this server';
  const both = [server > 0 ? `${server} ${where}` : '', overall > 0 ? `${overall} overall` : ''];
  return `your win streak of ${list(both.filter(Boolean))}`;
}

const challenges = (count: number): string =>
  plural(count, { one: 'the challenge', other: `${count} challenges` });

export const stakes = {
  askToGiveUp: '**Give up this game for good?**',
  askToReplace: ({ title, count }: Count & { title: string }) =>
    `You have a game open here: ${title}, ${moves(count)} in. **Give it up for a new deal?**`,
  asGoodAsWon: '🏆 **This game is as good as won. Tap Finish to play the last moves.**',
  loss: {
    yes: 'It counts as a loss.',
    no: 'It does not count as a loss.',
    'if-winnable': 'It counts as a loss if the deal can be won.',
  },
  onlyTry: 'It counts as your one try at this daily.',
  turn: {
    before: ({ level }: Level) => `You will get no ${level} points today.`,
    after: ({ level }: Level) => `You get no ${level} points today.`,
  },
  result: ({ count }: Count) => `It counts as your result in ${challenges(count)}.`,

  winStreak: {
    before: (streaks: WinStreaks) => `It ends ${winStreak(streaks)}.`,
    after: (streaks: WinStreaks) => `It ended ${winStreak(streaks)}.`,
    hint: (streaks: WinStreaks) => `It costs you ${winStreak(streaks)}.`,
  },
  dailyStreak: {
    before: ({ count }: Count) => `It ends your daily streak of ${days(count)}.`,
    after: ({ count }: Count) => `It ended your daily streak of ${days(count)}.`,
    hint: ({ count }: Count) => `It costs you your daily streak of ${days(count)}.`,
  },

  askForHint: '**Take a hint?** It costs this game’s stars.',
  unranks: 'It makes this game unranked.',
  behindInDaily: 'In this daily, you will rank behind everyone who wins without one.',
  behindInChallenges: ({ count }: Count) =>
    `In ${challenges(count)}, you will rank behind everyone who wins without one.`,
};
