// A key moment of a review, and where two rivals parted.

import { formatMove } from '../../engine/notation.ts';
import type { Move } from '../../engine/rules.ts';
import {
  type Answer,
  isLosing,
  type MomentPage,
  type PartingPage,
  type ReviewView,
  type Turn,
} from '../../play/index.ts';
import type { Words } from '../../words/index.ts';
import { buttonId, menuId } from '../message/custom-id.ts';
import { namedMove } from '../message/moves.ts';
import { safeName } from '../message/names.ts';
import { boardPicture, illustrated } from '../message/picture.ts';
import {
  type Button,
  type ButtonTone,
  button,
  buttonRows,
  type ControlRow,
  menuRow,
  type Post,
} from '../message/post.ts';
import { lines, sentences } from '../message/text.ts';
import {
  goButton,
  MOST_CONTROLS,
  nextButton,
  practiseButton,
  reviewHeading,
  reviewRows,
} from './navigation.ts';
import { pickLabel, quizPost } from './quiz.ts';
import { ratingText } from './ratings.ts';

/** `name` tells the button from others that lead to the same answer. */
export const pickId = ({ id }: ReviewView, moment: number, move: Move, name: string, step = 0): string =>
  buttonId('reviewPick', { button: name, id, moment, step, move: formatMove(move) });

/** A few moves are buttons, and more than a page may hold are a menu. */
function questionRows(words: Words, review: ReviewView, moves: readonly Move[]): ControlRow[] {
  const { id, page } = review;
  if (moves.length > MOST_CONTROLS) {
    const options = moves.map((move) => ({ label: pickLabel(words, move), value: formatMove(move) }));
    const menu = menuId('reviewPick', { button: 'pick', id, moment: page.moment, step: 0 });
    return [menuRow(words.review.quiz.pick, menu, options), ...reviewRows(words, review, [])];
  }
  const picks = moves.map((move) =>
    button(pickLabel(words, move), pickId(review, page.moment, move, 'pick'), 'main'),
  );
  return picks.length < MOST_CONTROLS ? reviewRows(words, review, picks) : buttonRows(...picks);
}

function answerRows(
  words: Words,
  review: ReviewView,
  content: MomentPage,
  { picked, trap }: Answer,
): ControlRow[] {
  const { buttons } = words.review;
  const { moment } = review.page;
  const { step = 0, lastStep = 0 } = trap?.reason ?? {};
  const toStep = (name: string, label: string, to: number, tone?: ButtonTone): Button | false =>
    to >= 0 && to <= lastStep && button(label, pickId(review, moment, picked.move, name, to), tone);
  const more =
    step > 0 ? toStep('why', buttons.moreLinks, step + 1, 'main') : toStep('why', buttons.showLinks, 1);
  const tone = step === 0 || !more ? 'main' : 'plain';
  const onward =
    nextButton(words, review, moment + 1, tone) ||
    goButton(review, 'verdict', words.review.pages.verdict, { kind: 'verdict' }, tone);
  // A winning line starts where practice would, and offers that itself.
  const hasWin = isLosing(content) && !review.isSealed;
  const aside = hasWin
    ? goButton(review, 'win', buttons.win, { kind: 'win' })
    : practiseButton(words, review);
  // A reason needs the menu's room on a phone.
  return buttonRows(toStep('back', words.common.back, step - 1), more, onward, step === 0 && aside);
}

export function momentPost(words: Words, review: ReviewView, content: MomentPage): Post {
  const { page, moments, preferences } = review;
  const { quiz, cursor } = content;
  const place = words.review.where.moment({ step: page.moment + 1, of: moments.length, turn: cursor + 1 });
  return {
    ...quizPost(words, quiz, quiz.answer ? '' : reviewHeading(words, review, place), preferences),
    rows: quiz.answer
      ? answerRows(words, review, content, quiz.answer)
      : questionRows(words, review, quiz.moves),
  };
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
    rows: reviewRows(words, review, [nextButton(words, review, 0, 'main')]),
    private: true,
  };
}
