// Whole games at the play layer, for tests that need many of them.
import { giveUp, makeMove } from '../../src/play/actions.ts';
import { startGame } from '../../src/play/start.ts';
import { winningLine } from './lines.ts';

const playLine = (visit, game, moves) =>
  visit.store.transaction(() => moves.reduce((now, move) => makeMove(visit, now, move).game, game));

export const start = async (visit, request = {}) => (await startGame(visit, request)).game;
export const win = (visit, game) => playLine(visit, game, winningLine(game.deal));
export const lose = (visit, game) => giveUp(visit, playLine(visit, game, ['deal'])).game;
export const winNew = async (visit, request) => win(visit, await start(visit, request));
export const loseNew = async (visit, request) => lose(visit, await start(visit, request));
