// The pages of a review that show a board.

import { isWon } from '../../engine/position.ts';
import type { Move } from '../../engine/rules.ts';
import type { Loss, ReviewView } from '../../play/index.ts';
import type { Scene } from '../../render/scene.ts';
import type { Words } from '../../words/index.ts';
import { buttonId } from '../message/custom-id.ts';
import { namedMove, newsOf } from '../message/moves.ts';
import { boardPicture, caption, illustrated, type Tone } from '../message/picture.ts';
import { type Button, button, buttonRows, type Post } from '../message/post.ts';
import { lockText } from '../message/reasons.ts';
import { dotted, lines, sentences, smallPrint } from '../message/text.ts';
import { lossText, oddsText } from './findings.ts';
import { goButton, lossButtons, reviewHeading } from './navigation.ts';

interface Page {
  readonly where: string;
  readonly story: string;
  readonly tone?: Tone;
  readonly marks?: Pick<Scene, 'focus' | 'lock' | 'moved'>;
}

const latestNews = (words: Words, { latest }: ReviewView): string => (latest ? newsOf(words, [latest]) : '');

function gamePage(words: Words, review: ReviewView): Page {
  const said = words.review;
  const { spot, lastStep, analysis } = review;
  const turn = analysis.journey[spot.step - 1];
  if (!turn) return { where: said.where.opening, story: said.noMoveYet };
  const { call } = turn;
  const at = { turn: turn.cursor + 1, step: spot.step, of: lastStep };
  const story = lines(
    sentences(turn.rewound && said.rewound(at), latestNews(words, review)),
    sentences(
      call !== 'fine' && call !== 'unknown' && said.ratings[call],
      turn.choice && call !== 'already-lost' && oddsText(words, turn),
    ),
  );
  const where = at.turn === at.step ? said.where.afterOf(at) : said.where.afterAtStep(at);
  return { where, story, tone: turn.verdict === 'unwinnable' ? 'loss' : 'plain' };
}

const lossPage = (words: Words, loss: Loss): Page => ({
  where: words.review.where.before({ turn: loss.cursor + 1 }),
  story: lines(lossText(words, loss), oddsText(words, loss)),
  tone: 'loss',
  marks: { focus: { kind: 'mistake', moves: [loss.move] } },
});

function whyPage(words: Words, review: ReviewView, { reason, cursor }: Loss): Page {
  const at = { turn: cursor + 1, step: review.spot.step, of: review.lastStep };
  const lock = at.step === at.of && reason;
  return {
    where: at.step === 0 ? words.review.where.after(at) : words.review.where.example(at),
    story: lines(
      lock ? `**${lockText(words, lock)}**` : latestNews(words, review),
      at.of > 0 && smallPrint(words.review.oneExample(at)),
    ),
    tone: 'loss',
    marks: lock ? { lock: lock.cards, moved: [] } : undefined,
  };
}

function winPage(words: Words, review: ReviewView, line: readonly Move[]): Page {
  const said = words.review;
  const { step } = review.spot;
  const next = line[step];
  const page = { where: said.where.win({ step, of: line.length }), tone: 'hint' } as const;
  if (!next) return { ...page, story: said.wins };
  const move = namedMove(next);
  const story =
    step > 0 ? sentences(latestNews(words, review), said.nextMove({ move })) : said.winWasThere({ move });
  return { ...page, story, marks: { focus: { kind: 'hint', moves: [next] } } };
}

function pageOf(words: Words, review: ReviewView): Page {
  const { spot, analysis } = review;
  const loss = analysis.losses[spot.loss];
  if (spot.track === 'finish') return winPage(words, review, analysis.finish ?? []);
  if (!loss || spot.track === 'game') return gamePage(words, review);
  if (spot.track === 'win') return winPage(words, review, loss.win);
  return spot.track === 'why' ? whyPage(words, review, loss) : lossPage(words, loss);
}

export function stepPost(words: Words, review: ReviewView): Post {
  const { buttons } = words.review;
  const { game, spot, lastStep, table, preferences } = review;
  const { where, story, tone, marks } = pageOf(words, review);
  const step = (name: string, label: string, to: number): Button | false =>
    lastStep > 0 && goButton(review, name, label, { step: Math.max(0, Math.min(to, lastStep)) });
  const picture = boardPicture(words, { ...table, ...marks, frozen: true }, preferences);
  return {
    ...illustrated(dotted(reviewHeading(words, review), where), picture, preferences),
    ...caption(story, tone),
    rows: [
      ...buttonRows(...lossButtons(words, review)),
      ...buttonRows(
        goButton(review, 'chart', buttons.chart, { track: 'chart', step: 0 }),
        !isWon(table.view) &&
          button(buttons.practise, buttonId('practise', { id: game.id, ...spot }), 'main'),
      ),
      ...buttonRows(
        step('start', buttons.start, 0),
        step('previous', words.common.back, spot.step - 1),
        step('next', words.common.next, spot.step + 1),
        step('end', buttons.end, lastStep),
      ),
    ],
    private: true,
  };
}
