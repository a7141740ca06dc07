import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { answerScene } from '../../src/discord/review/quiz.ts';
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

const BLUNDER = 'JC>5 5H>5 9H>5 KD>6';

const giveUpAfter = async (player, deal, line) =>
  player.giveUp(await playLine(player, await start(player, { deal }), line.split(' ').map(move)));

async function analyseAll({ services }) {
  const analyseNext = analyser(services);
  while (await analyseNext());
}

test.each([
  ['5', 'JC>5 7D>3 5H>5 deal'],
  ['303', '8D>2 3H>3 6H>4 TD>6 JD>2 5C>3 KC>7'],
  ['331', 'QH>7 AS>6 JD>6 2S>3 9C>3 4S>4 JS>4 8H>2 7H>2 deal 2D>6'],
  ['834', 'AS>6 JS>7 deal'],
])(
  'on deal %s, each card that the reason names is drawn, and no other face-down card',
  async (deal, line) => {
    const player = (await startServices()).as('1');
    const { id } = await giveUpAfter(player, deal, line);
    const { moment, turn } = (await player.review(id)).content;
    const { view, answer } = (await player.review(id, { kind: 'moment', moment, step: 1, picked: turn.move }))
      .content.quiz;
    const { links, revealed } = answer.loss.reason;
    const named = JSON.stringify(links).match(/\b[\dATJQK][CDHS]\b/g);
    const drawn = compose(answerScene(view, answer), words.picture.labels).pieces.flatMap(
      ({ figure }) => /^(?:covered|uncovered|revealed) (..)/.exec(figure.name)?.[1] ?? [],
    );
    expect(drawn).toEqual(expect.arrayContaining(named));
    expect(named).toEqual(expect.arrayContaining(revealed.flat().filter(Boolean)));
  },
);

test('the steps end where the game did, after a rewind too', async () => {
  const player = (await startServices()).as('1');
  const game = await playLine(player, await start(player, { deal: '5' }), BLUNDER.split(' ').map(move));
  const { id, table } = await player.giveUp(await player.act(game, { kind: 'rewind', cursor: 1 }));
  const { content } = await player.review(id, { kind: 'game', moment: 0, step: 99 });
  expect(content).toMatchObject({
    step: 5,
    stop: { moveCount: 1, rewound: true },
    table: { view: table.view },
  });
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
    expect(player.pastGame(practice.id)).toMatchObject({ isPractice: true, traps: undefined });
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
