import { expect, test } from 'vitest';
import { joinedCount } from '../../src/engine/position.ts';
import { missIn, moveThat, PUZZLE, solvePuzzle } from '../support/puzzles.ts';
import { startServices } from '../support/services.ts';

async function start() {
  const world = await startServices();
  const player = world.as('1');
  return {
    world,
    player,
    progress: () => world.services.store.puzzles.progress('1'),
    solveOne: async (level) => solvePuzzle(player, await player.newPuzzle(level)),
    missOne: async (level) => missIn(player, await player.newPuzzle(level)),
  };
}

test('the level goes up after two clean solves, and down after two missed puzzles', async () => {
  const { player, progress, solveOne, missOne } = await start();
  expect((await solveOne()).earned).toEqual({ run: 1, isBest: true });
  expect((await solveOne()).earned).toEqual({ run: 2, isBest: true, newLevel: 2 });
  expect((await missOne()).puzzle.level).toBe(2);
  expect((await solveOne()).earned).toEqual({ run: 1, isBest: false });
  await missOne();
  expect(progress()).toMatchObject({ level: 2, run: 0, bestRun: 2 });
  await missOne();
  expect((await player.newPuzzle()).level).toBe(1);
  await missOne();
  await missOne();
  expect(progress().level).toBe(1);
});

test('easier solves and harder misses leave the level alone', async () => {
  const { progress, solveOne, missOne } = await start();
  for (const level of [1, 1, 1, 1]) await solveOne(level);
  for (const level of [3, 3]) await missOne(level);
  expect(progress()).toMatchObject({ level: 2, bestRun: 4 });
});

test('a puzzle counts once, however often it is missed or solved', async () => {
  const { player, progress, solveOne } = await start();
  const { puzzle } = await solveOne();
  const again = await player.numberedPuzzle(puzzle.number);
  expect(again).toMatchObject({ isSolved: false, lastMove: undefined });
  const miss = async (puzzle) => (await missIn(player, puzzle)).puzzle;
  expect((await solvePuzzle(player, await miss(again))).earned).toBeUndefined();
  expect(progress()).toMatchObject({ level: 1, trend: 1, run: 1 });

  const other = await miss(await miss(await player.newPuzzle()));
  expect(await solvePuzzle(player, other)).toMatchObject({ earned: undefined, puzzle: { isClean: false } });
  expect(progress()).toMatchObject({ trend: -1, run: 0 });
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

test('a puzzle under way survives a restart, until it is left for another', async () => {
  const { world, player } = await start();
  const opening = await player.numberedPuzzle(PUZZLE);
  const { puzzle } = await player.puzzleMove(opening, moveThat('winnable', opening));
  await world.setZone('UTC');
  const returned = world.as('1', '200');
  expect(await returned.currentPuzzle()).toEqual(puzzle);
  await returned.newPuzzle();
  expect((await returned.currentPuzzle()).number).not.toBe(PUZZLE);
});

test('looking stores nothing, solving touches no game or score, and erasure takes it all', async () => {
  const { world, player, solveOne } = await start();
  const tables = world.db
    .prepare("SELECT name FROM sqlite_schema WHERE type = 'table' ORDER BY name")
    .pluck()
    .all();
  const filled = () => tables.filter((table) => world.db.prepare(`SELECT 1 FROM ${table}`).get());
  const before = filled();
  const added = () => filled().filter((table) => !before.includes(table));
  await player.newPuzzle();
  expect(added()).toEqual([]);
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
