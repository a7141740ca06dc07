// The page that a review opens on: the whole game as a chart, and the move that mattered most.

import type { Analysis, Loss, ReviewView, Turn } from '../../play/index.ts';
import type { Chart, ChartMark } from '../../render/chart.ts';
import type { Words } from '../../words/index.ts';
import { menuId } from '../message/custom-id.ts';
import { moveLabel, namedMove } from '../message/moves.ts';
import { caption, chartPicture, illustrated } from '../message/picture.ts';
import { buttonRows, type ControlRow, menuRow, type Post } from '../message/post.ts';
import { namedResult } from '../message/results.ts';
import { dotted, lines, smallPrint } from '../message/text.ts';
import { lossText, oddsText, whyText } from './findings.ts';
import { goButton, lossButtons, reviewHeading } from './navigation.ts';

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
const numberOf = (words: Words, journey: readonly Turn[], { cursor, line }: Turn | Loss): string =>
  journey.at(-1)?.line ? words.review.turnOfTry({ turn: cursor + 1, attempt: line + 1 }) : String(cursor + 1);

function chartText(words: Words, { analysis: { journey }, game }: ReviewView): string {
  const { chart } = words.review;
  const at = (sentence: typeof chart.mistakes, isOne: (turn: Turn) => unknown): string | false => {
    const turns = journey.filter(isOne).map((turn) => numberOf(words, journey, turn));
    return (
      turns.length > 0 &&
      sentence({ turns: turns.slice(0, MOVES_LISTED), hasMore: turns.length > MOVES_LISTED })
    );
  };
  return lines(
    chart.summary({ count: journey.length, result: namedResult(game) }),
    at(chart.mistakes, ({ call }) => call === 'mistake'),
    at(chart.badLuck, ({ call }) => call === 'bad-luck'),
    at(chart.goodLuck, ({ call }) => call === 'lucky'),
    at(chart.rewinds, ({ rewound }) => rewound),
  );
}

function findingOf({ review }: Words, { opening, ending, finish, journey }: Analysis): string {
  if (opening === 'unwinnable') return review.hopeless;
  if (finish?.[0]) return review.stillWinnable({ move: namedMove(finish[0]) });
  if (ending !== 'winnable') return review.undecided;
  const count = journey.filter(({ call }) => call === 'lucky').length;
  return count > 0 ? review.risky({ count }) : review.flawless;
}

function lossMenu(words: Words, { analysis: { losses, journey }, game, spot }: ReviewView): ControlRow[] {
  const options = losses.map((loss, index) => ({
    label: words.review.lossOption({
      turn: numberOf(words, journey, loss),
      label: moveLabel(words, loss.move),
    }),
    description: words.review.lossKinds[loss.call],
    value: String(index),
    default: index === spot.loss,
  }));
  return options.length > 1 ? [menuRow(words.review.lossMenu, menuId('lessonOf', game), options)] : [];
}

export function overviewPost(words: Words, review: ReviewView): Post {
  const said = words.review;
  const { analysis, preferences, spot, keptOnly } = review;
  const { skill, losses, ending } = analysis;
  const loss = losses[spot.loss];
  const wasTakenBack = ending === 'winnable' || spot.loss < losses.length - 1;
  const story = loss
    ? lines(
        lossText(words, loss),
        oddsText(words, loss),
        whyText(words, loss),
        smallPrint(
          dotted(
            wasTakenBack && said.takenBack,
            losses.length > 1 && said.lossCount({ count: losses.length }),
          ),
        ),
        analysis.finish && findingOf(words, analysis),
      )
    : findingOf(words, analysis);
  const score = skill === null ? said.noSkill : said.skill({ skill });
  const picture = chartPicture(words, chartOf(review), preferences, chartText(words, review));
  return {
    ...illustrated(lines(reviewHeading(words, review), score), picture, preferences),
    ...caption(
      lines(story, keptOnly && smallPrint(said.keptOnly({ count: keptOnly }))),
      loss ? 'loss' : 'plain',
    ),
    rows: [
      ...lossMenu(words, review),
      ...buttonRows(...lossButtons(words, review)),
      ...buttonRows(
        analysis.journey.length > 0 &&
          goButton(review, 'game', said.buttons.game, { track: 'game', step: 0 }),
        analysis.finish &&
          goButton(review, 'finish', said.buttons.finish, { track: 'finish', step: 0 }, 'good'),
      ),
    ],
    private: true,
  };
}
