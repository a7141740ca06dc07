import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { openingOf } from '../../src/engine/deal.ts';
import { analyser } from '../../src/play/review/analysis.ts';
import { pack, unpack } from '../../src/play/review/packing.ts';
import { compose } from '../../src/render/compose.ts';
import { DAY } from '../../src/support/clock.ts';
import { winningLine } from '../support/lines.ts';
import { loseNew, playLine, start, winNew } from '../support/plays.ts';
import { move } from '../support/positions.ts';
import { startServices } from '../support/services.ts';
import { words } from '../support/words.ts';

const CHART = { kind: 'chart', moment: 0, step: 0 };
const BLUNDER = 'JC>5 5H>5 9H>5 KD>6';

const giveUpAfter = async (player, deal, line) =>
  player.giveUp(await playLine(player, await start(player, { deal }), line.split(' ').map(move)));

async function analyseAll({ services }) {
  const analyseNext = analyser(services);
  while (await analyseNext());
}

test.each([
  ['707', 'AD>1 2H>5 7H>4 KC>7'],
  ['750', '5H>2 8H>6 AH>7 KD>5'],
  ['740', '2C>3 3C>4 5H>3 JD>6 QS>2 8H>2 2H>6 6S>3 7H>2 6H>2 4H>2 7C>6 KS>5'],
  ['58', 'AH>4 JS>5 JH>7 9S>1 AS>6 3C>3 5D>1 7C>5 AD>6 5S>7 KD>6 6D>1 8C>2 deal 7D>3 2H>3 8D>6'],
  ['5', BLUNDER],
])(
  'on deal %s, each card that the reason names is drawn, and each link has its number',
  async (deal, line) => {
    const player = (await startServices()).as('1');
    const { id } = await giveUpAfter(player, deal, line);
    const { moments, content } = await player.review(id);
    const page = { kind: 'moment', moment: moments.length - 1, picked: content.turn.move };
    const reasonAt = async (step) =>
      (await player.review(id, { ...page, step })).content.quiz.answer.trap.reason;
    const { lock, lastStep } = await reasonAt(0);
    const told = [];
    for (let step = 0; step <= lastStep; step++) {
      const { links, picture } = await reasonAt(step);
      const names = compose({ ...picture, frozen: true }, words.picture.labels).pieces.map(
        ({ figure }) => figure.name,
      );
      const named =
        links.length > 0 ? [...new Set(JSON.stringify(links).match(/\b[\dATJQK][CDHS]\b/g))] : lock.cards;
      const drawn = names.flatMap((name) => /^(?:covered|uncovered|revealed) (..)/.exec(name)?.[1] ?? []);
      expect(drawn).toEqual(expect.arrayContaining(named));
      expect(names.filter((name) => name === 'outline top mistake')).toHaveLength(named.length);
      expect(names).toEqual(expect.arrayContaining(links.map(({ number }) => `link ${number}`)));
      expect(links.length).toBeLessThanOrEqual(step > 0 ? 2 : 3);
      told.push(...links);
    }
    expect(told).toMatchObject(lock.links);
  },
);

test('the chart and the steps end where the game did, after a rewind too', async () => {
  const player = (await startServices()).as('1');
  const game = await playLine(player, await start(player, { deal: '5' }), BLUNDER.split(' ').map(move));
  const { id, joined, table } = await player.giveUp(await player.act(game, { kind: 'rewind', cursor: 1 }));
  const { stops } = (await player.review(id, CHART)).content;
  expect(stops).toHaveLength(5);
  expect(stops.at(-1)).toEqual({ joined, moveCount: 1, rewound: true, verdict: 'winnable' });
  expect(stops.at(-2).joined).toBeGreaterThan(joined);
  expect((await player.review(id, { kind: 'game', moment: 0, step: 99 })).content.table.view).toEqual(
    table.view,
  );
});

