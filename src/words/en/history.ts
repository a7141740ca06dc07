import type { Traps } from '../values.ts';

export const history = {
  title: 'Your games',
  practice: 'Practice',
  traps: ({ avoided, met }: Traps) => `🪤 avoided ${avoided} of ${met}`,
  review: 'Review a game',
  share: 'Share a result',
  unfinished: 'Unfinished: you can play on',
  playOn: 'Play on, or replay a deal, unranked',
  replay: 'Replay a deal, unranked',
  missed: 'Play a daily that you missed, unranked',
};
