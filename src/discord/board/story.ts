// What is said and drawn of a position, on any kind of board.

import { JOINS_TO_WIN, joinedCount } from '../../engine/position.ts';
import type { BoardView } from '../../play/index.ts';
import type { Scene } from '../../render/scene.ts';
import type { Words } from '../../words/index.ts';
import { namedMove, newsOf } from '../message/moves.ts';
import { lockText } from '../message/reasons.ts';
import { lines, sentences, smallPrint } from '../message/text.ts';
import { type Marks, movesOf } from './move-rows.ts';

/** `12 of 48`. */
export const progressText = (words: Words, { table }: BoardView): string =>
  words.board.progress({ joined: joinedCount(table.view), of: JOINS_TO_WIN });

export function happenedIn(words: Words, { tookBack, latest, moveCount }: BoardView): string {
  if (!tookBack) return newsOf(words, latest);
  if (tookBack.count === 1) return words.board.tookBack({ move: namedMove(tookBack.first) });
  return moveCount === 0 ? words.board.backAtOpening : words.board.tookBackSeveral(tookBack);
}

/** What has just happened on an open board, and why it is lost if the face-up cards show that. */
export function storyOf(words: Words, board: BoardView, news = happenedIn(words, board)): string {
  const { legal, lost, autoplay } = board;
  const reason = lost && lockText(words, lost.lock);
  if (legal.length === 0) return sentences(words.board.deadEnd, reason);
  if (lost) return lines(smallPrint(news), sentences(words.board.locked, reason));
  if (autoplay?.kind === 'finish') return sentences(news, words.board.decided);
  return sentences(news, legal.every((move) => move === 'deal') && words.board.dealToGoOn);
}

function focusOf(board: BoardView, { hint, mistake, picked }: Marks): Scene['focus'] {
  if (hint) return { kind: 'hint', moves: [hint] };
  if (mistake) return { kind: 'mistake', moves: [mistake] };
  return picked && { kind: 'picked', moves: movesOf(board, picked) };
}

/** A lock is outlined in place of the last move. */
export const sceneOf = (board: BoardView, marks: Marks = {}): Scene => ({
  ...board.table,
  ...(board.lost && { moved: [], lock: board.lost.lock.cards }),
  focus: focusOf(board, marks),
});
