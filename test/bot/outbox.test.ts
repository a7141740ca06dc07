// Deliveries through outages, refusals, restored backups and a wrong clock.
import { expect, onTestFinished, test } from 'vitest';
import { choresOf, keepDoing } from '../../src/app/chores.ts';
import { PERMISSION } from '../../src/stand-in/stand-in.ts';
import { DAY, HOUR, MINUTE } from '../../src/support/clock.ts';
import { dayOf, HOME, lineOf, startHome, WEDNESDAY } from '../support/home.ts';
import { namesOf, textOf } from '../support/player.ts';
import { winDaily, winNew } from '../support/plays.ts';
import { startRig } from '../support/rig.ts';
import { NOON } from '../support/services.ts';
import { words } from '../support/words.ts';

const said = words.setUp;

async function restart(rig) {
  const { posts } = choresOf(rig.services, rig.bot.channels);
  while (await posts());
}

test.each([
  ['a 500', { status: 500 }],
  ['a 500 for a post that was made', { status: 500, applied: true }],
  ['an outage', { status: 503, applied: true, times: 1000 }],
])('through %s there is exactly one post', async (_what, fault) => {
  const { rig, posts } = await startHome();
  rig.discord.failNext('channelPost', fault);
  await rig.pass(DAY);
  rig.discord.clearFaults();
  await rig.pass(HOUR);
  expect(posts()).toHaveLength(2);
});

test.each([
  ['a crash', "UPDATE outbox SET message = NULL, digest = NULL, due_at = 0 WHERE kind = 'day'"],
  ['yesterday’s backup is restored', "DELETE FROM outbox WHERE kind = 'day'"],
])('after %s, the post is found and not made again', async (_what, loss) => {
  const { rig, posts } = await startHome();
  rig.db.exec(loss);
  await winDaily(rig.as('1'));
  await restart(rig);
  expect(rig.discord.requests.channelPost).toBe(1);
  expect(posts().map(textOf)).toEqual([expect.stringContaining('Player 1')]);
});

test.each([
  ['answer 429', { status: 429, retryAfterMs: 100 }],
  ['hang', { status: 'hang' }],
])('channels that %s hold up no other server’s post', async (_what, fault) => {
  const rig = await startRig();
  const channels = Array.from({ length: 24 }, (_, index) => String(1000 + index));
  for (const channel of channels) await rig.as('1', `9${channel}`).changeSetUp({ channel });
  // More than a batch of them, and all ahead of the rest.
  for (const channel of channels.slice(0, 21))
    rig.discord.failNext('channelPost', { ...fault, channel, times: Infinity });
  const posted = () =>
    channels.filter((channelId) => rig.discord.messages({ user: {}, channelId }).length > 0);
  while (posted().length < 3) expect(await rig.chores.posts()).toBe(true);
  expect(posted()).toEqual(channels.slice(21));
  // No hanging request has timed out yet.
  expect(rig.logs.filter(({ err }) => err)).toEqual([]);
});

test('a role check does not wait behind a crowd of posts', async () => {
  const rig = await startRig();
  for (let index = 0; index < 300; index++)
    await rig.as('1', `9${index}`).changeSetUp({ channel: `8${index}` });
  onTestFinished(keepDoing({ posts: rig.chores.posts }, { error: () => {} }));
  await rig.discord.until(() => rig.discord.requests.channelList > 0);
  expect((await rig.bot.channels.checkMembership('100')).ok).toBe(true);
  expect(rig.discord.requests.channelList).toBeLessThan(200);
});

test('a channel that keeps answering 429 is logged, and tried less and less often', async () => {
  const { rig } = await startHome();
  rig.discord.failNext('channelPost', { status: 429, retryAfterMs: 10, times: Infinity });
  await rig.pass(DAY);
  for (let second = 0; second < 30; second++) await rig.pass(1000);
  // At 0, 5 and 15 seconds, with at most two requests each, after Wednesday's post.
  expect(rig.logs.filter(({ url }) => url?.includes(`/channels/${HOME}/`))).toHaveLength(3);
  expect(rig.discord.requests.channelPost).toBeLessThanOrEqual(7);
});

