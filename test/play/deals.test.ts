import { describe, expect, test } from 'vitest';
import { fillStock } from '../../src/play/chores/solver-work.ts';
import { today } from '../../src/play/core/context.ts';
import { drawDailies } from '../../src/play/daily/deal.ts';
import { DAY, HOUR, MINUTE, SECOND } from '../../src/support/clock.ts';
import { start, winDaily } from '../support/plays.ts';
import { gate, startServices } from '../support/services.ts';

const dailies = (world) => world.db.prepare('SELECT deal, difficulty, fair FROM dailies ORDER BY day').all();

describe('the daily', () => {
  test('is fair, medium until Thursday and hard from Friday, and is drawn a day ahead', async () => {
    const world = await startServices();
    world.now -= 2 * DAY;
    for (let day = 0; day < 7; day++, world.now += DAY) await drawDailies(world.services);
    expect(dailies(world).map(({ difficulty, fair }) => [difficulty, fair])).toEqual(
      ['medium', 'medium', 'medium', 'medium', 'hard', 'hard', 'hard', 'medium'].map((grade) => [grade, 1]),
    );
  });

  test('scores the same on a hard day', async () => {
    const world = await startServices();
    const player = world.as('1');
    const medium = await winDaily(player);
    world.now += 2 * DAY;
    const hard = await winDaily(player);
    expect([medium, hard].map(({ grade, outcome }) => [grade.difficulty, outcome.earned.points])).toEqual([
      ['medium', 12],
      ['hard', 12],
    ]);
  });

  test('is waited for after a first start, by one search that the stock makes way for', async () => {
    const { open, opened } = gate();
    const asked = [];
    const findDaily = async (_difficulty, _seed, { background }) => {
      await opened;
      return asked.push(background) < 3 ? undefined : String(asked.length);
    };
    const world = await startServices({ solver: () => ({ findDaily }) });
    const waiting = [world.as('1').joinDaily(), world.as('2').joinDaily()];
    const chore = drawDailies(world.services);
    expect(await fillStock(world.services)).toBe(false);
    open();
    for (const game of await Promise.all(waiting))
      expect([world.dealOf(game), game.grade.fair]).toEqual(['3', true]);
    await chore;
    expect(asked).toEqual([false, false, false, true]);
  });

  test('of tomorrow cannot be played, posted or listed today', async () => {
    const world = await startServices();
    const player = world.as('1');
    await drawDailies(world.services);
    const { deal } = dailies(world)[1];
    for (const ask of [
      () => player.start({ deal }),
      () => player.createChallenge({ deal }),
      () => player.startShared({ deal, channel: '1' }),
    ]) {
      await expect(ask()).rejects.toMatchObject({ reason: 'daily-sealed' });
    }
    expect(player.history(0).missed).toEqual([]);
    expect(JSON.stringify(player.dailyReport(today(world.services) + 1))).not.toContain(deal);
  });

  test('is the same after a backup from before its draw is restored, and another in another bot', async () => {
    const solver = () => ({ findDaily: async (_difficulty, seed) => String(seed) });
    const [world, other] = [await startServices({ solver }), await startServices({ solver })];
    await Promise.all([drawDailies(world.services), drawDailies(other.services)]);
    const drawn = dailies(world);
    expect(new Set([...drawn, ...dailies(other)].map(({ deal }) => deal)).size).toBe(4);

    world.db.exec('DELETE FROM dailies');
    await world.setZone('UTC');
    await drawDailies(world.services);
    expect(dailies(world)).toEqual(drawn);
  });
});

describe('the stock', () => {
  /** Each search takes that long by the clock, and finds a deal. */
  async function startStock(searchMs = 0) {
    const found = [];
    const findFairDeal = async (difficulty) => {
      world.now += searchMs;
      return String(found.push(difficulty));
    };
    const world = await startServices({ solver: () => ({ findFairDeal }) });
    async function fill() {
      while (await fillStock(world.services));
      return ['easy', 'medium', 'hard'].map((grade) => world.services.store.stock.count(grade));
    }
    const isFair = async (player) => (await start(world.as(player), { difficulty: 'medium' })).grade.fair;
    return { world, found, fill, isFair };
  }

  test('starts small', async () => {
    const { fill } = await startStock();
    expect(await fill()).toEqual([3, 2, 2]);
  });

  test('gets one minute before anyone has asked, and then only what is asked for', async () => {
    const { world, found, fill, isFair } = await startStock(20 * SECOND);
    expect(await fill()).toEqual([1, 1, 1]);
    expect(await isFair('1')).toBe(true);
    expect(await fill()).toEqual([1, 4, 1]);
    await isFair('1');
    world.now += HOUR;
    expect([await fill(), found.length]).toEqual([[1, 3, 1], 7]);
  });

  test('grows with the number of players, up to twenty', async () => {
    const { fill, isFair } = await startStock();
    for (const player of ['1', '2', '3']) await isFair(player);
    expect((await fill())[1]).toBe(8);
    for (let player = 4; player < 12; player++) await isFair(String(player));
    expect((await fill())[1]).toBe(20);
  });

  test('is not emptied by one player, even all at once', async () => {
    const { fill, isFair } = await startStock();
    await fill();
    const fair = await Promise.all(Array.from({ length: 20 }, () => isFair('1')));
    expect(fair.filter(Boolean)).toHaveLength(1);
    expect(await isFair('2')).toBe(true);
  });

  test('gives one player four of a grade in ten minutes, however fast it is refilled', async () => {
    const { world, fill, isFair } = await startStock();
    const fair = [];
    for (let game = 0; game < 12; game++, world.now += MINUTE) {
      await fill();
      fair.push(await isFair('1'));
    }
    expect(fair.map(Number).join('')).toBe('111100000011');
  });
});
