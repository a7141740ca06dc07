// Leaderboards and stats over a million games, and the cost of a click after many undos.
import { join } from 'node:path';
import { boardPost } from '../../src/discord/messages/board.ts';
import { leaderboardPost } from '../../src/discord/messages/leaderboard.ts';
import { statsCard } from '../../src/discord/messages/stats.ts';
import { DIFFICULTIES } from '../../src/engine/grade.ts';
import { mersenneTwister } from '../../src/engine/mersenne.ts';
import { makeMove, redo, undo } from '../../src/play/actions.ts';
import { newId, type Visit } from '../../src/play/context.ts';
import { createGame } from '../../src/play/games.ts';
import { leaderboard, TALLIES } from '../../src/play/leaderboard.ts';
import { Limits, UNLIMITED } from '../../src/play/limits.ts';
import { PERIODS } from '../../src/play/periods.ts';
import { credit } from '../../src/play/scoring.ts';
import { statsOf } from '../../src/play/stats.ts';
import { startSolver } from '../../src/solver/pool.ts';
import { openDatabase } from '../../src/store/database.ts';
import type { Game } from '../../src/store/records.ts';
import { createStore } from '../../src/store/store.ts';
import { DAY, dayOf } from '../../src/support/clock.ts';
import { quantile, solvedDeals, workFolder } from '../lib/load.ts';

const GAMES = 1_000_000;
const BIG_SERVER = 'big';
const BIG_SERVER_PLAYERS = 10_000;
const NOW = Date.UTC(2030, 11, 29, 23);
const YEAR = 365 * DAY;

const path = join(workFolder(), 'bench.db');
const uniform = mersenneTwister(1n);
const random = (bound: number): number => Math.floor(uniform() * bound);
const solver = startSolver();
const clock = (): number => NOW;
const [{ deal, line } = { deal: '', line: [] }] = solvedDeals(1);
const graded = { deal, difficulty: 'medium', verdict: 'winnable' } as const;

function visitor(db: ReturnType<typeof openDatabase>): Visit {
  const services = { store: createStore(db), solver, limits: new Limits(UNLIMITED, clock), clock, random };
  return { ...services, player: 'visitor', name: 'Visitor', place: BIG_SERVER };
}

/** A year of games. A tenth are in one server, where the keenest player has some 4,500. */
function addGame(visit: Visit, template: Game, index: number): void {
  const { store } = visit;
  const isBig = index % 10 === 0;
  const place = isBig ? BIG_SERVER : `server ${random(2000)}`;
  const player = isBig ? `p${Math.floor(BIG_SERVER_PLAYERS * uniform() ** 3)}` : `${place} p${random(20)}`;
  const endedAt = NOW - YEAR + Math.floor((YEAR * index) / GAMES);
  const day = dayOf(endedAt);
  const isDaily = random(2) === 0 && !store.games.daily(player, day);
  if (!store.dailies.get(day)) store.dailies.insert(day, graded);
  store.players.introduce(player, place, `Player ${player}`);
  if (isDaily) store.dailies.enter(place, day, player);

  const game: Game = {
    ...template,
    id: newId(visit),
    player,
    place,
    origin: isDaily ? 'daily' : 'dealt',
    day: isDaily ? day : null,
    deal: String(index + 1),
    difficulty: DIFFICULTIES[random(3)] ?? null,
    history: { ...template.history, moves: line, cursor: line.length },
    status: random(10) < 7 ? 'won' : 'given-up',
    taint: random(10) === 0 ? 'hint' : null,
    touched: true,
    activeMs: 60_000 + random(600_000),
    endedAt,
  };
  store.games.insert(game);
  credit(store, game);
}

function fill(): void {
  console.error('Storing a million games, which takes a few minutes…');
  const db = openDatabase(path);
  db.pragma('journal_mode = OFF');
  db.pragma('cache_size = -1000000');
  const visit = visitor(db);
  visit.store.transaction(() => {
    const template = createGame(visit, graded, { origin: 'challenge', private: true });
    for (let index = 0; index < GAMES; index++) addGame(visit, template, index);
  });
  db.close();
}

async function time(work: () => unknown, runs = 100): Promise<Record<string, number>> {
  const times: number[] = [];
  while (times.length < runs) {
    const start = performance.now();
    await work();
    times.push(performance.now() - start);
  }
  return {
    'median ms': Number(quantile(times, 0.5).toFixed(2)),
    'p99 ms': Number(quantile(times, 0.99).toFixed(2)),
  };
}

fill();
const visit = visitor(openDatabase(path));
const results: Record<string, Record<string, number>> = {};
for (const by of TALLIES) {
  results[`leaderboard by ${by}, any page`] = await time(() => {
    const asker = { ...visit, player: `p${random(BIG_SERVER_PLAYERS)}` };
    const query = { by, period: PERIODS[random(3)] ?? 'all', page: random(BIG_SERVER_PLAYERS / 10) };
    leaderboardPost(leaderboard(asker, query), asker);
  });
}
const card = (player: string): unknown => statsCard(player, statsOf({ ...visit, player }, player));
results['stats, any player'] = await time(() => card(`p${random(BIG_SERVER_PLAYERS)}`));
results[`stats, the keenest (${statsOf(visit, 'p0').here?.total.played} games)`] = await time(() =>
  card('p0'),
);

let game = visit.store.transaction(() => createGame(visit, graded, { origin: 'chosen', private: false }));
for (const move of line.slice(0, 20)) ({ game } = await makeMove(visit, game, move));
async function click(): Promise<void> {
  ({ game } = await (game.undoing ? redo : undo)(visit, game));
  boardPost(visit, game);
}
await time(click, 500);
results['a click, saved and worded, after 250 undos'] = await time(click, 500);
await time(click, 20_000);
results['a click, saved and worded, after 10,000 more'] = await time(click, 500);

console.log('A million games, 100,000 of them in one server. Target: a page or a card in under 20 ms');
console.table(results);
await solver.close();
