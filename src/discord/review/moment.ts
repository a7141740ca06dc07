// This file makes two pages of a review: a key moment, and the move at which two rivals' games first
// differed.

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
import type { Scene } from '../../render/scene.ts';
import type { Words } from '../../words/index.ts';
import { buttonId, menuId } from '../message/custom-id.ts';
import { namedMove } from '../message/moves.ts';
import { safeName } from '../message/names.ts';
import { boardPicture, illustrated } from '../message/picture.ts';
import { type Button, button, buttonRows, type ControlRow, menuRow, type Post } from '../message/post.ts';
import { lines, sentences } from '../message/text.ts';
import {
  goButton,
  MOST_CONTROLS,
  nextButton,
  practiseButton,
  reviewHeading,
  reviewRows,
} from './navigation.ts';
import { answerScene, answerText, pickLabel, whyLossText } from './quiz.ts';
import { ratingText } from './ratings.ts';

/**
 * Makes the Why? button of a key moment. It explains the picked move if that loses, and otherwise the losing
 * move that the answer mentions.
 */
export const momentWhyButton = (words: Words, { id }: ReviewView, moment: number, picked: Move): Button =>
  button(
    words.reasons.why,
    buttonId('reviewPick', { button: 'why', id, moment, step: 1, move: formatMove(picked) }),
    'main',
  );

/** Offers the moves as buttons, or as a menu if there are more than a page has room for. */
function pickRows(words: Words, review: ReviewView, moves: readonly Move[]): ControlRow[] {
  const { id, page } = review;
  const pick = { button: 'pick', id, moment: page.moment, step: 0 };
  if (moves.length > MOST_CONTROLS) {
    const options = moves.map((move) => ({ label: pickLabel(words, move), value: formatMove(move) }));
    return [
      menuRow(words.review.quiz.pick, menuId('reviewPick', pick), options),
      ...reviewRows(words, review, []),
    ];
  }
  const picks = moves.map((move) =>
    button(pickLabel(words, move), buttonId('reviewPick', { ...pick, move: formatMove(move) }), 'main'),
  );
  return picks.length < MOST_CONTROLS ? reviewRows(words, review, picks) : buttonRows(...picks);
}

function answerRows(
  words: Words,
  review: ReviewView,
  content: MomentPage,
  { picked, loss }: Answer,
): ControlRow[] {
  const { moment, step } = review.page;
  const why = step === 0 && loss?.reason && momentWhyButton(words, review, moment, picked.move);
  const tone = why ? 'plain' : 'main';
  const onward =
    nextButton(words, review, moment + 1, tone) ||
    goButton(review, 'verdict', words.review.pages.verdict, { kind: 'verdict' }, tone);
  // A losing move offers the line that would have won instead of practice. That line's first page offers
  // practice from the same position.
  const aside =
    isLosing(content) && !review.sealedUntil
      ? goButton(review, 'win', words.review.buttons.win, { kind: 'win' })
      : practiseButton(words, review);
  // An answer has no menu of pages, since its text needs that room on a phone.
  return buttonRows(why, onward, aside);
}

export function momentPost(words: Words, review: ReviewView, content: MomentPage): Post {
  const { page, moments, preferences } = review;
  const { view, moves, answer } = content.quiz;
  const post = (text: string, scene: Scene, rows: ControlRow[]): Post => ({
    ...illustrated(text, boardPicture(words, scene, preferences), preferences),
    rows,
    private: true,
  });
  if (!answer) {
    const where = words.review.where.moment({
      step: page.moment + 1,
      of: moments.length,
      turn: content.cursor + 1,
    });
    const text = lines(reviewHeading(words, review, where), words.review.quiz.question);
    return post(text, { view }, pickRows(words, review, moves));
  }
  const { loss } = answer;
  const text =
    page.step > 0 && loss ? whyLossText(words, loss, preferences) : answerText(words, answer, preferences);
  return post(text, answerScene(view, answer), answerRows(words, review, content, answer));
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
