import { expect, test } from 'vitest';
import { Calendar } from '../../src/support/calendar.ts';
import { DAY, HOUR, MINUTE } from '../../src/support/clock.ts';
import { win, winDaily, winNew } from '../support/plays.ts';
import { NOON, startServices } from '../support/services.ts';

const dayOn = (date) => Date.parse(date) / DAY;

test.each([
  ['America/Los_Angeles', '2030-03-10', '2030-03-10T08:00Z', 23],
  ['America/Los_Angeles', '2030-11-03', '2030-11-03T07:00Z', 25],
  ['America/Havana', '2030-03-10', '2030-03-10T05:00Z', 23],
  ['Asia/Kathmandu', '2030-05-15', '2030-05-14T18:15Z', 24],
  ['Pacific/Kiritimati', '2030-05-15', '2030-05-14T10:00Z', 24],
  ['Etc/GMT+12', '2030-05-15', '2030-05-15T12:00Z', 24],
])('in %s, %s starts at %s and has %i hours', (zone, date, start, hours) => {
  const calendar = new Calendar([{ day: 0, zone }]);
  const [day, from] = [dayOn(date), Date.parse(start)];
  expect([calendar.startOf(day), calendar.endOf(day)]).toEqual([from, from + hours * HOUR]);
  expect([from - 1, from].map((time) => calendar.dayOf(time))).toEqual([day - 1, day]);
  expect(calendar.isCutShort(day)).toBe(false);
});

test('at UTC−7, wins on Monday at 16:00 and Tuesday at 18:00 are a streak, and weeks turn there', async () => {
  const world = await startServices({ timeZone: 'America/Phoenix' });
  const player = world.as('1');
  for (const time of ['2030-05-13T16:00-07:00', '2030-05-14T18:00-07:00']) {
    world.now = Date.parse(time);
    await winDaily(player);
  }
  expect(player.dailyReport()).toMatchObject({ streak: 2, server: { streak: 2 } });
  const thisWeek = (time) => {
    world.now = Date.parse(time);
    return player.leaderboard({ by: 'ranked', period: 'week', page: 0 }).own?.score;
  };
  expect([thisWeek('2030-05-19T23:59-07:00'), thisWeek('2030-05-20T00:00-07:00')]).toEqual([2, undefined]);
});

test.each([
  ['UTC', 'Pacific/Kiritimati'],
  ['UTC', 'Pacific/Pago_Pago'],
  ['Pacific/Pago_Pago', 'Pacific/Kiritimati'],
  ['Pacific/Kiritimati', 'Pacific/Pago_Pago'],
])('a change from %s to %s gives no second daily, and loses no streak', async (from, to) => {
  const world = await startServices({ timeZone: from });
  world.now = world.services.calendar.endOf(dayOn('2030-05-15')) - MINUTE;
  const { id } = await winDaily(world.as('1'));
  await world.setZone(to);
  expect((await world.as('1').joinDaily()).id).toBe(id);

  // The player comes back at the same hour each day.
  for (let day = 1; day <= 3; day++) {
    world.now += DAY;
    await world.setZone(to);
    const game = await world.as('1').joinDaily();
    if (game.status === 'open') await win(world.as('1'), game);
  }
  const streak = world.games().length;
  expect(streak).toBeGreaterThanOrEqual(3);
  expect(world.as('1').dailyReport()).toMatchObject({ streak, server: { streak } });
  expect(world.as('1').dailyReport().nextAt).toBe(
    new Calendar([{ day: 0, zone: to }]).endOf(world.as('1').dailyReport().day),
  );
});

test('yesterday’s daily, won after today’s within the half hour, joins the streak up', async () => {
  const world = await startServices();
  const player = world.as('1');
  await winDaily(player);
  world.now += DAY;
  const late = await player.joinDaily();
  world.now = NOON + 1.5 * DAY + MINUTE;
  expect(player.dailyReport().streak).toBe(1);
  await winDaily(player);
  await win(player, late);
  expect(player.dailyReport().streak).toBe(3);
});

test('a forward jump of the clock, once corrected, spoils no later daily or week', async () => {
  const world = await startServices();
  const player = world.as('1');
  world.now = NOON + 400 * DAY;
  await winNew(player);
  await winDaily(player);
  world.now = NOON;
  await winDaily(player);
  expect(player.dailyReport()).toMatchObject({ streak: 1, server: { standings: { own: { rank: 1 } } } });
  expect(player.leaderboard({ by: 'ranked', period: 'week', page: 0 }).own.score).toBe(1);
});
