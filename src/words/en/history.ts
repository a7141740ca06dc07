import type { Count } from '../values.ts';
import { games } from './format.ts';

export const history = {
  title: 'Your games',
  count: ({ count }: Count) => games(count),
  practice: 'Practice',
  skill: ({ skill }: { skill: number }) => `skill ${skill}`,
  review: 'Review a game',
  replay: 'Replay a deal, unranked',
  missed: 'Play a daily that you missed, unranked',
};
