// A key moment of a review, and where two rivals parted.

import { formatMove } from '../../engine/notation.ts';
import type { Move } from '../../engine/rules.ts';
import { isLosing, type MomentPage, type PartingPage, type ReviewView, type Turn } from '../../play/index.ts';
import type { Words } from '../../words/index.ts';
import { buttonId } from '../message/custom-id.ts';
import { namedMove } from '../message/moves.ts';
import { safeName } from '../message/names.ts';
import { boardPicture, illustrated } from '../message/picture.ts';
import { type Button, type ButtonTone, button, buttonRows, type Post } from '../message/post.ts';
import { lines, sentences, smallPrint } from '../message/text.ts';
import {
  chartButton,
  gameButton,
  goButton,
  nextButton,
  practiseButton,
  reviewHeading,
} from './navigation.ts';
import { quizPost } from './quiz.ts';
import { ratingText } from './steps.ts';

export function momentPost(words: Words, review: ReviewView, content: MomentPage): Post {
  const { id, page, moments, preferences } = review;
  const { buttons, where } = words.review;
  const { answer } = content.quiz;
  const reason = answer?.trap?.reason;
  const pickId = (name: string, move: Move, step: number): string =>
    buttonId('reviewPick', { button: name, id, moment: page.moment, step, move: formatMove(move) });
  const step = reason?.step ?? 0;
  const toStep = (name: string, label: string, to: number, tone?: ButtonTone): Button | undefined =>
    answer && reason && to <= reason.lastStep
      ? button(label, pickId(name, answer.picked.move, to), tone)
      : undefined;
  const more =
    step > 0 ? toStep('why', buttons.moreLinks, step + 1, 'main') : toStep('why', buttons.showLinks, 1);
  const isDone = answer && (step === 0 || !more);
  const next = nextButton(words, review, page.moment + 1, isDone ? 'main' : 'plain');
  const chart = chartButton(words, review, isDone && !next ? 'main' : 'plain');
  const win = isLosing(content) && !review.isSealed && goButton(review, 'win', buttons.win, { kind: 'win' });
  const place = where.moment({ step: page.moment + 1, of: moments.length, turn: content.cursor + 1 });
  return quizPost(words, content.quiz, {
    heading: lines(!answer && reviewHeading(words, review), smallPrint(place)),
    preferences,
    moveId: (move) => pickId('pick', move, 0),
    // The links of a long reason need the room of a row on a phone.
    ...(step > 0
      ? { buttons: [toStep('back', words.common.back, step - 1), more, next, chart] }
      : {
          extras: answer && [more, win, practiseButton(words, review)],
          buttons: [next, chart, gameButton(words, review, content.gameStep)],
        }),
  });
}

export function partingPost(words: Words, review: ReviewView, content: PartingPage): Post {
  const said = words.review.parted;
  const { cursor, view, own, theirs } = content;
  const name = safeName(words, content.rival);
  const told = (turn: Turn, sentence: typeof said.theirs): string =>
    sentences(
      sentence({ name, move: namedMove(turn.move) }),
      turn.rating !== 'already-lost' && ratingText(words, turn),
    );
  const story =
    own || theirs
      ? lines(
          said.at({ name, turn: cursor + 1 }),
          own ? told(own, said.own) : said.ownEnd,
          theirs ? told(theirs, said.theirs) : said.theirEnd({ name }),
        )
      : said.never({ name });
  const focus = { kind: 'picked', moves: [own, theirs].flatMap((turn) => turn?.move ?? []) } as const;
  const picture = boardPicture(words, { view, focus, frozen: true }, review.preferences);
  return {
    ...illustrated(lines(reviewHeading(words, review), story), picture, review.preferences),
    rows: buttonRows(
      nextButton(words, review, 0, 'main'),
      chartButton(words, review),
      gameButton(words, review),
    ),
    private: true,
  };
}
