// Every kind of board gets the words and the scene for its position from here.

import { JOINS_TO_WIN, joinedCount } from '../../engine/position.ts';
import { isShift, previewOf } from '../../engine/rules.ts';
import type { BoardView } from '../../play/index.ts';
import type { Scene } from '../../render/scene.ts';
import type { Words } from '../../words/index.ts';
import { namedMove, newsOf } from '../message/moves.ts';
import { lockMarks, lockText } from '../message/reasons.ts';
import { lines, smallPrint } from '../message/text.ts';
import { isAmong, type Marks, onlyMoveOf, shiftsOf } from './move-rows.ts';

/** Words how many cards are joined, such as `12 of 48`. */
export const progressText = (words: Words, { table }: BoardView): string =>
  words.board.progress({ joined: joinedCount(table.view), of: JOINS_TO_WIN });

export function happenedIn(words: Words, { tookBack, latest, moveCount, tried }: BoardView): string {
  if (!tookBack) return newsOf(words, latest);
  const { count } = tookBack;
  const move = namedMove(tookBack.first);
  if (count === 1) return words.board.tookBack({ move });
  if (tried.length > 0) return words.board.tookBackFrom({ move, count: count - 1 });
  return moveCount === 0 ? words.board.backAtOpening : words.board.tookBackSeveral({ count });
}

function lossText(words: Words, { legal }: BoardView, { by, lock }: NonNullable<BoardView['lost']>): string {
  const said = words.board;
  return lines(
    legal.length === 0 ? said.deadEnd : said.locked,
    smallPrint(by === 'tries' ? said.shownByTries : lockText(words, lock)),
  );
}

/** Says what has just happened on an open board, and why it is lost if that is known. */
export function storyOf(words: Words, board: BoardView, news = happenedIn(words, board)): string {
  const { lost, autoplay } = board;
  const said = words.board;
  // Small print keeps the news to one line on a phone.
  if (lost) return lines(smallPrint(news), lossText(words, board, lost));
  const isStuck = board.choices.every((move) => move === 'deal');
  return lines(smallPrint(news), autoplay?.kind === 'finish' ? said.decided : isStuck && said.dealToGoOn);
}

/** Says that a tried move may still win. It is said just after going back, and when no new move is left. */
function triedText(
  words: Words,
  { choices, tried, losing, lost, tookBack, table }: BoardView,
): string | false {
  const hasNewMove = choices.some((move) => !isShift(table.view, move) && !isAmong(move, tried));
  return !lost && tried.length > losing.length && (!!tookBack || !hasNewMove) && words.board.triedMayWin;
}

/** Explains the buttons that need it: a tried move's, and the grey one that shifts a King. */
export const buttonsText = (words: Words, board: BoardView): string =>
  lines(
    smallPrint(triedText(words, board)),
    smallPrint(shiftsOf(board).length > 0 && words.board.shiftSteers),
  );

/**
 * Gives the scene to draw. A lock is marked instead of the last move, and a picked stack that has one move is
 * shown where it would land.
 */
export function sceneOf(board: BoardView, { hint, picked }: Marks = {}): Scene {
  const { table, lost, choices } = board;
  const only = picked && onlyMoveOf(board, picked);
  if (only)
    return { view: previewOf(table.view, only), focus: { kind: 'picked', moves: [only] }, isPreview: true };
  const moves = choices.filter((move) => move !== 'deal' && move.card === picked);
  return {
    ...table,
    ...(lost?.lock && { moved: [], ...lockMarks(lost.lock) }),
    focus: hint ? { kind: 'hint', moves: [hint] } : picked && { kind: 'picked', moves },
  };
}
