import { expect, test, vi } from 'vitest';
import { DAY, HOUR, MINUTE } from '../../src/support/clock.ts';
import { WEDNESDAY } from '../support/home.ts';
import { namesOf, textOf } from '../support/player.ts';
import { lose, winDaily, winNew } from '../support/plays.ts';
import { startRig } from '../support/rig.ts';
import { NOON, startServices } from '../support/services.ts';
import { words } from '../support/words.ts';

const MIDNIGHT = NOON + DAY / 2;
const CLOSE = MIDNIGHT + 30 * MINUTE;
const SEALED = words.refusals.because['daily-sealed']({ when: `<t:${CLOSE / 1000}:t>` });
const title = (day) => words.common.titles.daily({ day });

/** Has the message say each of these, in this order. */
function expectToSay(message, ...parts) {
  const text = textOf(message);
  for (const part of parts) expect(text).toContain(part);
  const places = parts.map((part) => text.indexOf(part));
  expect(places).toEqual(places.toSorted((a, b) => a - b));
}

const gameOn = (message) => message.components[0].components[0].custom_id.split(':').slice(2, 4);

test('everyone gets the same private deal, once, and a new one at midnight', async () => {
  const rig = await startRig();
  const [one, two] = [rig.player(), rig.player('Two', { guildId: '200' })];
  const [board] = await Promise.all([one.run('daily'), two.run('daily')]);
  expect(board).toMatchObject({ visibleTo: one.user.id, content: expect.stringContaining(title(WEDNESDAY)) });
  const moved = await one.move(board);
  rig.now = MIDNIGHT - 1;
  const again = await one.at({ guildId: '200' }).run('daily');
  expect(gameOn(again)).toEqual(gameOn(moved));
  rig.now = MIDNIGHT;
  expectToSay(await one.run('daily'), title(WEDNESDAY + 1), `<t:${(MIDNIGHT + DAY) / 1000}:t>`);
  const [first, second, next] = rig.games().map(({ deal }) => deal);
  expect(second).toBe(first);
  expect(next).not.toBe(first);
});

test('its number and challenges wait until the day is over, and a finisher’s own review does not', async () => {
  const rig = await startRig();
  const player = rig.player();
  const board = await player.run('daily');
  const { deal } = rig.games()[0];
  const won = await player.win(board);
  const share = await player.press(won, 'share');
  expect(share).toMatchObject({ visibleTo: undefined, attachments: [{ filename: 'win.png' }] });
  // A short game is quick to review.
  const quitter = rig.player('Quitter');
  await quitter.giveUp(await quitter.move(await quitter.run('daily')));
  await quitter.press(await quitter.run('daily'), 'review');
  await quitter.sees(words.review.heading);
  await player.run('daily');
  const sent = rig.discord
    .messages(player.actor)
    .concat(rig.discord.messages(quitter.actor))
    .map(({ attachments, ...rest }) => [rest, attachments[0]?.filename]);
  expect(JSON.stringify([board.components, sent])).not.toContain(deal);
  expectToSay(await player.run('challenge', { deal }), SEALED);
  expectToSay(await rig.player().run('play', { deal }), SEALED);

  rig.now = CLOSE - 1;
  expect(namesOf(won)).not.toContain('dare');
  // Boards that earlier releases posted have that button.
  const [{ id, revision }] = rig.games();
  const older = rig.discord.message(won.id);
  older.components[0].components[0].custom_id = `v1:dare:${id}:${revision}:0`;
  expectToSay(await player.press(older, 'dare'), SEALED);
  rig.now = CLOSE;
  expectToSay(await player.dare(older), words.common.titles.deal({ deal }));
  const standings = await quitter.run('daily', { standings: true });
  expectToSay(
    await quitter.press(standings, 'dailyPage:earlier', 'review'),
    words.review.heading,
    title(WEDNESDAY),
  );
});

test('a result stands and scores in each server where the command is run, once', async () => {
  const rig = await startRig();
  const player = rig.player('Roamer');
  const away = player.at({ guildId: '200' });
  await winDaily(rig.behind(player));
  const local = rig.player('Local', { guildId: '200' });
  await local.giveUp(await local.move(await local.run('daily')));
  expect(textOf(await local.run('daily'))).not.toContain('Roamer');

  const { daily, leaderboard } = words;
  expectToSay(await away.run('leaderboard'), leaderboard.running.empty);
  const streaks = [daily.ownStreak({ count: 1 }), daily.serversStreak({ count: 1 })];
  expectToSay(await away.run('daily'), ...streaks, '1. Roamer', words.common.stars({ count: 3 }), 'Local');
  await away.run('daily');
  const [points, days] = [leaderboard.scores.points({ count: 12 }), leaderboard.scores.streak({ count: 1 })];
  for (const each of [player, away])
    expectToSay(await each.run('leaderboard', { by: 'points' }), `Roamer · ${points}`);
  expectToSay(await away.run('leaderboard', { by: 'streak' }), `Roamer · ${days}`);
});

