import { expect, test } from 'vitest';
import { joinedCount } from '../../src/engine/position.ts';
import { ratedAt } from '../../src/solver/puzzle-list.ts';
import { missIn, moveThat, PUZZLE, solvePuzzle } from '../support/puzzles.ts';
import { startServices } from '../support/services.ts';

async function start() {
  const world = await startServices();
  const player = world.as('1');
  return {
    world,
    player,
    progress: () => world.services.store.puzzles.progress('1'),
    solveOne: async (level) => solvePuzzle(player, await player.currentPuzzle(level)),
  };
}

test('the rating rises with clean solves, falls with a miss, and the puzzles follow it', async () => {
  const { player, progress, solveOne } = await start();
  const turns = [];
  for (let count = 0; count < 16; count++) turns.push(await solveOne());
  const gained = turns.reduce((sum, { earned }) => sum + earned.rating.change, 0);
  expect(progress()).toEqual({ rating: 900 + gained, rated: 16, run: 16, bestRun: 16 });
  expect([turns[0].puzzle.level, turns.at(-1).puzzle.level >= 4]).toEqual([1, true]);
  const { earned } = await missIn(player, await player.currentPuzzle());
  expect(earned.rating.change).toBeLessThan(0);
  expect(progress()).toMatchObject({ rating: 900 + gained + earned.rating.change, run: 0, bestRun: 16 });
});

test('a puzzle that the player names by its number moves no rating, even a listed one', async () => {
  const { player, progress } = await start();
  for (const number of [PUZZLE, ratedAt(5)[0].number, '274'])
    expect((await solvePuzzle(player, await player.numberedPuzzle(number))).earned.rating).toBeUndefined();
  expect(progress()).toMatchObject({ rating: 900, rated: 0 });
});

test('nobody meets a puzzle twice until its level is used up, and then the oldest comes first', async () => {
  const { player } = await start();
  const met = [(await player.currentPuzzle(1)).number];
  while (met.length <= ratedAt(1).length) met.push((await player.nextPuzzle(met.at(-1), true)).number);
  expect([new Set(met).size, met.at(-1)]).toEqual([ratedAt(1).length, met[0]]);
});

test('handing out a puzzle asks the solver nothing', async () => {
  const player = (await startServices({ solver: () => ({ isPuzzle: undefined }) })).as('1');
  const puzzles = [await player.currentPuzzle(7), await player.numberedPuzzle('274', 5)];
  puzzles.push(await player.numberedPuzzle(puzzles[0].number));
  expect(puzzles.map(({ level }) => level)).toEqual([7, 5, 7]);
});

test('a puzzle counts once, however often it is missed or solved', async () => {
  const { player, progress, solveOne } = await start();
  const { puzzle } = await solveOne();
  const again = await player.numberedPuzzle(puzzle.number);
  expect(again).toMatchObject({ isSolved: false, lastMove: undefined });
  const miss = async (puzzle) => (await missIn(player, puzzle)).puzzle;
  expect((await solvePuzzle(player, await miss(again))).earned).toBeUndefined();
  expect(progress()).toMatchObject({ rated: 1, run: 1 });

  const other = await miss(await miss(await player.currentPuzzle()));
  expect(await solvePuzzle(player, other)).toMatchObject({ earned: undefined, puzzle: { isClean: false } });
  expect(progress()).toMatchObject({ rated: 2, run: 0 });
});

test('a losing move is not kept, a repeated tap moves once, and an illegal move is refused', async () => {
  const { player } = await start();
  const first = await player.numberedPuzzle(PUZZLE);
  const { puzzle } = await missIn(player, first);
  expect(puzzle.table).toEqual(first.table);
  await expect(player.puzzleMove(puzzle, 'deal')).rejects.toMatchObject({ reason: 'illegal-move' });
  const turns = await Promise.allSettled(
    [1, 2].map(() => player.puzzleMove(puzzle, moveThat('winnable', puzzle))),
  );
  expect(turns[1].reason).toMatchObject({ message: 'stale tap', kind: 'puzzle' });
  expect(joinedCount(player.puzzle(PUZZLE).table.view)).toBe(joinedCount(puzzle.table.view) + 1);
});

test.each([
  ['by rating', undefined],
  ['at a chosen level', 4],
])(
  'a half-played puzzle %s comes back when asked for again, after a restart or a friend’s',
  async (_, level) => {
    const { world, player } = await start();
    const opened = await player.currentPuzzle(level);
    expect(await player.currentPuzzle(level)).toEqual(opened);
    const { puzzle } = await player.puzzleMove(opened, moveThat('winnable', opened));
    await player.numberedPuzzle('3251673');
    await world.setZone('UTC');
    const returned = world.as('1', '200');
    expect(await returned.currentPuzzle(level)).toEqual(puzzle);
    await solvePuzzle(returned, puzzle);
    expect((await returned.currentPuzzle()).number).toBe('3251673');
  },
);

test('Next after a friend’s puzzle brings back the one that waits by rating', async () => {
  const { player } = await start();
  const waiting = await player.currentPuzzle();
  await player.currentPuzzle(waiting.level);
  await solvePuzzle(player, await player.numberedPuzzle(PUZZLE));
  expect(await player.nextPuzzle(PUZZLE, false)).toEqual(waiting);
});

test('solving touches no game or score, and erasure takes it all', async () => {
  const { world, player, solveOne } = await start();
  const tables = world.db
    .prepare("SELECT name FROM sqlite_schema WHERE type = 'table' ORDER BY name")
    .pluck()
    .all();
  const filled = () => tables.filter((table) => world.db.prepare(`SELECT 1 FROM ${table}`).get());
  const before = filled();
  const added = () => filled().filter((table) => !before.includes(table));
  await solveOne();
  expect(added()).toEqual(['players', 'puzzle_attempts', 'puzzle_progress']);
  await player.forget();
  expect(added()).toEqual([]);
});

test('digits that are no puzzle’s number give everyone the same puzzle, at the level asked for', async () => {
  const { world, player, solveOne } = await start();
  await solveOne();
  await solveOne();
  const [one, two] = [await player.numberedPuzzle('1'), await player.numberedPuzzle('2')];
  expect([one.level, one.number === two.number]).toEqual([1, false]);
  expect((await world.as('2').numberedPuzzle('1')).number).toBe(one.number);
  expect((await player.numberedPuzzle('9'.repeat(20), 2)).level).toBe(2);
  const mistyped = await player.numberedPuzzle('3212808');
  expect([mistyped.level, mistyped.number === '3212808']).toEqual([3, false]);
});
