import type { Count, Traps } from '../values.ts';
import { games } from './format.ts';

export const history = {
  title: 'Your games',
  count: ({ count }: Count) => games(count),
  practice: 'Practice',
  traps: ({ avoided, met }: Traps) => `🪤 avoided ${avoided} of ${met}`,
  review: 'Review a game',
  share: 'Share a result',
  unfinished: 'Unfinished: you can play on',
  playOn: 'Play on, or replay a deal, unranked',
  replay: 'Replay a deal, unranked',
  missed: 'Play a daily that you missed, unranked',
};
