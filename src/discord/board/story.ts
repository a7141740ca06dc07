// What is said and drawn of a position, on any kind of board.

import { JOINS_TO_WIN, joinedCount } from '../../engine/position.ts';
import { previewOf } from '../../engine/rules.ts';
import type { BoardView } from '../../play/index.ts';
import type { Scene } from '../../render/scene.ts';
import type { Words } from '../../words/index.ts';
import { namedMove, newsOf } from '../message/moves.ts';
import { lockText } from '../message/reasons.ts';
import { lines, smallPrint } from '../message/text.ts';
import { type Marks, onlyMoveOf, shiftsOf } from './move-rows.ts';

/** `12 of 48`. */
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

/** What has just happened on an open board, and why it is lost if the face-up cards show that. */
export function storyOf(words: Words, board: BoardView, news = happenedIn(words, board)): string {
  const { legal, lost, autoplay } = board;
  const said = words.board;
  const reason = lost?.lock && lockText(words, lost.lock);
  // Small print keeps the news to one line on a phone.
  if (lost)
    return lines(smallPrint(news), legal.length === 0 ? said.deadEnd : said.locked, smallPrint(reason));
  const isStuck = board.choices.every((move) => move === 'deal');
  return lines(smallPrint(news), autoplay?.kind === 'finish' ? said.decided : isStuck && said.dealToGoOn);
}

/** A King's grey button never stands without its reason. */
export const shiftText = (words: Words, board: BoardView): string =>
  smallPrint(shiftsOf(board).length > 0 && words.board.shiftSteers);

/** A lock is outlined in place of the last move, and a picked stack lies where it would land. */
export function sceneOf(board: BoardView, { hint, picked }: Marks = {}): Scene {
  const { table, lost, choices } = board;
  const only = picked && onlyMoveOf(board, picked);
  if (only)
    return { view: previewOf(table.view, only), focus: { kind: 'picked', moves: [only] }, isPreview: true };
  const moves = choices.filter((move) => move !== 'deal' && move.card === picked);
  return {
    ...table,
    ...(lost?.lock && { moved: [], lock: lost.lock.cards }),
    focus: hint ? { kind: 'hint', moves: [hint] } : picked && { kind: 'picked', moves },
  };
}
