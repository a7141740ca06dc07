// The real solver and a real database file, with a clock to set and seeded randomness.
import { join } from 'node:path';
import { afterAll, onTestFinished } from 'vitest';
import { mersenneTwister } from '../../src/engine/mersenne.ts';
import { Limits, UNLIMITED } from '../../src/play/limits.ts';
import { startSolver } from '../../src/solver/pool.ts';
import { openDatabase } from '../../src/store/database.ts';
import { createStore } from '../../src/store/store.ts';
import { scratch } from './scratch.ts';

/** A Wednesday. */
export const NOON = Date.UTC(2030, 4, 15, 12);

const pool = startSolver();
afterAll(() => pool.close());

/** `solver` wraps the real one, to hold back or replace some of its answers. */
export function startServices({ rates = UNLIMITED, solver = () => ({}), seed = 1n } = {}) {
  const path = join(scratch(), 'data', 'scorpion.db');
  const db = openDatabase(path);
  onTestFinished(() => db.close());
  const uniform = mersenneTwister(seed);
  const clock = () => world.now;
  const services = {
    store: createStore(db),
    solver: { ...pool, ...solver(pool) },
    limits: new Limits(rates, clock),
    clock,
    random: (bound) => Math.floor(uniform() * bound),
  };
  const world = {
    now: NOON,
    path,
    db,
    services,
    games: () => db.prepare('SELECT * FROM games ORDER BY rowid').all(),
    visit: (player, place = '100') => ({ ...services, player, name: `Player ${player}`, place }),
  };
  return world;
}

/** A promise, and the function that lets it resolve. */
export function gate() {
  let open = () => {};
  const opened = new Promise((resolve) => {
    open = resolve;
  });
  return { open, opened };
}