test('two days without Discord lose neither a tournament’s podium nor the week’s', async () => {
  const { rig, admin, posts } = await startHome();
  await winNew(rig.as('1'));
  await rig.pass(4 * DAY);
  await admin.giveUp(await admin.press(await admin.run('challenge', { closes: 'hour' }), 'accept'));
  const { send } = rig.bot.channels;
  rig.bot.channels.send = async () => ({ ok: false, trouble: 'unavailable' });
  for (let hour = 0; hour < 48; hour += 2) await rig.pass(2 * HOUR);
  rig.bot.channels.send = send;
  await rig.pass(10 * MINUTE);
  const late = posts().slice(2);
  const tuesday = late.find((post) => namesOf(post).includes('daily'));
  expect([late.length, dayOf(tuesday)]).toEqual([2, WEDNESDAY + 6]);
  expect(lineOf(tuesday, '👑')).toContain('<@1>');
  expect(late.flatMap(namesOf)).toContain('results');
});

test.each([
  ['no-channel', (server) => server.deleteChannel('9'), 10003],
  ['no-permission', (server) => server.channel('9', { botPermissions: PERMISSION.viewChannel }), 50013],
  ['no-access', (server) => server.channel('9', { botPermissions: 0n }), 50001],
])('%s stops no other server, is not tried again, and is explained once', async (trouble, harm, code) => {
  const { rig, server, told } = await startHome({ refusals: [code] }, { channel: { channel: '9' } });
  const other = rig.admin('Other', { guildId: '200', channelId: '202' });
  await other.admin('setup', { channel: { channel: '202' } });
  await rig.pass();
  harm(server);
  await rig.pass(DAY);
  const refused = rig.discord.refusals.length;
  await rig.pass(DAY);
  expect(rig.discord.refusals).toHaveLength(refused);
  expect(rig.discord.messages(other.actor).filter(({ cause }) => !cause)).toHaveLength(3);
  expect([await told(), await told()]).toEqual([expect.stringContaining(said.postTroubles[trouble]), '']);
});

test('once the permission is back, Try again posts today’s', async () => {
  const { rig, admin, server, posts } = await startHome({ refusals: [50013] });
  server.channel(HOME, { botPermissions: PERMISSION.viewChannel });
  await rig.pass(DAY);
  server.channel(HOME, { botPermissions: undefined });
  await admin.press(await admin.admin('setup'), 'retrySetUp');
  await rig.pass();
  expect(posts()).toHaveLength(2);
  expect(textOf(await admin.admin('setup'))).not.toContain('⚠️');
});

test('a deleted post is left deleted and explained, and the next day’s comes', async () => {
  const { rig, posts, told } = await startHome({ refusals: [10008] });
  rig.discord.deleteMessage(posts()[0].id);
  for (const id of ['1', '2']) {
    await winDaily(rig.as(id));
    await rig.pass(MINUTE);
  }
  expect([posts(), rig.discord.refusals.length]).toEqual([[], 1]);
  expect(await told()).toContain(said.postTroubles['no-message']);
  await rig.pass(DAY);
  expect(posts()).toHaveLength(1);
});

test('a challenge’s post that could not be edited for a while catches up, and an admin is told', async () => {
  const { rig, admin, server, told } = await startHome({ refusals: [50001] }, null);
  await admin.run('challenge', { deal: '5', closes: 'hour' });
  const card = await admin.sees(words.challenge.chosen);
  await admin.press(card, 'accept');
  await rig.bot.idle();
  server.channel(HOME, { botPermissions: 0n });
  await rig.pass(MINUTE);
  server.channel(HOME, { botPermissions: undefined });
  expect(await told()).toContain(said.challengeTroubles.card({ channel: `<#${HOME}>` }));
  await rig.pass(HOUR);
  expect(textOf(rig.discord.message(card.id))).toContain(words.challenge.hasClosed);
});

test('a tournament that nobody entered closes with no podium', async () => {
  const { rig, admin, posts } = await startHome({}, null);
  const card = await admin.run('challenge', { closes: 'hour' });
  await rig.pass(2 * HOUR);
  expect([posts(), namesOf(rig.discord.message(card.id))]).toEqual([[], ['standings']]);
});

