import type { Journey } from '../../play/index.ts';
import { placingWords } from '../board/stakes.ts';
import { dailyButton } from '../buttons.ts';
import { safeName } from '../transport/names.ts';
import { buttonRows, chunks, type Post } from '../transport/post.ts';
import { dailyResult, dotted, lines, titleOf } from '../words.ts';

type Turns = Journey['turns'];

/** A square stands for several moves, so that it cannot point at the move to beware of. */
const FEWEST_MOVES_A_SQUARE = 5;
const MOST_SQUARES = 20;

/** In the order that they win a square. */
const SQUARES = [
  { emoji: '🟥', meaning: 'mistake', fits: (turn) => turn.call === 'mistake' },
  { emoji: '🟧', meaning: 'bad luck', fits: (turn) => turn.call === 'bad-luck' },
  { emoji: '🍀', meaning: 'lucky', fits: (turn) => turn.call === 'lucky' },
  { emoji: '⬛', meaning: 'lost', fits: (turn) => turn.call === 'already-lost' },
  { emoji: '🟩', meaning: 'chose well', fits: (turn) => turn.hadChoice },
  { emoji: '🟦', meaning: 'plain sailing', fits: () => true },
] as const satisfies { emoji: string; meaning: string; fits: (turn: Turns[number]) => boolean }[];

function trailOf(turns: Turns): string {
  const size = Math.max(FEWEST_MOVES_A_SQUARE, Math.ceil(turns.length / MOST_SQUARES));
  const starts = turns.flatMap(({ rewound }, index) => (index === 0 || rewound ? index : []));
  const attempts = starts.map((start, index) => turns.slice(start, starts[index + 1]));
  const square = (some: Turns): string => SQUARES.find(({ fits }) => some.some(fits))?.emoji ?? '';
  return attempts.map((attempt) => chunks(attempt, size).map(square).join('')).join('⏪');
}

/** Tells how it went, and nothing of the deal. */
export function sharePost({ game, skill, turns }: Journey): Post {
  const { outcome, daily } = game;
  const trail = trailOf(turns);
  const legend = SQUARES.filter(({ emoji }) => trail.includes(emoji)).map(
    ({ emoji, meaning }) => `${emoji} ${meaning}`,
  );
  return {
    content: lines(
      `🦂 **Scorpion** · ${titleOf(game.title)}`,
      trail + (game.status === 'won' ? '🏆' : '🏳️'),
      `**${safeName(game.viewer.name)}** ${dailyResult(game, daily?.isLate)}.`,
      dotted(
        skill !== null && `Skill ${skill}`,
        outcome?.placing && placingWords(outcome.placing),
        outcome && outcome.dailyStreak > 1 && `☀️ ${outcome.dailyStreak} days in a row`,
      ),
      legend.length > 0 && `-# ${dotted(...legend, trail.includes('⏪') && '⏪ rewind')}`,
    ),
    rows: buttonRows(daily && dailyButton()),
    needsAudience: true,
  };
}
