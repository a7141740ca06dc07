// What several features say.

import type { Count, Day } from '../values.ts';
import { counted, date, moves, number, rewinds } from './format.ts';

export const common = {
  start: 'Start a game',
  playDaily: 'Play today’s daily',
  cancel: 'Cancel',
  back: 'Back',
  previous: 'Previous',
  next: 'Next',
  review: 'Review',
  share: 'Share',
  standings: 'Standings',
  nothingChanged: 'Nothing has changed.',
  noGames: 'No finished games yet.',
  unnamed: 'Unnamed player',
  page: ({ page, pages }: { page: number; pages: number }) => `Page ${number(page)} of ${number(pages)}`,
  moves: ({ count }: Count) => moves(count),
  rewinds: ({ count }: Count) => rewinds(count),
  stars: ({ count }: Count) => counted(count, { one: 'star', other: 'stars' }),
  keptInHome: ({ channel }: { channel: string }) =>
    `Only you can see this, since this server plays Scorpion in ${channel}.`,

  titles: {
    deal: ({ deal }: { deal: string }) => `Deal #${deal}`,
    daily: ({ day }: Day) => `Daily ${date(day)}`,
    ranked: 'Ranked deal',
    tournament: 'Tournament',
    duel: 'Duel',
  },
  grades: { easy: 'Easy', medium: 'Medium', hard: 'Hard', any: 'Any' },
};
