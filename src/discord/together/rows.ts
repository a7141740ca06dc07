// A shared board's controls. Each makes a whole move, since a card that one player picked would change the
// buttons under everyone else's fingers.
import { formatMove } from '../../engine/notation.ts';
import { RESERVE_SIZE } from '../../engine/position.ts';
import type { Move } from '../../engine/rules.ts';
import type { SharedView } from '../../play/index.ts';
import type { Words } from '../../words/index.ts';
import { buttonId } from '../message/custom-id.ts';
import { lessonButton } from '../message/lesson.ts';
import { moveLabel } from '../message/moves.ts';
import { type Button, button, buttonRows, type ControlRow, chunks } from '../message/post.ts';

/** Four rows. Four Kings with four columns each, three other cards and the reserve are the most there can be. */
const ROOM_FOR_MOVES = 20;

/** Three to a row, which is one line on a small phone, unless that would take more than four rows. */
const shortRows = (buttons: Button[]): ControlRow[] =>
  chunks(buttons, Math.max(3, Math.ceil(buttons.length / 4))).flatMap((row) => buttonRows(...row));

/** To a King, all empty columns are alike but for those that the reserve has yet to fall on. */
function distinctMoves({ legal, table }: SharedView): Move[] {
  const firstAlike = table.view.reserve > 0 ? RESERVE_SIZE : 0;
  return legal.filter((move, at) => {
    const before = legal[at - 1];
    return (
      move === 'deal' || !before || before === 'deal' || before.card !== move.card || before.to < firstAlike
    );
  });
}

function moveButton(words: Words, board: SharedView, move: Move): Button {
  const tone = move === 'deal' && board.legal.length > 1 ? 'plain' : 'main';
  return button(moveLabel(words, move), buttonId('sharedMove', { ...board, move: formatMove(move) }), tone);
}

function autoplayButton({ board: { buttons } }: Words, board: SharedView): Button | undefined {
  if (!board.autoplay) return undefined;
  const label = board.autoplay.kind === 'finish' ? buttons.finish : buttons.sure(board.autoplay);
  return button(label, buttonId('sharedAutoplay', board), 'good');
}

/** With no ranking at stake, the way back from a loss is the solver's, to a position that can be won. */
function rescueButton(words: Words, board: SharedView): Button | false {
  const isLost = board.lost !== undefined || board.legal.length === 0;
  const isOffered = isLost && board.moveCount > 0 && board.grade.verdict !== 'unwinnable';
  return isOffered && button(words.together.buttons.rescue, buttonId('sharedRescue', board), 'good');
}

function bottomButtons(words: Words, board: SharedView): Button[] {
  const { buttons } = words.board;
  const steps = [
    button(buttons.undo, buttonId('sharedUndo', board), 'plain', board.moveCount > 0),
    button(buttons.redo, buttonId('sharedRedo', board), 'plain', board.canRedo),
  ];
  return [
    ...(board.revision === 0 ? [lessonButton(words)] : steps),
    button(words.together.buttons.endOrRestart, buttonId('sharedEnd', board)),
  ];
}

/** The way out lies where End or restart did, so that a second tap ends nothing. */
function endingButtons(words: Words, board: SharedView): (Button | false)[] {
  const { restart, keepPlaying } = words.board.buttons;
  return [
    button(words.together.buttons.end, buttonId('sharedEnd', { ...board, choice: 'end' }), 'danger'),
    board.moveCount > 0 && button(restart, buttonId('sharedEnd', { ...board, choice: 'restart' })),
    button(keepPlaying, buttonId('sharedEnd', { ...board, choice: 'keep' }), 'main'),
  ];
}

/** The moves stay while one player is asked about ending, so that the others can play on. */
export function playRows(words: Words, board: SharedView, asksToEnd = false): ControlRow[] {
  const moves = distinctMoves(board).map((move) => moveButton(words, board, move));
  const offer = autoplayButton(words, board) || rescueButton(words, board);
  return [
    ...shortRows(offer ? [...moves.slice(0, ROOM_FOR_MOVES - 1), offer] : moves),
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
