import type { Words } from '../../words/index.ts';
import { todayButton } from '../message/buttons.ts';
import { buttonId } from '../message/custom-id.ts';
import { button, buttonRows, type Post } from '../message/post.ts';

const PAGES = ['rules', 'controls', 'strategy', 'stars'] as const;

/** Pages count from 1, since a Help button with page 0 asks for the first page in a new message. */
export function helpPost(words: Words, number: number): Post {
  const shown = PAGES[number - 1] ?? 'rules';
  const tabs = PAGES.map((page, index) =>
    button(words.help[page].tab, buttonId('help', { page: index + 1 }), 'plain', page !== shown),
  );
  const lesson = button(words.lesson.start, buttonId('learnStep', { step: 'join' }), 'good');
  return {
    content: words.help[shown].text,
    // Only the rules have a second row of buttons. The other pages are longer, and need that room on a phone.
    rows: [
      ...buttonRows(...tabs),
      ...(shown === 'rules' ? buttonRows(lesson, todayButton(words, 'main')) : []),
    ],
    private: true,
  };
}
