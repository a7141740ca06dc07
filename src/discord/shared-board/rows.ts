// Each control of a shared board makes a whole move. If one player could pick a card first, that would change
// the buttons under everyone else's fingers.

import { formatMove } from '../../engine/notation.ts';
import type { Move } from '../../engine/rules.ts';
import type { SharedView } from '../../play/index.ts';
import type { Words } from '../../words/index.ts';
import { canGoBack, moveRows } from '../board/move-rows.ts';
import { whyButton } from '../board/why.ts';
import { buttonId } from '../message/custom-id.ts';
import { lessonButton } from '../message/lesson.ts';
import { type Button, button, buttonRows, type ControlRow } from '../message/post.ts';

const goBackButton = (words: Words, board: SharedView): Button | false =>
  !!board.lost &&
  canGoBack(board) &&
  button(words.board.buttons.goBack, buttonId('sharedRescue', board), 'good');

function bottomButtons(words: Words, board: SharedView): Button[] {
  const { buttons } = words.board;
  const steps = [
    button(buttons.undo, buttonId('sharedUndo', board), 'plain', board.moveCount > 0),
    button(buttons.redo, buttonId('sharedRedo', board), 'plain', board.canRedo),
  ];
  return [
    ...(board.revision === 0 ? [lessonButton(words)] : steps),
    button(words.sharedBoard.buttons.endOrRestart, buttonId('sharedEnd', board)),
  ];
}

/** Keep playing comes last, where End or restart was, so that a double tap ends nothing. */
function endingButtons(words: Words, board: SharedView): (Button | false)[] {
  const { restart, keepPlaying } = words.board.buttons;
  return [
    button(words.sharedBoard.buttons.end, buttonId('sharedEnd', { ...board, choice: 'end' }), 'danger'),
    board.moveCount > 0 && button(restart, buttonId('sharedEnd', { ...board, choice: 'restart' })),
    button(keepPlaying, buttonId('sharedEnd', { ...board, choice: 'keep' }), 'main'),
  ];
}

/** The moves stay while one player is asked about ending, so that the others can play on. */
export function playRows(words: Words, board: SharedView, asksToEnd = false): ControlRow[] {
  const ids = {
    move: (move: Move) => buttonId('sharedMove', { ...board, move: formatMove(move) }),
    autoplay: buttonId('sharedAutoplay', board),
  };
  return [
    ...moveRows(words, {
      board,
      ids,
      extras: [goBackButton(words, board), whyButton(words, board, buttonId('sharedWhy', board))],
    }),
    ...buttonRows(...(asksToEnd ? endingButtons : bottomButtons)(words, board)),
  ];
}

export const endRows = (words: Words, { id, grade }: SharedView): ControlRow[] =>
  buttonRows(
    button(words.common.review, buttonId('open', { id })),
    button(
      words.board.buttons.newDeal,
      buttonId('sharedDeal', { difficulty: grade.difficulty ?? undefined }),
      'main',
    ),
  );
