import { askToHint, backToTheLoss, hint } from './hints.ts';
import { act, askToGiveUp, board, giveUp, latestBoard, move, openBoard } from './moves.ts';
import { openGames, requestAfter, resume, start } from './start.ts';

export type { Advice } from '../../solver/solver.ts';
export type { BoardAction } from '../board/actions.ts';
export type { BoardView, PlayedMove, VisibleLoss } from '../board/board-view.ts';
export { type BoardRef, StaleTap } from '../board/mid-end.ts';
export type { Placing, Rival, Title } from './contests.ts';
export { DIFFICULTY_CHOICES } from './deals.ts';
export type { GameSummary, GameView, Ranking } from './game-view.ts';
export type { Question } from './moves.ts';
export type { Outcome } from './outcome.ts';
export { SAMPLE } from './sample.ts';
export type { Grade } from './secrets.ts';
export type { Stakes } from './stakes.ts';
export type { StartRequest } from './start.ts';

export default {
  start,
  resume,
  requestAfter,
  openGames,
  act,
  move,
  board,
  openBoard,
  latestBoard,
  askToGiveUp,
  giveUp,
  askToHint,
  hint,
  backToTheLoss,
};
