import { type Preferences, SAMPLE } from '../../play/index.ts';
import type { Scene } from '../../render/scene.ts';
import type { Words } from '../../words/index.ts';
import { startButton } from '../message/buttons.ts';
import { buttonId } from '../message/custom-id.ts';
import { boardPicture, illustrated } from '../message/picture.ts';
import { button, buttonRows, type Post } from '../message/post.ts';

const PAGES = ['rules', 'controls', 'strategy', 'compete'] as const;

/** The move that the rules speak of. */
const EXAMPLE: Scene = { view: SAMPLE, focus: { kind: 'picked', moves: [{ card: '5H', to: 2 }] } };

/** Pages count from 1 in a control, where 0 asks for a new message. */
export function helpPost(words: Words, number: number, preferences: Preferences): Post {
  const shown = PAGES[number - 1] ?? 'rules';
  const { text } = words.help[shown];
  const tabs = PAGES.map((page, index) =>
    button(words.help[page].tab, buttonId('help', { page: index + 1 }), 'plain', page !== shown),
  );
  return {
    ...(shown === 'rules'
      ? illustrated(text, boardPicture(words, EXAMPLE, preferences), preferences)
      : { content: text }),
    rows: buttonRows(...tabs, startButton(words)),
    private: true,
  };
}
