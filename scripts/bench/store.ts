// Leaderboards and stats over a million games, a crowded daily, and the cost of a click after many undos.
import { statSync } from 'node:fs';
import { join } from 'node:path';
import { statsPost } from '../../src/discord/account/stats.ts';
import { boardPost } from '../../src/discord/board/message.ts';
import { leaderboardPost } from '../../src/discord/leaderboard/messages.ts';
import { SPANS } from '../../src/play/core/periods.ts';
import { createPlay, type GameView, type Player, TALLIES } from '../../src/play/index.ts';
import { DEFAULT_THEME } from '../../src/render/scene.ts';
import { openDatabase } from '../../src/store/database.ts';
import { en } from '../../src/words/en/index.ts';
import { quantile, solvedDeals, workFolder } from '../lib/load.ts';
import {
  BIG_SERVER_PLAYERS,
  bigPlayer,
  copyMillionGames,
  fillDaily,
  memberOf,
  random,
  servicesOn,
  solver,
} from '../lib/million.ts';

const path = join(workFolder(), 'bench.db');
const [{ deal, line } = { deal: '', line: [] }] = solvedDeals(1);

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

await copyMillionGames(path);
console.log(
  `${Math.round(statSync(path).size / 1e6)} bytes a game, with its analysis and indexes. Target: 2,000`,
);
const services = await servicesOn(openDatabase(path));
const play = createPlay(services);
const as = (player: string): Player => play.as(memberOf(player));
const results: Record<string, Record<string, number>> = {};
for (const by of TALLIES) {
  results[`leaderboard by ${by}, any page`] = await time(() => {
    const asker = as(bigPlayer(random(BIG_SERVER_PLAYERS)));
    const query = { by, period: SPANS[random(3)] ?? 'all', page: random(BIG_SERVER_PLAYERS / 10) };
    leaderboardPost(en, asker.leaderboard(query), asker);
  });
}
const card = (player: string): unknown => statsPost(en, as(player), as(player).stats(player), DEFAULT_THEME);
results['stats, any player'] = await time(() => card(bigPlayer(random(BIG_SERVER_PLAYERS))));
results[`stats, the keenest (${as(bigPlayer(0)).stats(bigPlayer(0)).played} games)`] = await time(() =>
  card(bigPlayer(0)),
);

await fillDaily(services);
const finishes: GameView[] = [];
while (finishes.length < 100) finishes.push(await as(`late ${finishes.length}`).joinDaily());
results['a finish in a daily of 10,000, saved and worded'] = await time(async () => {
  const game = finishes.pop();
  if (game) boardPost(en, await as(game.viewer.name).giveUp(game));
});
results['that daily’s standings, first page'] = await time(() =>
  as(bigPlayer(random(BIG_SERVER_PLAYERS))).dailyReport(),
);

const mover = as('mover');
let { game } = await mover.start({ deal });
for (const move of line.slice(0, 20)) game = await mover.move(game, move);
async function click(): Promise<void> {
  game = await mover.act(game, { kind: game.canRedo ? 'redo' : 'undo' });
  boardPost(en, game);
}
await time(click, 500);
results['a click, saved and worded, after 250 undos'] = await time(click, 500);
await time(click, 20_000);
results['a click, saved and worded, after 10,000 more'] = await time(click, 500);

console.log('A million games, 100,000 of them in one server. Target: a page or a card in under 20 ms');
console.table(results);
await solver.close();