test('a game keeps twenty lines that were taken back, however many there were', async () => {
  const world = await startServices();
  const player = world.as('1');
  let game = await start(player, { deal: '5' });
  for (let turn = 0; turn < 30; turn++) {
    game = await player.act(await player.move(game, game.legal[turn % 2]), { kind: 'undo' });
  }
  expect(world.services.store.games.get(game.id).detours).toHaveLength(20);
});

describe('traps in stats', () => {
  test('are the same whether or not Review is tapped, and leave out games that do not count', async () => {
    const world = await startServices();
    const player = world.as('1');
    const games = [await winNew(player, { deal: '5' }), await loseNew(player, { deal: '1' })];
    await analyseAll(world);
    const { traps } = player.stats('1').own;
    expect(traps).toEqual({ ...(await player.review(games[0].id)).traps, games: 1 });
    await player.review(games[1].id);
    expect(player.stats('1').own.traps).toEqual(traps);
  });

  test('take in nothing of a rival’s game through practice', async () => {
    const world = await startServices();
    const [rival, player] = [world.as('1'), world.as('2')];
    const daily = await rival.joinDaily();
    const { id } = await rival.giveUp(
      await playLine(rival, daily, winningLine(world.dealOf(daily)).slice(0, 2)),
    );
    world.now += DAY;
    const game = await player.practise(id, { kind: 'game', moment: 0, step: 2 });
    const practice = await player.giveUp(await player.move(game, game.legal[0]));
    expect((await player.review(practice.id)).traps).toBeUndefined();
    expect(player.stats('2').own.traps.games).toBe(0);
    expect(player.history(0).games).toMatchObject([{ isPractice: true, traps: undefined }]);
  });
});

describe('stored analyses', () => {
  test('a whole game’s takes under 800 bytes even with a loss taken back, and comes back whole', async () => {
    const { solver } = (await startServices()).services;
    const lines = [BLUNDER.split(' ').map(move), winningLine('5')];
    const analysis = await solver.analyse(openingOf('5'), lines, { background: false });
    const { packed } = pack(analysis);
    expect(packed.length).toBeLessThan(800);
    expect(unpack(packed, lines)).toEqual(analysis);
    expect(unpack(pack({ ...analysis, version: 0 }).packed, lines)).toBeUndefined();
  });

  test('those of format 2 give up their room, show no skill, and are made again on request', async () => {
    const dump = readFileSync(new URL('../store/formats/2.sql', import.meta.url), 'utf8');
    const world = await startServices({ dump });
    const old = [...dump.matchAll(/INTO "analyses" VALUES\('(\w+)',1,(\d+)/g)];
    expect(old).not.toEqual([]);
    expect(world.db.prepare('SELECT count(packed) FROM analyses').pluck().get()).toBe(0);
    world.now += 365 * DAY;
    for (const [, id] of old) {
      const { player, place } = world.services.store.games.get(id);
      expect(world.services.store.analyses.traps(id)).toBeUndefined();
      await world.as(player, place).review(id);
      expect(world.services.store.analyses.traps(id)).toMatchObject({ met: expect.any(Number) });
    }
  });

  test('one that is cut short holds up no other, and is made after the next start', async () => {
    let stops = 1;
    const world = await startServices({
      solver: (real) => ({
        analyse: (...asked) => (stops-- > 0 ? Promise.reject(new Error('closed')) : real.analyse(...asked)),
      }),
    });
    const players = ['1', '2'];
    for (const player of players) await giveUpAfter(world.as(player), '5', BLUNDER);
    const scored = () => players.map((player) => world.as(player).stats(player).own.traps.games);
    const analyseNext = analyser(world.services);
    await expect(analyseNext()).rejects.toThrow('closed');
    expect([await analyseNext(), await analyseNext(), scored()]).toEqual([true, false, [1, 0]]);
    await analyseAll(world);
    expect(scored()).toEqual([1, 1]);
  });
});
