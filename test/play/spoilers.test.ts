// One player cannot spoil a shared board, or the solver, for the rest.

import { expect, test } from 'vitest';
import { DEFAULT_RATES } from '../../src/play/core/limits.ts';
import { createPlay, TAKE_BACKS } from '../../src/play/index.ts';
import { analyser } from '../../src/play/review/analysis.ts';
import { SECOND } from '../../src/support/clock.ts';
import { winningLine } from '../support/lines.ts';
import { loseNew } from '../support/plays.ts';
import { gate, startServices } from '../support/services.ts';

const LINE = winningLine('5');
const [UNDO, REDO] = [{ kind: 'undo' }, { kind: 'redo' }];

async function startBoard(moves) {
  const world = await startServices({ rates: DEFAULT_RATES });
  const member = (player) => createPlay(world.services).as({ player, name: player, place: '100' });
  const [starter, spoiler, other] = ['1', '2', '3'].map(member);
  const { id } = (await starter.startShared({ channel: '101', deal: '5' })).board;
  const now = () => starter.sharedBoard(id);
  /** Gives why the tap was not played, if it was not. */
  const tap = (player, action, afterMs = 2 * SECOND) => {
    world.now += afterMs;
    return player.playShared(now(), action).then(
      () => 'played',
      ({ message }) => message,
    );
  };
  for (const move of LINE.slice(0, moves)) await tap(starter, { kind: 'move', move });
  return { world, starter, spoiler, other, now, tap };
}

test('Undo and Redo every 0.7 s shut nobody out', async () => {
  const { world, spoiler, other, now, tap } = await startBoard(3);
  const results = [];
  for (let tick = 0; tick < 100; tick++) {
    await tap(spoiler, now().canRedo ? REDO : UNDO, 350);
    if (tick % 2) results.push(await tap(other, now().canRedo ? REDO : UNDO, 350));
    else world.now += 350;
  }
  expect(results.filter((result) => result === 'played').length).toBeGreaterThanOrEqual(24);
  expect(results.join()).not.toContain('stale tap,stale tap');
});

test('whoever is in charge can end the board, however fast another taps', async () => {
  const { starter, spoiler, now, tap } = await startBoard(3);
  const seen = now();
  await tap(spoiler, UNDO);
  starter.askToEndShared(seen);
  expect(await tap(spoiler, REDO, 700)).toBe('give-way');
  expect((await starter.endShared(seen, 'end')).status).toBe('given-up');
});

test('neither another player’s Redo nor one’s own renews the take-backs', async () => {
  const { spoiler, other, now, tap } = await startBoard(20);
  for (let round = 0; round < 4; round++) {
    while ((await tap(spoiler, UNDO)) === 'played');
    expect(now().moveCount).toBe(20 - TAKE_BACKS);
    await tap(round % 2 ? other : spoiler, REDO);
  }
});

test('a removed player can neither tap a shared board nor start one', async () => {
  const { world, spoiler, tap } = await startBoard(1);
  await world.as('9').setRemoved('2', true);
  expect(await tap(spoiler, UNDO)).toBe('barred');
  await expect(spoiler.startShared({ channel: '102' })).rejects.toThrow('barred');
});

test('a review does not wait for the same analysis at the lowest priority', async () => {
  const { open, opened } = gate();
  const world = await startServices({
    solver: (real) => ({
      analyse: (opening, lines, wait) =>
        (wait.background ? opened : Promise.resolve()).then(() => real.analyse(opening, lines, wait)),
    }),
  });
  const { id } = await loseNew(world.as('1'), { deal: '5' });
  const spare = analyser(world.services)();
  expect((await world.as('1').review(id)).content.kind).toBe('verdict');
  open();
  await spare;
});
