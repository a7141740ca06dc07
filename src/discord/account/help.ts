import { type Preferences, SAMPLE } from '../../play/index.ts';
import type { Scene } from '../../render/scene.ts';
import { cardText } from '../../render/words.ts';
import { illustrated } from '../board/picture.ts';
import { startButton } from '../buttons.ts';
import { buttonId } from '../transport/custom-id.ts';
import { button, buttonRows, type Post } from '../transport/post.ts';
import { lines } from '../words.ts';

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
      '- Nothing goes on an **Ace**.',
      '- Only a **King** goes to an empty column.',
      '- An uncovered face-down card turns up.',
      '- Once a game, deal the **reserve**: a card each on columns 1, 2 and 3.',
      `Here ${cardText('5H')} moves onto ${cardText('6H')}, and carries three cards:`,
    ),
    scene: { view: SAMPLE, focus: { kind: 'picked', moves: [{ card: '5H', to: 2 }] } },
  },
  {
    tab: 'Controls',
    text: lines(
      '## Controls',
      `- Each card that can move has a button: **${cardText('9S')} → 4** plays it to column 4. The two menus show you the move first.`,
      '- **Sure moves** and **Finish** never cost you a win. **Play without dealing** only saves taps: dealing first may be better.',
      '- **Undo** is unlimited. **More** rewinds, restarts, gives up, or moves the board down the chat.',
      '- **Hint** marks a move that still wins. If none does, **Rescue** goes back to where one did.',
      '- **Review** tells skill from luck in an ended game, and shows why a move lost.',
      '- A yellow card with ▶ can move. In a tall column, a grey band stands for cards already in order.',
      '`/scorpion resume` brings your game back, and `/scorpion settings` changes how it looks.',
    ),
  },
  {
    tab: 'Strategy',
    text: lines(
      '## Strategy',
      '- A card laid on its parent stays there for good. Before you move, see what its load will cover.',
      '- Dig for the face-down cards first.',
      `- Beware of knots. If ${cardText('7C')} lies on top of ${cardText('6C')} in one column, the six is stuck until the seven, or a card between them, moves away.`,
      '- An Ace at the end of a column shuts it.',
      '- An empty column is precious. Give it to the King that frees the most.',
      '- The usual advice is to hold the reserve until you are stuck. It has exceptions: many hard deals need it dealt sooner.',
      '-# Only one shuffle in eight can be won, so I deal winnable games unless you ask for `any` or a number. A **Fair** one is won by taking the best odds, with no luck.',
    ),
  },
  {
    tab: 'Compete',
    text: lines(
      '## Compete',
      '- A game is **ranked** when I picked the deal, you have not met it before, and you take no hint. Its number shows when it ends.',
      '- A **rewind** is one series of undos, one jump back or one restart. Standings go by hints, then rewinds, then time. A pause counts two minutes at most.',
      '- `/scorpion daily`: one deal a day, the same for all.',
      '- `/scorpion challenge`: a duel, or a tournament.',
      '- `/scorpion leaderboard`, `stats` and `history`: who is ahead, and how you are doing.',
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
    ...(scene ? illustrated(text, { scene, theme: preferences }, preferences) : { content: text }),
    rows: buttonRows(...tabs, startButton()),
    private: true,
  };
}
