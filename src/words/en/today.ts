// The home screen, with the day's games.
import type { Count, When } from '../values.ts';
import { placeOf, points } from './format.ts';

export const today = {
  title: 'Today',
  /** Each is on a tile and on a button. The last three share one line on a phone. */
  names: { daily: 'Daily', puzzles: 'Puzzles', easy: 'Easy', medium: 'Medium', hard: 'Hard' },
  /** The button for the next game, after a win or the lesson. */
  next: {
    daily: 'Today’s daily',
    puzzles: 'Today’s puzzles',
    easy: 'Next: Easy',
    medium: 'Next: Medium',
    hard: 'Next: Hard',
  },
  /** These three go under a name on a tile, which holds about 16 letters. */
  states: { open: 'To play', 'under-way': 'Under way', won: 'Won', 'given-up': 'Given up' },
  upTo: ({ count }: Count) => `Up to ${points(count)}`,
  solved: ({ count, of }: Count & { of: number }) => `${count} of ${of} solved`,
  /** It follows the points of this week. */
  rank: ({ rank, of }: { rank: number; of: number }) => `${placeOf(rank, of)}`,
  pick: '**Pick one of today’s games.**',
  allPlayed: '🎉 **That’s all of today’s games.** More deals still earn stars.',
  dailyElsewhere: ({ button }: { button: string }) =>
    `You began the daily elsewhere. Tap **${button}** to count it here too.`,
  newGames: ({ when }: When) => `New games at ${when}`,
};
