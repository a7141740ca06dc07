// Whole games at the play layer, for tests that need many of them.
import { winningLine } from './lines.ts';

export async function playLine(player, game, moves) {
  for (const move of moves) game = await player.move(game, move);
  return game;
}

export const start = async (player, request = {}) => (await player.start(request)).game;
export const win = (player, game) => playLine(player, game, winningLine(player.world.dealOf(game)));
export const lose = async (player, game) => player.giveUp(await player.move(game, 'deal'));
export const winNew = async (player, request) => win(player, await start(player, request));
export const loseNew = async (player, request) => lose(player, await start(player, request));
export const winDaily = async (player) => win(player, await player.joinDaily());
