import { PREFERENCES, type Preferences, SAMPLE } from '../../play/index.ts';
import { illustrated } from '../board/picture.ts';
import { buttonId } from '../transport/custom-id.ts';
import { button, buttonRows, chunks, type Post } from '../transport/post.ts';
import { lines } from '../words.ts';

const SETTINGS: Record<keyof Preferences, { label: string; effect: string }> = {
  fourColour: { label: 'Four-colour deck', effect: 'each suit has a colour of its own.' },
  highContrast: { label: 'High contrast', effect: 'plain, bright cards on a black table.' },
  privateGames: { label: 'Private games', effect: 'only you see your new games.' },
  textBoard: { label: 'Board as text', effect: 'words in place of the picture.' },
  compact: { label: 'Compact', effect: 'buttons alone, without the two menus.' },
  autoPlay: {
    label: 'Auto-play',
    effect: 'sure moves play themselves, and Undo takes them back with yours.',
  },
};

export function settingsPost(preferences: Preferences): Post {
  const content = lines(
    '**Your settings** apply in every server and DM. Tap one to switch it.',
    ...Object.values(SETTINGS).map(({ label, effect }) => `- **${label}:** ${effect}`),
    'A sample board:',
  );
  const switches = PREFERENCES.map((name) => {
    const on = preferences[name];
    return button(
      `${SETTINGS[name].label}: ${on ? 'on' : 'off'}`,
      buttonId('setting', { name, on: !on }),
      on ? 'good' : 'plain',
    );
  });
  return {
    ...illustrated(content, { scene: { view: SAMPLE }, theme: preferences }, preferences),
    rows: chunks(switches, 2).flatMap((pair) => buttonRows(...pair)),
    private: true,
  };
}
