// Whatever befalls a result, its player hears of it.

import { expect, test } from 'vitest';
import { DAY, HOUR } from '../../src/support/clock.ts';
import { startHome, WEDNESDAY } from '../support/home.ts';
import { namesOf, textOf } from '../support/player.ts';
import { lose, winByLastTap, winDaily, winNew } from '../support/plays.ts';
import { startRig } from '../support/rig.ts';
import { plain, words } from '../support/words.ts';

const ELSEWHERE = { guildId: '200', channelId: '201' };
const says = (message, sentence) => expect(textOf(message)).toContain(plain(sentence));

/** What follows the answer to a player's next command. */
async function newsFor(rig, player) {
  const { id } = await player.run('help');
  await rig.bot.idle();
  const later = rig.discord.messages(player.actor).filter((each) => BigInt(each.id) > BigInt(id));
  expect(later.every(({ visibleTo }) => visibleTo === player.user.id)).toBe(true);
  return later.map(textOf).join('\n');
}

test('the share of a missed daily says that it was late', async () => {
  const rig = await startRig();
  const player = rig.player();
  await rig.as('9').joinDaily();
  rig.now += 2 * DAY;
  const won = await winByLastTap(
    rig,
    player,
    await player.select(await player.press(await player.run('history'), 'missedDailies'), String(WEDNESDAY)),
  );
  says(await player.press(won, 'share'), words.results.advantages.late);
});

test('standings say how a daily that was won elsewhere gets into them', async () => {
  const rig = await startRig();
  const player = rig.player('Robin');
  await winDaily(rig.behind(player));
  const there = player.at(ELSEWHERE);
  const standings = await there.run('daily', { standings: true });
  says(standings, words.daily.notHereYet({ button: words.daily.joinHere }));
  expect(textOf(await there.press(standings, 'daily'))).not.toContain(words.daily.joinHere);
  expect(rig.behind(there).dailyReport().server.standings.own.rank).toBe(1);
});

test.each([
  ['puzzles', (player) => player.run('puzzle')],
  ['shared boards', (player) => player.run('play', { together: true, deal: '5' })],
])('a server that plays only %s keeps its post, and its count says so', async (kind, open) => {
  const { rig, admin, posts } = await startHome();
  const board = await open(admin);
  await rig.pass(10 * DAY);
  const before = posts().length;
  await admin.press(board, kind === 'puzzles' ? 'puzzleMove' : 'sharedMove');
  await rig.pass();
  expect(posts()).toHaveLength(before + 1);
  says(await admin.admin('setup'), words.setUp.activity({ players: 1, games: 1 }));
});

test('a voided player hears of it once, in private', async () => {
  const rig = await startRig();
  const player = rig.player();
  const { id, title } = await winNew(rig.behind(player));
  await rig.as('9').setVoided(id, true);
  expect(await newsFor(rig, player)).toBe(words.wins.voidedHere({ title: words.common.titles.deal(title) }));
  expect(await newsFor(rig, player)).toBe('');
});

test.each(['removed', 'erased'])(
  'a player who is %s hears before their first move that the daily will not stand',
  async (why) => {
    const rig = await startRig();
    const player = rig.player();
    if (why === 'removed') await rig.as('9').setRemoved(player.user.id, true);
    else
      await rig
        .behind(player)
        .joinDaily()
        .then(() => rig.behind(player).forget());
    says(await player.run('daily'), words.outcome.excluded[why]);
  },
);

/** A duel that its friend has played from another server. */
async function startDuel(options) {
  const rig = await startRig(options);
  const [host, guest] = [rig.player('Host'), rig.player('Guest', ELSEWHERE)];
  const { challenge } = await rig.behind(host).createChallenge({ friend: guest.user.id });
  const finish = async (player, id) =>
    lose(rig.behind(player), (await rig.behind(player).acceptChallenge(id, 'agreed')).game);
  for (const player of [host, guest]) await finish(player, challenge.id);
  for (const player of [host, guest]) await newsFor(rig, player);
  return { rig, host, guest, finish, id: challenge.id };
}

test('a rematch across servers reports to both sides', async () => {
  const { rig, host, guest, finish, id } = await startDuel();
  const { challenge } = await rig.behind(host).rematch(id, guest.user.id);
  await finish(guest, challenge.id);
  expect(await newsFor(rig, host)).toContain('Guest');
  await newsFor(rig, guest);
  await finish(host, challenge.id);
  expect(await newsFor(rig, guest)).toContain('Host');
});

test('a rematch that failed to post can be posted again', async () => {
  const { rig, host, guest, id } = await startDuel();
  const any = await host.run('help');
  const tap = () => host.answered(rig.discord.click(host.actor, any, `v1:rematch:${id}:${guest.user.id}`));
  rig.discord.failNext('callback', { status: 400, code: 200000 });
  says(await tap(), words.transport.undelivered);
  expect(await tap()).toMatchObject({ visibleTo: undefined, pings: [guest.user.id] });
});

test('a tournament’s close reaches its guests, and its deal can then be played together', async () => {
  const rig = await startRig();
  const guest = rig.player('Guest', ELSEWHERE);
  const { challenge } = await rig.as('9').createChallenge({ closes: 'hour' });
  await rig.behind(guest).acceptChallenge(challenge.id, 'agreed');
  await rig.pass(HOUR);
  expect(await newsFor(rig, guest)).toContain(words.challenge.hasClosed);
  expect(namesOf(await guest.run('play', { deal: challenge.code, together: true }))).toContain('sharedMove');
});

test.each([
  ['challenge', { deal: '5', difficulty: 'easy' }],
  ['play', { deal: '5', difficulty: 'easy', together: true }],
  ['play', { deal: 'Puzzle #3212807', difficulty: 'easy' }],
])('%s with %j names the option that it ignored', async (command, options) => {
  const player = (await startRig()).player();
  await player.run(command, options);
  expect((await player.sees(words.refusals.ignored({ options: ['`difficulty`'] }))).visibleTo).toBe(
    player.user.id,
  );
});