test('a player whose win is void is told so beside the standings', async () => {
  const rig = await startRig();
  const player = rig.player();
  await rig.as('9').setVoided((await winDaily(rig.behind(player))).id, true);
  expectToSay(await player.run('daily'), words.daily.voided, words.results.nobodyFinished);
});

test('a finish over half an hour after midnight earns no standing, points or streak', async () => {
  const rig = await startRig();
  const player = rig.player();
  const board = await player.run('daily');
  rig.now = CLOSE;
  const won = await player.win(board);
  expectToSay(won, words.board.asides.dayOver);
  expect(rig.games()[0].origin).toBe('late');
  expectToSay(await player.run('leaderboard', { by: 'points' }), words.leaderboard.running.empty);
  expectToSay(
    await player.press(won, 'dailyStandings'),
    words.daily.ownStreak({ count: 0 }),
    words.results.nobodyFinished,
  );
});

test('a daily begun at 23:57 and won at 00:02 counts', async () => {
  const rig = await startRig();
  const player = rig.player();
  rig.now = MIDNIGHT - 3 * MINUTE;
  const board = await player.run('daily');
  rig.now += 5 * MINUTE;
  const won = await player.win(board);
  expect(rig.behind(player).dailyReport(WEDNESDAY)).toMatchObject({
    streak: 1,
    server: { standings: { own: { rank: 1 } } },
  });
  expect(won.content).not.toContain(rig.games()[0].deal);
});

test('erasing oneself gives no second try that stands, and the mark goes when the day closes', async () => {
  const rig = await startRig();
  const player = rig.player();
  const ranking = async () => player.press(await player.run('daily'), 'more');
  await player.run('daily');
  await player.press(await player.run('forget'), 'forget:1');
  expectToSay(await ranking(), words.board.rankings.erased);
  await winDaily(rig.behind(player));
  expectToSay(await player.run('daily'), words.daily.erased, words.results.nobodyFinished);
  await rig.pass(13 * HOUR);
  expectToSay(await ranking(), words.board.rankings.ranked);
  expect(rig.db.prepare('SELECT * FROM spent_deals').all()).toEqual([]);
});

test.each([['200'], [undefined]])(
  'a daily that was also played in place %s resumes there',
  async (guildId) => {
    const player = (await startRig()).player();
    const away = player.at({ guildId, channelId: '9' });
    await player.run('daily');
    const moved = await away.move(await away.run('daily'));
    const resumed = await away.run('resume');
    expectToSay(resumed, title(WEDNESDAY));
    expect(gameOn(resumed)).toEqual(gameOn(moved));
  },
);

test('a daily left past its close ends no win streak, and one begun in a DM scores in the server where it goes on', async () => {
  const rig = await startRig();
  const player = rig.player();
  await winNew(rig.behind(player));
  const left = await player.move(await player.run('daily'));
  rig.now += DAY;
  await player.giveUp(left);
  await player.at({ guildId: undefined }).run('daily');
  expectToSay(
    await player.win(await player.run('daily')),
    words.outcome.points({ count: 12 }),
    words.outcome.winStreak({ count: 2 }),
  );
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
  const second = await reader.press(first, words.common.next);
  expect(new Set([first, second, await reader.press(second, words.common.next)].flatMap(names)).size).toBe(
    12,
  );
  rig.now += 3 * DAY;
  const past = await reader.press(await reader.run('daily', { standings: true }), 'dailyPage:earlier');
  expect([textOf(past).includes(title(WEDNESDAY)), names(past).length]).toEqual([true, 5]);
  expect(rig.games()).toHaveLength(12);
});

test('a crowd that opens a new day has one deal drawn', async () => {
  const findDaily = vi.fn();
  const world = await startServices({
    solver: (real) => ({ findDaily: findDaily.mockImplementation((grade) => real.findDeal(grade, 1)) }),
  });
  await Promise.all(Array.from({ length: 300 }, (_, index) => world.as(String(index)).joinDaily()));
  expect(findDaily).toHaveBeenCalledTimes(1);
  expect(world.games()).toHaveLength(300);
});
