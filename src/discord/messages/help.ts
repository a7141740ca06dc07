import { openingOf } from '../../engine/deal.ts';
import { mask } from '../../engine/position.ts';
import type { Preferences } from '../../play/records.ts';
import type { Scene } from '../../render/scene.ts';
import { buttonId } from '../transport/custom-id.ts';
import { button, buttonRows, type Post } from '../transport/post.ts';
import { withBoard } from './picture.ts';
import { startButton } from './refusals.ts';
import { lines } from './words.ts';

interface Page {
  readonly tab: string;
  readonly text: string;
  readonly scene?: Scene;
}

const PAGES: readonly Page[] = [
  {
    tab: 'Rules',
    text: lines(
      '## How to play Scorpion',
      'Build each suit down from King to Ace. A finished run lifts off; four of them win.',
      '- Move **any face-up card** onto the next higher card of its suit, if that one is uncovered in another column. All cards on top come along.',
      '- Only a **King** goes to an empty column.',
      '- An uncovered face-down card turns up.',
      '- Once a game, deal the **reserve**: a card each on columns 1, 2 and 3.',
      'Here 5♥ moves onto 6♥, and carries three cards:',
    ),
    scene: { view: mask(openingOf('5')), focus: { kind: 'picked', moves: [{ card: '5H', to: 2 }] } },
  },
  {
    tab: 'Controls',
    text: lines(
      '## Controls',
      '- Each card that can move has a button: **9♠ → 4** plays 9♠ to column 4. The two menus show you the move first.',
      '- **Forced moves** and **Finish** play on while there is nothing to decide.',
      '- **Undo** is unlimited. **More** rewinds to any move, restarts, gives up, or moves the board to the bottom of the chat.',
      '- **Hint** marks a move that still wins. If none does, **Rescue** goes back to where one did.',
      '- **Review** shows the move that lost an ended game.',
      '- A yellow card with ▶ can move. In a tall column, a grey band such as **Q to 3 ♦** stands for cards already in order.',
      'Games are saved for good: `/scorpion resume` brings yours back, and `/scorpion settings` changes how it looks.',
    ),
  },
  {
    tab: 'Strategy',
    text: lines(
      '## Strategy',
      '- A card laid on its parent stays there for good. Before you move, see what its load will cover.',
      '- Dig for the face-down cards first.',
      '- Beware of knots. If 7♣ lies on top of 6♣ in one column, 6♣ is stuck until 7♣, or a card between them, moves away.',
      '- An Ace at the end of a column shuts it: nothing goes on an Ace.',
      '- An empty column is precious. Give it to the King that frees the most.',
      '- The usual advice is to hold the reserve until you are stuck. It has exceptions: many hard deals need it dealt sooner.',
      '-# Only about one shuffle in eight can be won, so I deal proved-winnable games unless you ask for `any` or a number.',
    ),
  },
  {
    tab: 'Compete',
    text: lines(
      '## Compete',
      '- A game is **ranked** when I picked the deal, you have not met it before, and you take no hint. Undo keeps it ranked.',
      '- A **rewind** is one series of undos, one jump back or one restart. Standings go by hints, then rewinds, then time. A pause counts two minutes at most.',
      '- `/scorpion daily`: one deal a day, the same for all.',
      '- `/scorpion challenge`: race a friend on one deal.',
      '- `/scorpion leaderboard` and `/scorpion stats`: who is ahead.',
      '### Your data',
      'I store your Discord id, display names, settings, games and challenges, and the ids of the servers that you play in. I cannot read your messages. `/scorpion forget` erases your data.',
    ),
  },
];

/** Pages count from 1 in a control, where 0 asks for a new message. */
export function helpPost(number: number, preferences: Preferences): Post {
  const shown = PAGES[number - 1] ?? PAGES[0];
  const { text = '', scene } = shown ?? {};
  const tabs = PAGES.map((page, index) =>
    button(page.tab, buttonId('help', { page: index + 1 }), 'plain', page !== shown),
  );
  return {
    ...(scene ? withBoard(text, scene, preferences) : { content: text }),
    rows: buttonRows(...tabs, startButton()),
    private: true,
  };
}
