// A year of games. A tenth are in one server, where the keenest player has some 4,500.

import { randomInt } from 'node:crypto';
import { copyFileSync, existsSync, mkdirSync, renameSync, rmSync, statSync } from 'node:fs';
import { dirname } from 'node:path';
import type { Database } from 'better-sqlite3';
import { openingOf } from '../../src/engine/deal.ts';
import { DIFFICULTIES } from '../../src/engine/grade.ts';
import { mersenneTwister } from '../../src/engine/mersenne.ts';
import {
  contextFor,
  type Identity,
  type InWrite,
  newId,
  type Services,
  today,
  write,
} from '../../src/play/core/context.ts';
import { UNLIMITED } from '../../src/play/core/limits.ts';
import { createGame } from '../../src/play/game/games.ts';
import { pack } from '../../src/play/review/packing.ts';
import { recountPlayer } from '../../src/play/scores/recount.ts';
import { recountStreaks } from '../../src/play/scores/streaks.ts';
import { createServices } from '../../src/play/services.ts';
import { analyse } from '../../src/solver/analysis.ts';
import { startSolver } from '../../src/solver/pool.ts';
import { openDatabase } from '../../src/store/database.ts';
import { MIGRATIONS } from '../../src/store/migrations.ts';
import type { Game } from '../../src/store/records.ts';
import { createStore } from '../../src/store/store.ts';
import { DAY, HOUR } from '../../src/support/clock.ts';
import { fromRoot } from './bot-process.ts';
import { homeServer } from './homes.ts';
import { solvedDeals } from './load.ts';

const GAMES = 1_000_000;
const YEAR = 365 * DAY;
export const SMALL_SERVERS = 2500;
export const BIG_SERVER = '999';

/** Someone in the big server who has no avatar. */
export const memberOf = (player: string, name = player): Identity => ({
  player,
  name,
  username: `user${player}`,
  avatar: null,
  place: BIG_SERVER,
});
export const BIG_SERVER_PLAYERS = 10_000;
export const bigPlayer = (index: number): string => String(10_000_000 + index);

/** It takes minutes to make, and its games stay recent enough for some hours. */
const KEPT = fromRoot(`node_modules/.cache/scorpion/million-${MIGRATIONS.length}.db`);
const KEPT_FOR = 6 * HOUR;

const uniform = mersenneTwister(1n);
export const random = (bound: number): number => Math.floor(uniform() * bound);
export const solver = startSolver();

/** Its ids are not seeded, or a run on the kept database would draw those of the run that made it. */
export const servicesOn = (db: Database): Promise<Services> =>
  createServices({ store: createStore(db), solver, rates: UNLIMITED, clock: Date.now, random: randomInt });

function addGames(services: InWrite<Services>): void {
  const { store, calendar } = services;
  const [{ deal, line } = { deal: '', line: [] }] = solvedDeals(1);
  const graded = { deal, difficulty: 'medium', verdict: 'winnable', fair: false } as const;
  const first = contextFor(services, memberOf('1', 'First'));
  const template = createGame({ ...first, store }, graded, { origin: 'challenge', private: true });
  const analysis = pack(analyse(openingOf(deal), [line]));
  const players = new Map<string, string>();

  for (let index = 0; index < GAMES; index++) {
    const isBig = index % 10 === 0;
    const place = isBig ? BIG_SERVER : homeServer(random(SMALL_SERVERS));
    const player = isBig
      ? bigPlayer(Math.floor(BIG_SERVER_PLAYERS * uniform() ** 3))
      : `${place}${10 + random(16)}`;
    const endedAt = template.startedAt - YEAR + Math.floor((YEAR * index) / GAMES);
    const day = calendar.dayOf(endedAt);
    const isDaily = random(2) === 0 && !store.games.daily(player, day);
    store.dailies.insert(day, { ...graded, deal: String(GAMES + day) });
    if (!players.has(player)) store.players.introduce(memberOf(player, `Player ${player}`), place);
    players.set(player, place);
    if (isDaily) store.dailies.enter(place, day, player, endedAt);

    const game: Game = {
      ...template,
      id: newId(services),
      player,
      place,
      origin: isDaily ? 'daily' : 'dealt',
      day: isDaily ? day : null,
      deal: String(isDaily ? GAMES + day : 2 * GAMES + index),
      difficulty: DIFFICULTIES[random(3)] ?? null,
      history: { ...template.history, moves: line, cursor: line.length },
      status: random(10) < 7 ? 'won' : 'given-up',
      advantage: random(10) === 0 ? 'hint' : null,
      touched: true,
      activeMs: 60_000 + random(600_000),
      startedAt: endedAt,
      endedAt,
    };
    store.games.insert(game);
    store.analyses.request(game.id);
    store.analyses.save(game.id, analysis);
  }
  for (const [player, place] of players) recountPlayer(services, place, player);
}

/** Gives every player of the big server a result in today's daily. */
export const fillDaily = (services: Services): Promise<void> =>
  write(services, (writing) => {
    const { store } = writing;
    const day = today(services);
    const deal = { deal: '5', difficulty: 'medium', verdict: 'winnable', fair: false } as const;
    store.dailies.insert(day, deal);
    for (let index = 0; index < BIG_SERVER_PLAYERS; index++) {
      const player = bigPlayer(index);
      if (store.games.daily(player, day)) continue;
      const context = { ...contextFor(services, memberOf(player)), store };
      const game = createGame(context, deal, { origin: 'daily', private: true, day });
      store.dailies.enter(BIG_SERVER, day, player, game.startedAt);
      store.games.save({
        ...game,
        status: 'won',
        rewinds: random(4),
        activeMs: random(HOUR),
        endedAt: game.startedAt,
      });
      recountStreaks(writing, player, day);
    }
  });

export async function copyMillionGames(path: string): Promise<void> {
  if (!existsSync(KEPT) || Date.now() - statSync(KEPT).mtimeMs > KEPT_FOR) {
    console.error('Storing a million games, which takes a few minutes…');
    rmSync(`${KEPT}.partial`, { force: true });
    const db = openDatabase(`${KEPT}.partial`);
    db.pragma('journal_mode = MEMORY');
    db.pragma('cache_size = -2000000');
    const services = await servicesOn(db);
    await write(services, addGames);
    db.close();
    renameSync(`${KEPT}.partial`, KEPT);
  }
  mkdirSync(dirname(path), { recursive: true });
  copyFileSync(KEPT, path);
}
