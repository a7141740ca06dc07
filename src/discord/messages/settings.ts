import { openingOf } from '../../engine/deal.ts';
import { mask } from '../../engine/position.ts';
import type { Preferences } from '../../play/records.ts';
import { buttonId } from '../transport/custom-id.ts';
import { button, buttonRows, note, type Post } from '../transport/post.ts';
import { withBoard } from './picture.ts';
import { lines } from './words.ts';

const SETTINGS: readonly { name: keyof Preferences; label: string; effect: string }[] = [
  { name: 'fourColour', label: 'Four-colour deck', effect: 'each suit has a colour of its own.' },
  { name: 'highContrast', label: 'High contrast', effect: 'plain, bright cards on a black table.' },
  { name: 'privateGames', label: 'Private games', effect: 'only you see your new games.' },
  { name: 'textBoard', label: 'Board as text', effect: 'words in place of the picture.' },
];

export function settingsPost(preferences: Preferences): Post {
  const content = lines(
    '**Your settings** apply in every server and DM. Tap one to switch it.',
    ...SETTINGS.map(({ label, effect }) => `- **${label}:** ${effect}`),
    'A sample board:',
  );
  const switches = SETTINGS.map(({ name, label }) => {
    const on = preferences[name];
    return button(
      `${label}: ${on ? 'on' : 'off'}`,
      buttonId('setting', { name, on: !on }),
      on ? 'good' : 'plain',
    );
  });
  return {
    ...withBoard(content, { view: mask(openingOf('5')) }, preferences),
    rows: [...buttonRows(...switches.slice(0, 2)), ...buttonRows(...switches.slice(2))],
    private: true,
  };
}

export const FORGET_QUESTION = note(
  lines(
    '**Erase everything about you?** Your games, wins, streaks, names and settings go, in every server. This cannot be undone.',
    'Two marks stay, under a hash of your id: that you have seen today’s daily, and any removal from a leaderboard by an admin. Messages already posted stay on Discord.',
  ),
  button('Erase everything', buttonId('forget', { agreed: true }), 'danger'),
  button('Keep my data', buttonId('forget', { agreed: false })),
);