test('a podium that is refused is explained, and comes once with the next command there', async () => {
  const { rig, admin, server } = await startHome({ refusals: [50013] }, null);
  await admin.giveUp(await admin.press(await admin.run('challenge', { closes: 'hour' }), 'accept'));
  await rig.pass();
  server.channel(HOME, { botPermissions: PERMISSION.viewChannel });
  await rig.pass(HOUR);
  server.channel(HOME, { botPermissions: undefined });
  await admin.run('help');
  await admin.sees(said.challengeTroubles.podium({ channel: `<#${HOME}>` }));
  await admin.press(await admin.admin('setup'), 'retrySetUp');
  const podiums = (await rig.shown(rig.player())).filter((each) => namesOf(each).includes('results'));
  expect(podiums).toHaveLength(1);
});

test.each([
  ['hidden', {}, (server) => server.channel(HOME, { botPermissions: 0n })],
  ['hidden', {}, (server) => server.installWithoutBot()],
  ['hiddenTournament', { closes: 'hour' }, (server) => server.channel(HOME, { botPermissions: 0n })],
  [
    'noPodium',
    { closes: 'hour' },
    (server) => server.channel(HOME, { botPermissions: PERMISSION.viewChannel }),
  ],
])('the author of a challenge is told in private: %s (%#)', async (warning, options, harm) => {
  const { rig, admin, server } = await startHome({ refusals: [10004] }, null);
  harm(server);
  await admin.run('challenge', options);
  await rig.bot.idle();
  const last = rig.discord.messages(admin.actor).at(-1);
  const content = warning === 'noPodium' ? said.challenge.noPodium({}) : said.challenge[warning];
  expect(last).toMatchObject({
    content: `${words.challenge.yoursToPlay}\n${content}`,
    visibleTo: admin.user.id,
  });
});

test('a duel’s post keeps its mention when edited, and loses the name of a friend who erases their data', async () => {
  const { rig, admin } = await startHome({}, null);
  const friend = rig.player('Faraway', { guildId: '200' });
  const card = await admin.run('challenge', { friend: friend.user });
  await rig.pass(MINUTE);
  expect(rig.discord.requests.channelEdit).toBe(0);
  await admin.press(card, 'accept');
  await rig.pass(MINUTE);
  expect([rig.discord.requests.channelEdit, rig.discord.message(card.id).pings]).toEqual([
    1,
    [friend.user.id],
  ]);
  await rig.behind(friend).forget();
  await rig.pass(MINUTE);
  expect(textOf(rig.discord.message(card.id))).not.toContain(friend.user.id);
});

test('a tournament that a clock has closed early stays closed when the clock is put right', async () => {
  const { rig, admin, posts } = await startHome({}, null);
  const card = await admin.run('challenge', { closes: 'day' });
  await admin.giveUp(await admin.press(card, 'accept'));
  await rig.pass(3 * DAY);
  await rig.pass(MINUTE - 3 * DAY);
  expect(textOf(await rig.player().press(card, 'accept'))).toBe(words.refusals.because['challenge-closed']);
  expect(namesOf(rig.discord.message(card.id))).toEqual(['standings']);
  await rig.pass(3 * DAY);
  expect(posts()).toHaveLength(1);
});

test.each([1, 3, 400])('a clock that was briefly %i days ahead costs no day its post', async (days) => {
  const { rig, posts } = await startHome();
  await rig.pass(days * DAY);
  rig.now = NOON;
  await rig.pass();
  const before = posts().length;
  await rig.pass(13 * HOUR);
  for (let day = 0; day < 3; day++) await rig.pass(DAY);
  expect(posts().slice(before).map(dayOf)).toEqual([1, 2, 3, 4].map((later) => WEDNESDAY + later));
});

test('a clock that is briefly behind posts no day twice', async () => {
  const { rig, posts } = await startHome();
  for (const ms of [DAY, -DAY, DAY + MINUTE, -3 * HOUR, 3 * HOUR]) await rig.pass(ms);
  expect(posts().map(dayOf)).toEqual([WEDNESDAY, WEDNESDAY + 1]);
});
