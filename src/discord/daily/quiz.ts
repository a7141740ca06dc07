// "What would you play?" on a past daily's turning point, for people who may never have played.
import { formatMove } from '../../engine/notation.ts';
import type { Move } from '../../engine/rules.ts';
import type { InteractionContext } from '../context.ts';
import { dailyButton } from '../message/buttons.ts';
import { buttonId } from '../message/custom-id.ts';
import { type Button, button, buttonRows, note, type Post } from '../message/post.ts';
import { smallPrint } from '../message/text.ts';
import { pickLabel, quizPost } from '../review/quiz.ts';

/** With no move it is the question. `step` turns the pages of a long reason. */
export function dailyQuizPost(
  { words, player }: InteractionContext,
  day: number,
  move?: Move,
  step = 0,
): Post {
  const said = words.daily.quiz;
  const quiz = player.dailyQuiz(day, move, step);
  if (!quiz) return note(said.gone, dailyButton(words));
  const pickId = (picked: Move, page = 0): string =>
    buttonId('dailyPick', { day, step: page, move: formatMove(picked) });
  const reason = quiz.answer?.trap?.reason;
  const { showLinks, moreLinks } = words.review.buttons;
  const onward = (picked: Move): Button =>
    reason && reason.step < reason.lastStep
      ? button(reason.step > 0 ? moreLinks : showLinks, pickId(picked, reason.step + 1))
      : button(said.review, buttonId('dailyReview', { day }));
  const picks = quiz.moves.map((each) => button(pickLabel(words, each), pickId(each), 'main'));
  return {
    ...quizPost(words, quiz, move ? '' : smallPrint(said.rule), player.preferences()),
    rows: buttonRows(...(move ? [dailyButton(words), onward(move)] : picks)),
  };
}
