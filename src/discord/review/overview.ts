// The page that a review opens on: the whole game as a chart, and the lesson that matters most.
import type { Analysis, Loss, ReviewView, Turn } from '../../play/index.ts';
import type { Chart, ChartMark } from '../../render/chart.ts';
import { caption, illustrated } from '../board/picture.ts';
import { menuId } from '../transport/custom-id.ts';
import { buttonRows, type ControlRow, menuRow, type Post } from '../transport/post.ts';
import { dotted, lines, listOf, moveLabel, moveWords, plural, resultOf } from '../words.ts';
import { goButton, lessonButtons, reviewHeading } from './navigation.ts';
import { callWords, oddsWords, whyWords } from './reasons.ts';

const MARKS: Partial<Record<Turn['call'], ChartMark>> = {
  mistake: 'mistake',
  'bad-luck': 'bad-luck',
  lucky: 'good-luck',
};

const chartOf = ({ analysis, progress, game }: ReviewView): Chart => ({
  skill: analysis.skill,
  won: game.status === 'won',
  points: analysis.journey.map(({ call, verdict, rewound = false }, index) => ({
    joined: progress[index] ?? 0,
    winnable: verdict !== 'unwinnable',
    rewound,
    mark: MARKS[call],
  })),
});

const MOVES_LISTED = 8;

/** A move's number, which a rewind can give to several. */
const numberOf = (journey: readonly Turn[], { cursor, line }: Turn | Loss): string =>
  journey.at(-1)?.line ? `${cursor + 1} (try ${line + 1})` : String(cursor + 1);

function chartWords({ analysis: { journey }, game }: ReviewView): string {
  const at = (label: string, isOne: (turn: Turn) => unknown): string | false => {
    const moves = journey.filter(isOne).map((turn) => numberOf(journey, turn));
    const listed = moves.length > MOVES_LISTED ? [...moves.slice(0, MOVES_LISTED), 'more'] : moves;
    return moves.length > 0 && `${label}: ${moves.length > 1 ? 'moves' : 'move'} ${listOf(listed)}.`;
  };
  return lines(
    `${plural(journey.length, 'move')} in all, and ${resultOf(game)}.`,
    at('Mistakes', ({ call }) => call === 'mistake'),
    at('Bad luck', ({ call }) => call === 'bad-luck'),
    at('Good luck', ({ call }) => call === 'lucky'),
    at('Rewound to', ({ rewound }) => rewound),
  );
}

function findingOf({ opening, ending, finish, journey }: Analysis): string {
  if (opening === 'unwinnable') return 'This deal could not be won from the start. No move lost it.';
  if (finish?.[0]) return `The game could still be won when it ended, by ${moveWords(finish[0])}.`;
  if (ending !== 'winnable') return 'The solver could not tell where, or whether, this game was lost.';
  const risks = journey.filter(({ call }) => call === 'lucky').length;
  return risks > 0
    ? `Every move kept the win, though ${plural(risks, 'move')} took a needless risk.`
    : 'Every move kept the win.';
}

function lossMenu({ analysis: { losses, journey }, game, spot }: ReviewView): ControlRow[] {
  const options = losses.map((loss, index) => ({
    label: `Move ${numberOf(journey, loss)}: ${moveLabel(loss.move)}`,
    description: loss.call === 'mistake' ? 'A mistake' : 'Bad luck',
    value: String(index),
    default: index === spot.loss,
  }));
  return options.length > 1 ? [menuRow('Losing moves', menuId('lessonOf', game), options)] : [];
}

export function overviewPost(review: ReviewView): Post {
  const { analysis, preferences, spot } = review;
  const { skill, losses, ending } = analysis;
  const loss = losses[spot.loss];
  const wasTakenBack = ending === 'winnable' || spot.loss < losses.length - 1;
  const story = loss
    ? lines(
        callWords(loss),
        oddsWords(loss),
        whyWords(loss),
        (wasTakenBack || losses.length > 1) &&
          `-# ${dotted(wasTakenBack && 'That line was taken back', losses.length > 1 && `${losses.length} losing moves in all`)}`,
        analysis.finish && findingOf(analysis),
      )
    : findingOf(analysis);
  const score =
    skill === null
      ? 'No skill score: there was no real choice.'
      : `Skill **${skill}** of 100, with luck left out.`;
  const picture = { chart: chartOf(review), theme: preferences, words: chartWords(review) };
  return {
    ...illustrated(lines(reviewHeading(review), score), picture, preferences),
    ...caption(
      lines(
        story,
        review.keptOnly && `-# Of the lines taken back, only the first ${review.keptOnly} are kept.`,
      ),
      loss ? 'loss' : 'plain',
    ),
    rows: [
      ...lossMenu(review),
      ...buttonRows(...lessonButtons(review)),
      ...buttonRows(
        analysis.journey.length > 0 && goButton(review, 'game', 'Step through', { track: 'game', step: 0 }),
        analysis.finish && goButton(review, 'finish', 'How to finish', { track: 'finish', step: 0 }, 'good'),
      ),
    ],
    private: true,
  };
}
