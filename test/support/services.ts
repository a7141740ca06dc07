// The real solver and a real database file, with a clock to set and seeded randomness.
import { join } from 'node:path';
import { serialize } from 'node:v8';
import Sqlite from 'better-sqlite3';
import { onTestFinished } from 'vitest';
import { mersenneTwister } from '../../src/engine/mersenne.ts';
import { UNLIMITED } from '../../src/play/core/limits.ts';
import { createPlay } from '../../src/play/index.ts';
import { createServices } from '../../src/play/services.ts';
import { startSolver } from '../../src/solver/pool.ts';
import { openDatabase } from '../../src/store/database.ts';
import { createStore } from '../../src/store/store.ts';
import { scratch } from './scratch.ts';

/** A Wednesday. */
export const NOON = Date.UTC(2030, 4, 15, 12);

const threads = startSolver({ yielding: false, linger: Infinity });
const answers = new Map();

/** The same question always gets the same answer, and many tests ask about the same few games. */
const remembering =
  (name) =>
  async (...args) => {
    const question = serialize([name, args]).toString('base64');
    if (!answers.has(question)) answers.set(question, await threads[name](...args));
    return structuredClone(answers.get(question));
  };

/** Shared by every test that this worker runs, and ends with the worker. */
const pool = Object.fromEntries(Object.keys(threads).map((name) => [name, remembering(name)]));

/** `solver` wraps the real one, to hold back or replace some of its answers. */
export async function startServices({
  rates = UNLIMITED,
  solver = () => ({}),
  seed = 1n,
  timeZone = 'UTC',
  dump = '',
} = {}) {
  const path = join(scratch(), 'scorpion.db');
  if (dump) new Sqlite(path).exec(dump).close();
  const db = openDatabase(path);
  // No test cuts the power, so none need wait for the disk.
  db.pragma('synchronous = OFF');
  onTestFinished(() => db.close());
  const uniform = mersenneTwister(seed);
  // A fair deal takes seconds to find, and its own seed differs with each database.
  const findDaily = (difficulty) => pool.findDeal(difficulty, parts.random(2 ** 47));
  const parts = {
    store: createStore(db),
    solver: { ...pool, findDaily, ...solver(pool) },
    clock: () => world.now,
    random: (bound) => Math.floor(uniform() * bound),
    rates,
  };
  const world = {
    now: NOON,
    path,
    db,
    services: undefined,
    games: () => db.prepare('SELECT * FROM games ORDER BY rowid').all(),
    dealOf: ({ id }) => parts.store.games.get(id).deal,
    /** A player at the play layer, who is an admin too. */
    as: (player, place = '100', name = `Player ${player}`, face = undefined, channel = undefined) =>
      Object.assign(
        createPlay(world.services).as({
          player,
          name,
          avatar: face && `avatars/${player}/${face}`,
          place,
          channel,
          managesServer: true,
          managesRoles: true,
        }),
        { world },
      ),
    /** As a restart would. */
    async setZone(zone) {
      world.services = await createServices({ ...parts, timeZone: zone });
    },
  };
  await world.setZone(timeZone);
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
