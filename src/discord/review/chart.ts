// The whole game at a glance, with a button for each key moment.

import { JOINS_TO_WIN } from '../../engine/position.ts';
import { type ChartPage, isLosing, type MoveRating, type ReviewView, type Turn } from '../../play/index.ts';
import type { Chart, ChartMark } from '../../render/chart.ts';
import type { Words } from '../../words/index.ts';
import { namedMove } from '../message/moves.ts';
import { chartPicture, illustrated } from '../message/picture.ts';
import { buttonRows, type Post } from '../message/post.ts';
import { lines, smallPrint } from '../message/text.ts';
import { gameButton, goButton, markOf, reviewHeading } from './navigation.ts';

const MARKS: Partial<Record<MoveRating, ChartMark>> = {
  mistake: 'mistake',
  'bad-luck': 'bad-luck',
  lucky: 'good-luck',
};
const MOVES_LISTED = 8;

const turnsOf = ({ stops }: ChartPage): Turn[] => stops.flatMap(({ turn }) => turn ?? []);

const chartOf = ({ skill = null, isWon }: ReviewView, content: ChartPage): Chart => ({
  skill,
  won: isWon,
  moves: turnsOf(content).length,
  points: content.stops.map(({ turn, joined, verdict, rewound }) => ({
    joined,
    winnable: verdict !== 'unwinnable',
    rewound,
    mark: turn && MARKS[turn.rating],
  })),
});

function chartText({ review: said }: Words, { skill }: ReviewView, content: ChartPage): string {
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
    typeof skill === 'number' && chart.skill({ skill }),
    chart.summary({ count: all.length, joined: content.stops.at(-1)?.joined ?? 0, of: JOINS_TO_WIN }),
    at(chart.mistakes, ({ rating }) => rating === 'mistake'),
    at(chart.badLuck, ({ rating }) => rating === 'bad-luck'),
    at(chart.goodLuck, ({ rating }) => rating === 'lucky'),
    at(chart.rewinds, ({ rewound }) => rewound),
  );
}

function winText({ review: said }: Words, { moments }: ReviewView, turns: readonly Turn[]): string {
  const losses = turns.filter(isLosing).length;
  const risks = turns.filter(({ rating }) => rating === 'lucky').length;
  if (losses > 0) return said.recovered({ count: losses });
  if (risks > 0) return said.risky({ count: risks });
  return moments.length > 0 ? said.flawless({ count: moments.length }) : said.plainWin;
}

function findingText(words: Words, review: ReviewView, content: ChartPage): string {
  const said = words.review;
  const { opening, ending, finish, loss } = content;
  if (review.isWon) return winText(words, review, turnsOf(content));
  if (opening === 'unwinnable') return said.hopeless;
  if (finish) {
    return lines(
      said.stillWinnable({ move: namedMove(finish) }),
      smallPrint(typeof review.skill === 'number' && said.quitting),
    );
  }
  if (!loss || ending !== 'unwinnable') return said.undecided;
  const sentence = said.lostBy[loss.rating === 'mistake' ? 'mistake' : 'bad-luck'];
  return sentence({ turn: loss.cursor + 1, move: namedMove(loss.move) });
}

export function chartPost(words: Words, review: ReviewView, content: ChartPage): Post {
  const { buttons, keptOnly } = words.review;
  const { moments, preferences } = review;
  const story = lines(
    reviewHeading(words, review),
    findingText(words, review, content),
    content.keptOnly && smallPrint(keptOnly({ count: content.keptOnly })),
  );
  const picture = chartPicture(
    words,
    chartOf(review, content),
    preferences,
    chartText(words, review, content),
  );
  const momentButtons = moments.map(({ rating, cursor }, moment) =>
    goButton(review, 'moment', `${markOf(rating)} ${cursor + 1}`, { kind: 'moment', moment }),
  );
  return {
    ...illustrated(story, picture, preferences),
    rows: [
      ...buttonRows(...momentButtons),
      ...buttonRows(
        content.stops.length > 0 && gameButton(words, review),
        content.finish &&
          !review.isSealed &&
          goButton(review, 'finish', buttons.finish, { kind: 'finish' }, 'good'),
        review.hasParting && goButton(review, 'parted', buttons.parted, { kind: 'parted' }),
      ),
    ],
    private: true,
  };
}
