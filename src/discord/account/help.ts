import type { Words } from '../../words/index.ts';
import { todayButton } from '../message/buttons.ts';
import { buttonId } from '../message/custom-id.ts';
import { button, buttonRows, type Post } from '../message/post.ts';

const PAGES = ['rules', 'controls', 'strategy', 'stars'] as const;

/** Pages count from 1 in a control, where 0 asks for a new message. */
export function helpPost(words: Words, number: number): Post {
  const shown = PAGES[number - 1] ?? 'rules';
  const tabs = PAGES.map((page, index) =>
    button(words.help[page].tab, buttonId('help', { page: index + 1 }), 'plain', page !== shown),
  );
  const lesson = button(words.lesson.start, buttonId('learnStep', { step: 'join' }), 'good');
  return {
    content: words.help[shown].text,
    // The longer pages need the room of the second row on a phone.
    rows: [
      ...buttonRows(...tabs),
      ...(shown === 'rules' ? buttonRows(lesson, todayButton(words, 'main')) : []),
    ],
    private: true,
  };
}
