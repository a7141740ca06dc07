import type { Journey } from '../../play/index.ts';
import type { Words } from '../../words/index.ts';
import { placingText } from '../board/outcome.ts';
import { dailyButton } from '../message/buttons.ts';
import { safeName } from '../message/names.ts';
import { buttonRows, chunks, type Post } from '../message/post.ts';
import { namedResult } from '../message/results.ts';
import { dotted, lines, smallPrint } from '../message/text.ts';
import { titleText } from '../message/titles.ts';

type Turns = Journey['turns'];

/** A square stands for several moves, so that it cannot point at the move to beware of. */
const FEWEST_MOVES_A_SQUARE = 5;
const MOST_SQUARES = 20;

/** In the order that they win a square. */
const SQUARES = [
  { emoji: '🟥', meaning: 'mistake', fits: (turn) => turn.call === 'mistake' },
  { emoji: '🟧', meaning: 'badLuck', fits: (turn) => turn.call === 'bad-luck' },
  { emoji: '🍀', meaning: 'lucky', fits: (turn) => turn.call === 'lucky' },
  { emoji: '⬛', meaning: 'lost', fits: (turn) => turn.call === 'already-lost' },
  { emoji: '🟩', meaning: 'choseWell', fits: (turn) => turn.hadChoice },
  { emoji: '🟦', meaning: 'plain', fits: () => true },
] as const satisfies { emoji: string; meaning: string; fits: (turn: Turns[number]) => boolean }[];

function trailOf(turns: Turns): string {
  const size = Math.max(FEWEST_MOVES_A_SQUARE, Math.ceil(turns.length / MOST_SQUARES));
  const starts = turns.flatMap(({ rewound }, index) => (index === 0 || rewound ? index : []));
  const attempts = starts.map((start, index) => turns.slice(start, starts[index + 1]));
  const square = (some: Turns): string => SQUARES.find(({ fits }) => some.some(fits))?.emoji ?? '';
  return attempts.map((attempt) => chunks(attempt, size).map(square).join('')).join('⏪');
}

/** Tells how it went, and nothing of the deal. */
export function sharePost(words: Words, { game, skill, turns }: Journey): Post {
  const said = words.review.share;
  const { outcome, daily } = game;
  const trail = trailOf(turns);
  const legend = SQUARES.filter(({ emoji }) => trail.includes(emoji)).map(
    ({ emoji, meaning }) => `${emoji} ${said.legend[meaning]}`,
  );
  return {
    content: lines(
      dotted(said.heading, titleText(words, game.title)),
      trail + (game.status === 'won' ? '🏆' : '🏳️'),
      words.results.theirs({
        name: safeName(words, game.viewer.name),
        result: namedResult(game, daily?.isLate),
      }),
      dotted(
        skill !== null && said.skill({ skill }),
        outcome?.placing && placingText(words, outcome.placing),
        outcome && outcome.dailyStreak > 1 && said.streak({ count: outcome.dailyStreak }),
      ),
      smallPrint(dotted(...legend, trail.includes('⏪') && `⏪ ${said.legend.rewind}`)),
    ),
    rows: buttonRows(daily && dailyButton(words)),
    needsAudience: true,
  };
}
