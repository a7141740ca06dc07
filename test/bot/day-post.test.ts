import { expect, test } from 'vitest';
import { DAY, HOUR, MINUTE, SECOND } from '../../src/support/clock.ts';
import { dayOf, EVERYTHING, HOME, lineOf, PING, startHome, WEDNESDAY } from '../support/home.ts';
import { namesOf, textOf } from '../support/player.ts';
import { lose, winDaily } from '../support/plays.ts';
import { gate } from '../support/services.ts';
import { words } from '../support/words.ts';

const said = words.daily.post;

test('the day’s post has yesterday’s podium, keeps its mention, and gives nothing of today’s deal away', async () => {
  const { rig, posts } = await startHome();
  const best = await winDaily(rig.as('1'));
  await lose(rig.as('2'), await rig.as('2').joinDaily());
  await rig.pass(12 * HOUR);
  const [, post] = posts();
  expect(textOf(post)).toContain(said.title({ day: WEDNESDAY + 1 }));
  expect(textOf(post)).toContain(said.streakAtRisk({ count: 1 }));
  expect(lineOf(post, said.yesterday)).toContain(words.results.lead.running.alone({ name: 'Player 1' }));
  expect(textOf(post)).toContain(`${said.played({ count: 2 })}\n1. Player 1`);
  expect([post.pings, post.embeds, namesOf(post)]).toEqual([
    [PING],
    [],
    ['daily', 'five', 'dailyStandings', 'remind'],
  ]);

  const player = rig.player('Early');
  await rig.chores.dailies();
  await player.win(await player.press(post, 'daily'));
  await rig.pass(MINUTE);
  const edited = rig.discord.message(post.id);
  expect(textOf(edited)).toContain(said.streakKept({ count: 2 }));
  expect(lineOf(edited, said.today)).toContain('**Early**');
  expect(lineOf(edited, said.yesterday)).toContain('🥇 Player 1');
  expect(edited).toMatchObject({ pings: [PING], attachments: [{ filename: 'results.png' }] });
  expect(JSON.stringify(edited)).not.toContain(rig.games().at(-1).deal);

  expect(() => rig.behind(player).dailyToReview(WEDNESDAY)).toThrow('daily-sealed');
  await rig.pass(2 * HOUR);
  expect(namesOf(rig.discord.message(post.id))).toHaveLength(4);
  await rig.as('9').changeSetUp({ ping: null });
  await rig.pass(MINUTE);
  expect(namesOf(rig.discord.message(post.id))).toEqual(['daily', 'five', 'dailyStandings', 'dailyReview']);
  expect(rig.behind(player).dailyToReview(WEDNESDAY)).toBe(best.id);
});

test('Play says so while the day’s deal is still being found', async () => {
  const found = gate();
  const findDaily = (real) => (grade) => found.opened.then(() => real.findDeal(grade, 1));
  const { rig, admin, posts } = await startHome({ solver: (real) => ({ findDaily: findDaily(real) }) });
  const { id, content } = await admin.press(posts()[0], 'daily');
  found.open();
  await rig.bot.idle();
  expect([content, namesOf(rig.discord.message(id))]).toEqual([
    words.daily.coming,
    expect.arrayContaining(['move']),
  ]);
});

test('a crowd of finishers makes few edits, and the last of them is counted', async () => {
  const { rig, posts } = await startHome();
  for (let index = 0; index < 25; index++) {
    await lose(rig.as(`${index}`), await rig.as(`${index}`).joinDaily());
    await rig.pass(SECOND);
  }
  await rig.pass(MINUTE);
  expect(rig.discord.requests.channelEdit).toBeLessThanOrEqual(4);
  expect(textOf(posts()[0])).toContain(said.played({ count: 25 }));
});

test('moves in a daily have no post worded again, and a change that shows nowhere sends no edit', async () => {
  const { rig } = await startHome();
  const game = await rig.as('1').joinDaily();
  await rig.pass(MINUTE);
  const { channelEdit } = rig.discord.requests;
  await rig.as('1').move(game, 'deal');
  expect(rig.db.prepare('SELECT * FROM outbox WHERE changed').all()).toEqual([]);
  await rig.as('1', '100', 'Renamed').refreshName();
  await rig.pass(MINUTE);
  expect(rig.discord.requests.channelEdit).toBe(channelEdit);
});

test('while someone plays on after midnight, yesterday is undecided and the streak stands', async () => {
  const { rig, posts } = await startHome();
  await winDaily(rig.as('1'));
  await rig.pass(DAY);
  await rig.as('1').joinDaily();
  await rig.pass(12 * HOUR);
  expect(lineOf(posts()[2], said.yesterday)).toBe(`-# ${said.yesterday} ${said.playing({ count: 1 })}`);
  expect(textOf(posts()[2])).toContain(said.streakAtRisk({ count: 1 }));
  await rig.pass(30 * MINUTE);
  expect(lineOf(posts()[2], said.yesterday)).toContain(said.nobodyWon);
  expect(textOf(posts()[2])).toContain(said.noStreak);
  expect(posts().map(textOf).join()).not.toContain(said.playing({ count: 1 }));
});

test('after days down it posts today’s alone; after an idle week it is quiet until someone plays', async () => {
  const { rig, posts } = await startHome();
  await rig.pass(3 * DAY);
  expect(posts().map(dayOf)).toEqual([WEDNESDAY, WEDNESDAY + 3]);
  for (let day = 0; day < 7; day++) await rig.pass(DAY);
  expect(dayOf(posts().at(-1))).toBe(WEDNESDAY + 7);
  await rig.player().run('play');
  await rig.pass();
  expect(dayOf(posts().at(-1))).toBe(WEDNESDAY + 10);
});

test('the post comes at the chosen hour, and no change of it gives a day two', async () => {
  const { rig, admin, posts } = await startHome({ timeZone: 'Europe/Berlin' }, { ...EVERYTHING, hour: 15 });
  const countAfter = async (ms, hour = undefined) => {
    if (hour !== undefined) await admin.admin('setup', { hour });
    await rig.pass(ms);
    return posts().length;
  };
  // It is 14:00 there.
  expect([await countAfter(HOUR - 1), await countAfter(1)]).toEqual([0, 1]);
  expect([await countAfter(HOUR, 20), await countAfter(7 * HOUR)]).toEqual([1, 1]);
  expect([await countAfter(10 * HOUR), await countAfter(0, 8), await countAfter(14 * HOUR, 22)]).toEqual([
    1, 2, 2,
  ]);
  expect(posts().map(({ pings }) => pings)).toEqual([[PING], [PING]]);
});

test('a home channel that is moved and moved back keeps its one post', async () => {
  const { rig, admin, posts } = await startHome();
  for (const channel of ['9', HOME]) {
    await admin.admin('setup', { channel: { channel } });
    await rig.pass();
  }
  expect([posts().length, rig.discord.requests.channelPost]).toEqual([1, 2]);
});
