// Whole games at the play layer, for tests that need many of them.
import { giveUp, makeMove } from '../../src/play/actions.ts';
import { startGame } from '../../src/play/start.ts';
import { winningLine } from './lines.ts';

async function playLine(visit, game, moves) {
  for (const move of moves) ({ game } = await makeMove(visit, game, move));
  return game;
}

export const start = async (visit, request = {}) => (await startGame(visit, request)).game;
export const win = (visit, game) => playLine(visit, game, winningLine(game.deal));
export const lose = async (visit, game) => (await giveUp(visit, await playLine(visit, game, ['deal']))).game;
export const winNew = async (visit, request) => win(visit, await start(visit, request));
export const loseNew = async (visit, request) => lose(visit, await start(visit, request));
