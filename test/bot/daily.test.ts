import { expect, test, vi } from 'vitest';
import { DAY, HOUR, MINUTE } from '../../src/support/clock.ts';
import { textOf } from '../support/player.ts';
import { lose, winNew } from '../support/plays.ts';
import { startRig } from '../support/rig.ts';
import { NOON, startServices } from '../support/services.ts';

const MIDNIGHT = NOON + DAY / 2;
const CLOSE = MIDNIGHT + 30 * MINUTE;

test('everyone gets the same private deal, once, and a new one at midnight', async () => {
  const rig = await startRig();
  const [one, two] = [rig.player(), rig.player('Two', { guildId: '200' })];
  const [board] = await Promise.all([one.run('daily'), two.run('daily')]);
  expect(board).toMatchObject({
    visibleTo: one.user.id,
    content: expect.stringContaining('Daily 2030-05-15'),
  });
  expect(textOf(board)).toContain(`<t:${MIDNIGHT / 1000}:R>`);
  await one.move(board);
  rig.now = MIDNIGHT - 1;
  expect(textOf(await one.at({ guildId: '200' }).run('daily'))).toContain('1 move');
  rig.now = MIDNIGHT;
  expect(textOf(await one.run('daily'))).toContain('Daily 2030-05-16');
  const [first, second, next] = rig.games().map(({ deal }) => deal);
  expect(second).toBe(first);
  expect(next).not.toBe(first);
});

test('its number, review and challenges wait until the day is over', async () => {
  const rig = await startRig();
  const player = rig.player();
  const board = await player.run('daily');
  const { deal } = rig.games()[0];
  const won = await player.win(board);
  const share = await player.press(won, 'share');
  expect(share).toMatchObject({ visibleTo: undefined, attachments: [] });
  for (const refusal of [await player.press(won, 'review'), await player.press(won, 'dare')]) {
    expect(textOf(refusal)).toContain('when the day is over');
  }
  await player.run('daily');
  const sent = rig.discord
    .messages(player.actor)
    .map(({ attachments, ...rest }) => [rest, attachments[0]?.filename]);
  expect(JSON.stringify([board.components, sent])).not.toContain(deal);
  expect(textOf(await player.run('challenge', { deal }))).toContain('when the day is over');

  expect(textOf(await rig.player().run('play', { deal }))).toContain('when the day is over');

  rig.now = CLOSE - 1;
  expect(textOf(await player.press(won, 'review'))).toContain('when the day is over');
  rig.now = CLOSE;
  expect(textOf(await player.press(won, 'dare'))).toContain(`Deal #${deal}`);
  const standings = await player.run('daily', { standings: true });
  expect(textOf(await player.press(standings, 'dailyPage:earlier', 'review'))).toContain(
    '**Review** · Daily 2030-05-15',
  );
});

test('a result stands in each server where the command is run, and the ranked win where it began', async () => {
  const rig = await startRig();
  const player = rig.player('Roamer');
  const away = player.at({ guildId: '200' });
  await player.win(await player.run('daily'));
  const local = rig.player('Local', { guildId: '200' });
  await local.giveUp(await local.move(await local.run('daily')));
  expect(textOf(await local.run('daily'))).not.toContain('Roamer');

  expect(textOf(await away.run('daily'))).toMatch(
    /Your daily streak: 1 day · This server’s: 1 day[\s\S]*Roamer.*\n.*Local/,
  );
  expect(textOf(await away.run('leaderboard'))).toContain('Nobody');
  expect(textOf(await player.run('leaderboard', { by: 'points' }))).toContain('Roamer · **2 points**');
  expect(textOf(await away.run('leaderboard', { by: 'streak' }))).toContain('Roamer · **1 day**');
});

test('a finish over half an hour after midnight earns no standing, points or streak', async () => {
  const rig = await startRig();
  const player = rig.player();
  const board = await player.run('daily');
  rig.now = CLOSE;
  const won = await player.win(board);
  expect(textOf(won)).toMatch(/Unranked \(its day is over\)[\s\S]*earns no standing/);
  expect(textOf(await player.run('leaderboard', { by: 'points' }))).toContain('Nobody');
  expect(textOf(await player.press(won, 'Standings'))).toMatch(
    /Your daily streak: 0 days[\s\S]*Nobody has finished/,
  );
});

test('a daily begun at 23:57 and won at 00:02 counts', async () => {
  const rig = await startRig();
  const player = rig.player();
  rig.now = MIDNIGHT - 3 * MINUTE;
  const board = await player.run('daily');
  rig.now += 5 * MINUTE;
  const won = await player.win(board);
  expect(textOf(won)).toMatch(/Daily streak 1 day\nPlace 1 of 1 in the daily/);
  expect(JSON.stringify(won.content)).not.toContain(rig.games()[0].deal);
});

test('erasing oneself gives no second try that stands, and the mark goes when the day closes', async () => {
  const rig = await startRig();
  const player = rig.player();
  await player.run('daily');
  await player.press(await player.run('forget'), 'forget:1');
  const again = await player.run('daily');
  expect(textOf(again)).toContain('Unranked (deal seen before)');
  await player.win(again);
  expect(textOf(await player.run('daily'))).toMatch(/not in the standings[\s\S]*Nobody has finished/);
  await rig.pass(13 * HOUR);
  expect(textOf(await player.run('daily'))).toContain('Ranked ·');
  expect(rig.db.prepare('SELECT * FROM spent_deals').all()).toEqual([]);
});

test.each([['200'], [undefined]])(
  'a daily that was also played in place %s resumes there',
  async (guildId) => {
    const player = (await startRig()).player();
    const away = player.at({ guildId, channelId: '9' });
    await player.run('daily');
    await away.move(await away.run('daily'));
    expect(textOf(await away.run('resume'))).toMatch(/Daily 2030-05-15.*\n.*1 move/);
  },
);

test('a daily left past its close ends no win streak, and one begun in a DM says that it scores nothing', async () => {
  const rig = await startRig();
  const player = rig.player();
  await winNew(rig.behind(player));
  const left = await player.move(await player.run('daily'));
  rig.now += DAY;
  await player.giveUp(left);
  await player.at({ guildId: undefined }).run('daily');
  expect(textOf(await player.win(await player.run('daily')))).toMatch(/began in a DM.*\n🔥 Win streak 2/);
});

test('standings are read in full, today’s and past, with no game started', async () => {
  const rig = await startRig();
  for (let index = 1; index <= 12; index++) {
    const player = rig.as(String(index));
    await lose(player, await player.joinDaily());
  }
  const reader = rig.player();
  const names = (message) => textOf(message).match(/Player \d+/g);
  const first = await reader.press(await reader.run('leaderboard'), 'dailyStandings');
  expect(new Set([...names(first), ...names(await reader.press(first, 'Next'))]).size).toBe(12);
  rig.now += 3 * DAY;
  const past = await reader.press(await reader.run('daily', { standings: true }), 'dailyPage:earlier');
  expect([past.embeds[0].title, names(past).length]).toEqual(['Daily 2030-05-15', 10]);
  expect(rig.games()).toHaveLength(12);
});

test('a crowd that opens a new day has one deal drawn', async () => {
  const findDeal = vi.fn();
  const world = await startServices({
    solver: (real) => ({ findDeal: findDeal.mockImplementation(real.findDeal) }),
  });
  await Promise.all(Array.from({ length: 300 }, (_, index) => world.as(String(index)).joinDaily()));
  expect(findDeal).toHaveBeenCalledTimes(1);
  expect(world.games()).toHaveLength(300);
});
