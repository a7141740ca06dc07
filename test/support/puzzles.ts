// Moves in a puzzle, picked by the solver.
import { advance } from '../../src/engine/rules.ts';
import { solve } from '../../src/solver/search.ts';

/** Level 3, in diamonds: 2, 8, 10 and Ace solve it, and the Jack loses at the start. */
export const PUZZLE = '3212807';

/** Everything in a puzzle is face up, so its view is all of its position. */
const positionOf = ({ columns }) => ({ columns: columns.map(({ up }) => ({ down: [], up })), reserve: [] });

export const moveThat = (verdict, { table, choices }) =>
  choices.find((move) => solve(advance(positionOf(table.view), move).position).verdict === verdict);

/** At the play layer. It gives the last turn. */
export async function solvePuzzle(player, puzzle) {
  const turn = await player.puzzleMove(puzzle, moveThat('winnable', puzzle));
  return turn.puzzle.isSolved ? turn : solvePuzzle(player, turn.puzzle);
}

export const missIn = (player, puzzle) => player.puzzleMove(puzzle, moveThat('unwinnable', puzzle));

/** Plays today's five at the play layer, solving those whose mark is 1. Each takes that long. */
export async function playFive(player, marks, ms = 0) {
  let five = await player.joinFive();
  for (const mark of marks) {
    player.world.now += ms;
    const decided = five.marks.length;
    while (five.marks.length === decided)
      five = await player.fiveMove(five, moveThat(mark === '1' ? 'winnable' : 'unwinnable', five));
    five = await player.fiveNext(five);
  }
  return five;
}
