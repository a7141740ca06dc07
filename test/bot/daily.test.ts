import { expect, test } from 'vitest';
import { DAY } from '../../src/support/clock.ts';
import { textOf } from '../support/player.ts';
import { startRig } from '../support/rig.ts';
import { NOON } from '../support/services.ts';

const MIDNIGHT = NOON + DAY / 2;

test('everyone gets the same private deal, once, and a new one at midnight', async () => {
  const rig = await startRig();
  const [one, two] = [rig.player(), rig.player('Two', { guildId: '200' })];
  const [board] = await Promise.all([one.run('daily'), two.run('daily')]);
  expect(board).toMatchObject({
    visibleTo: one.user.id,
    content: expect.stringContaining('Daily 2030-05-15'),
  });
  expect(board.content).toContain(`<t:${MIDNIGHT / 1000}:R>`);
  await one.move(board);
  rig.now = MIDNIGHT - 1;
  expect((await one.at({ guildId: '200' }).run('daily')).content).toContain('1 move');
  rig.now = MIDNIGHT;
  expect((await one.run('daily')).content).toContain('Daily 2030-05-16');
  const [first, second, next] = rig.games().map(({ deal }) => deal);
  expect(second).toBe(first);
  expect(next).not.toBe(first);
});

test('its number, review and challenges wait until the day is over', async () => {
  const rig = await startRig();
  const player = rig.player();
  const board = await player.run('daily');
  const { deal } = rig.games()[0];
  const won = await player.win(board, deal);
  const share = await player.press(won, 'Share');
  expect(share).toMatchObject({ visibleTo: undefined, attachments: [] });
  for (const refusal of [await player.press(won, 'Review'), await player.press(won, 'Challenge')]) {
    expect(refusal.content).toContain('when the day is over');
  }
  await player.run('daily');
  const sent = rig.discord
    .messages(player.actor)
    .map(({ attachments, ...rest }) => [rest, attachments[0]?.filename]);
  expect(JSON.stringify([board.components, sent])).not.toContain(deal);
  expect((await player.run('challenge', { deal })).content).toContain('when the day is over');

  rig.now = MIDNIGHT;
  expect(textOf(await player.press(won, 'Challenge'))).toContain(`Deal #${deal}`);
  const standings = await player.press(await player.run('daily'), 'More', 'Standings');
  expect((await player.press(standings, 'Review the day before')).content).toContain('Daily 2030-05-15');
});

test('a result stands in each server where the command is run, and the ranked win where it began', async () => {
  const rig = await startRig();
  const player = rig.player('Roamer');
  const away = player.at({ guildId: '200' });
  await player.win(await player.run('daily'), rig.games()[0].deal);
  const local = rig.player('Local', { guildId: '200' });
  await local.giveUp(await local.move(await local.run('daily')));
  expect(textOf(await local.run('daily'))).not.toContain('Roamer');

  expect(textOf(await away.run('daily'))).toMatch(
    /Your streak: 1 day · This server’s: 1 day[\s\S]*Roamer.*\n.*Local/,
  );
  expect(textOf(await away.run('leaderboard'))).toContain('Nobody');
  expect(textOf(await player.run('leaderboard', { by: 'points' }))).toContain('Roamer · **2 points**');
  expect(textOf(await away.run('leaderboard', { by: 'streak' }))).toContain('Roamer · **1 day**');
});

test('a finish after midnight earns no standing or streak', async () => {
  const rig = await startRig();
  const player = rig.player();
  const board = await player.run('daily');
  rig.now = MIDNIGHT;
  const won = await player.win(board, rig.games()[0].deal);
  expect(won.content).toContain('earns no standing');
  expect(textOf(await player.press(won, 'Standings'))).toMatch(
    /Your streak: 0 days[\s\S]*Nobody has finished/,
  );
});

test('erasing oneself gives no second ranked try, and the mark goes with the next daily', async () => {
  const rig = await startRig();
  const player = rig.player();
  await player.run('daily');
  await player.press(await player.run('forget'), 'Erase');
  expect((await player.run('daily')).content).toContain('Unranked (deal seen before)');
  rig.now = MIDNIGHT;
  expect((await player.run('daily')).content).toContain('Ranked ·');
  expect(rig.db.prepare('SELECT * FROM spent_dailies').all()).toEqual([]);
});
