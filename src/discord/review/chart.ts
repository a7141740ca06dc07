// The whole game at a glance.

import { JOINS_TO_WIN } from '../../engine/position.ts';
import type { ChartPage, MoveRating, ReviewView, Turn } from '../../play/index.ts';
import type { Chart, ChartMark } from '../../render/chart.ts';
import type { Words } from '../../words/index.ts';
import { chartPicture, illustrated } from '../message/picture.ts';
import type { Post } from '../message/post.ts';
import { lines, smallPrint } from '../message/text.ts';
import { reviewHeading, reviewRows } from './navigation.ts';

const MARKS: Partial<Record<MoveRating, ChartMark>> = {
  mistake: 'mistake',
  'bad-luck': 'bad-luck',
  lucky: 'good-luck',
};
const MOVES_LISTED = 8;

const turnsOf = ({ stops }: ChartPage): Turn[] => stops.flatMap(({ turn }) => turn ?? []);

const chartOf = ({ traps, isWon }: ReviewView, content: ChartPage): Chart => ({
  traps,
  won: isWon,
  moves: turnsOf(content).length,
  points: content.stops.map(({ turn, joined, verdict, rewound }) => ({
    joined,
    winnable: verdict !== 'unwinnable',
    rewound,
    mark: turn && MARKS[turn.rating],
  })),
});

function chartText({ review: said }: Words, { traps }: ReviewView, content: ChartPage): string {
  const { chart } = said;
  const all = turnsOf(content);
  const numberOf = ({ cursor, line }: Turn): string =>
    all.at(-1)?.line ? said.turnOfTry({ turn: cursor + 1, attempt: line + 1 }) : String(cursor + 1);
  const at = (sentence: typeof chart.mistakes, isOne: (turn: Turn) => unknown): string | false => {
    const turns = all.filter(isOne).map(numberOf);
    return (
      turns.length > 0 &&
      sentence({ turns: turns.slice(0, MOVES_LISTED), hasMore: turns.length > MOVES_LISTED })
    );
  };
  return lines(
    traps && said.traps(traps),
    chart.summary({ count: all.length, joined: content.stops.at(-1)?.joined ?? 0, of: JOINS_TO_WIN }),
    at(chart.mistakes, ({ rating }) => rating === 'mistake'),
    at(chart.badLuck, ({ rating }) => rating === 'bad-luck'),
    at(chart.goodLuck, ({ rating }) => rating === 'lucky'),
    at(chart.rewinds, ({ rewound }) => rewound),
  );
}

export function chartPost(words: Words, review: ReviewView, content: ChartPage): Post {
  const { preferences } = review;
  const story = lines(reviewHeading(words, review), smallPrint(content.hasGaps && words.review.hasGaps));
  const picture = chartPicture(
    words,
    chartOf(review, content),
    preferences,
    chartText(words, review, content),
  );
  return { ...illustrated(story, picture, preferences), rows: reviewRows(words, review, []), private: true };
}
