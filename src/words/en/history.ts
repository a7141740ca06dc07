import type { Count, Traps } from '../values.ts';
import { games } from './format.ts';

export const history = {
  title: 'Your games',
  count: ({ count }: Count) => games(count),
  practice: 'Practice',
  traps: ({ avoided, met }: Traps) => `🪤 avoided ${avoided} of ${met}`,
  review: 'Review a game',
  share: 'Share a result',
  replay: 'Replay a deal, unranked',
  missed: 'Play a daily that you missed, unranked',
};
