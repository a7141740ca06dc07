// Whole games at the play layer, for tests that need many of them.
import { winningLine } from './lines.ts';
import { controlsOf } from './player.ts';

export async function playLine(player, game, moves) {
  for (const move of moves) game = await player.move(game, move);
  return game;
}

export const start = async (player, request = {}) => (await player.start(request)).game;
export const win = (player, game) => playLine(player, game, winningLine(player.world.dealOf(game)));
export const lose = async (player, game) => player.giveUp(await player.move(game, 'deal'));
/** Deals the reserve and takes it back so many times, each of which is a rewind that counts. */
export async function rewind(player, game, times = 1) {
  for (let count = 0; count < times; count++)
    game = await player.act(await player.move(game, 'deal'), { kind: 'undo' });
  return game;
}

export const winNew = async (player, request) => win(player, await start(player, request));
export const loseNew = async (player, request) => lose(player, await start(player, request));
export const winDaily = async (player) => win(player, await player.joinDaily());

/** Wins the game on a new board, with only its last move made through Discord. Gives the ended board. */
export async function winByLastTap(rig, player, board) {
  const quick = rig.behind(player);
  const game = quick.latestBoard(controlsOf(board)[0].custom_id.split(':')[2]);
  const line = winningLine(rig.dealOf(game));
  await playLine(quick, game, line.slice(0, -1));
  // A tap on the outdated board brings the present one.
  return player.tap(await player.move(board), line.slice(-1));
}
