import { PNG } from 'pngjs';
import { expect, test } from 'vitest';
import { drawFace } from '../../src/stand-in/cdn.ts';
import { PERMISSION } from '../../src/stand-in/stand-in.ts';
import { DAY, MINUTE, SECOND } from '../../src/support/clock.ts';
import { startHome } from '../support/home.ts';
import { controlsOf, labelsOf, textOf } from '../support/player.ts';
import { lose, win, winByLastTap, winDaily, winNew } from '../support/plays.ts';
import { startDealFive, startRig } from '../support/rig.ts';
import { plain, words } from '../support/words.ts';

const pictureOf = (message) => message.attachments[0].data;

async function startWinner(user = {}, where = {}) {
  const rig = await startRig();
  const player = rig.player('Ann', where);
  Object.assign(player.user, user);
  await winNew(rig.behind(player));
  return { rig, player, leaderboard: async () => pictureOf(await player.run('leaderboard')) };
}

test('an avatar is fetched once at a small size, the server’s own first, and none costs no request', async () => {
  const { rig, player, leaderboard } = await startWinner();
  const disc = await leaderboard();
  expect(rig.discord.cdn.requests).toEqual([]);
  player.user.avatar = 'a_face';
  const faces = [await leaderboard(), await leaderboard()];
  await player.at({ serverAvatar: 'local' }).run('leaderboard');
  expect([faces[0].equals(faces[1]), faces[0].equals(disc)]).toEqual([true, false]);
  expect(rig.discord.cdn.requests).toEqual([
    `/avatars/${player.user.id}/a_face.png?size=128`,
    `/guilds/100/users/${player.user.id}/avatars/local.png?size=128`,
  ]);
});

test('an avatar that is missing, slow, broken, huge or elsewhere gives the disc', async () => {
  const { rig, player, leaderboard } = await startWinner();
  const disc = await leaderboard();
  const face = drawFace('face', 128);
  const faults = {
    missing: { status: 404 },
    slow: { delayMs: MINUTE },
    noPicture: { data: Buffer.from('<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9"/>') },
    cut: { data: face.subarray(0, 40) },
    long: { data: Buffer.concat([face, Buffer.alloc(200_000)]) },
    wide: { data: drawFace('face', 600) },
    moved: { status: 302, headers: { location: `${rig.discord.cdn.url}/avatars/1/other.png` } },
  };
  for (const [avatar, served] of Object.entries(faults)) {
    rig.discord.cdn.serve(avatar, served);
    player.user.avatar = avatar;
    expect((await leaderboard()).equals(disc), avatar).toBe(true);
  }
  expect(rig.discord.cdn.requests).toHaveLength(Object.keys(faults).length);
});

test('a leaderboard shows five and the asker, with who has moved since the period before', async () => {
  const rig = await startRig();
  const asker = rig.player('Last');
  for (const id of ['1', '1', '2']) await winNew(rig.as(id));
  rig.now += 7 * DAY;
  for (const id of ['2', '2', '1', '3', '4', '5', '6']) await winNew(rig.as(id));
  await winNew(rig.behind(asker));
  const { climbed, fell } = words.results;
  for (const period of ['week', 'all']) {
    const { description, data } = (await asker.run('leaderboard', { period })).attachments[0];
    const rows = description.split('\n').slice(1);
    expect(rows.map((row) => row.split(' · ')[0].replace(/^\d\. (Player )?/, ''))).toEqual(
      period === 'week' ? ['2', '1', '3', '4', '5', 'Last'] : ['1', '2', '3', '4', '5', 'Last'],
    );
    expect(rows.find((row) => row.includes('Player 2'))).toContain(climbed({ count: 1 }));
    expect(description.includes(fell({ count: 1 }))).toBe(period === 'week');
    expect(PNG.sync.read(data).height).toBeLessThan(640);
  }
});

test('with a champion role, the bare leaderboard is the one that awards it, and a period keeps its measure', async () => {
  const { admin } = await startHome();
  const { tallies, periods } = words.leaderboard;
  expect(textOf(await admin.run('leaderboard'))).toContain(`${tallies.points} · ${periods.week}`);
  expect(textOf(await admin.run('leaderboard', { period: 'month' }))).toContain(
    `${tallies.points} · ${periods.month}`,
  );
  expect(textOf(await admin.run('leaderboard', { by: 'wins' }))).toContain(
    `${tallies.wins} · ${periods.all}`,
  );
});

test('the text setting, and a place that takes no files, get the list', async () => {
  const { rig, player } = await startWinner();
  const reader = rig.player();
  await rig.behind(reader).setPreference('textBoard', true);
  for (const each of [reader, player.at({ appPermissions: PERMISSION.member })])
    expect(await each.run('leaderboard')).toMatchObject({
      content: expect.stringContaining('🥇 **1.** Ann'),
      attachments: [],
    });
});

async function duel(rig, winner, loser) {
  const post = await winner.run('challenge', { friend: loser.user });
  await winByLastTap(rig, winner, await winner.press(post, 'accept'));
  const board = await loser.press(post, 'accept');
  rig.now += 30 * SECOND;
  const lost = await winByLastTap(rig, loser, board);
  await rig.pass();
  return { lost, result: rig.discord.messages(winner.actor).findLast(({ visibleTo }) => !visibleTo) };
}

test('a duel’s loser is shown no trophy, two players have one score, and erasure takes a face off', async () => {
  const rig = await startRig();
  const [ann, bob] = [rig.player('Ann'), rig.player('Bob')];
  const { lost, result } = await duel(rig, ann, bob);
  expect(lost.attachments).toMatchObject([{ filename: 'results.png' }]);
  expect(textOf(lost)).toContain(plain(words.outcome.rival.behind({ name: 'Ann' })));
  expect(textOf(lost)).not.toContain(words.outcome.won({ time: '0:30' }));
  const away = await duel(rig, ...[ann, bob].map((each) => each.at({ guildId: '200', channelId: '9' })));
  expect(textOf(away.result)).toContain(
    words.results.duel.score({ one: 'Ann', other: 'Bob', wins: 2, losses: 0 }),
  );
  const trophies = (viewer) => rig.behind(viewer).stats(ann.user.id, 'everywhere').trophies;
  expect([trophies(ann).duels, trophies(bob).duels]).toEqual([2, 1]);

  await rig.behind(bob).forget();
  await rig.pass(MINUTE);
  expect(rig.discord.message(result.id)).toMatchObject({
    content: `-# ${words.challenge.resultGone}`,
    attachments: [],
  });
});

test('Challenge a friend asks who, and takes neither a bot nor oneself', async () => {
  const { rig, player, board } = await startDealFive();
  const friend = rig.player('Friend');
  const question = await player.press(await player.giveUp(board), 'dare');
  const choose = async (user) => {
    await rig.discord.select(player.actor, question, controlsOf(question)[0].custom_id, user);
    await rig.bot.idle();
    return rig.discord.messages(player.actor).at(-1);
  };
  expect(question.visibleTo).toBe(player.user.id);
  expect((await choose({ id: '9', name: 'Robot', bot: true })).content).toBe(
    words.refusals.because['challenge-bot'],
  );
  expect((await choose(player.user)).content).toBe(words.refusals.because['challenge-self']);
  expect(await choose(friend.user)).toMatchObject({ visibleTo: undefined, pings: [friend.user.id] });
});

test('a challenger is offered Play, and never Accept', async () => {
  const rig = await startRig();
  const [ann, bob] = [rig.player('Ann'), rig.player('Bob')];
  const post = await ann.run('challenge', { friend: bob.user });
  const { play } = words.challenge.buttons;
  expect(labelsOf(await ann.sees(words.challenge.yoursToPlay))).toEqual([play]);
  await bob.giveUp(await bob.press(post, 'accept'));
  await rig.pass(MINUTE);
  for (const each of [await ann.sees('🏁'), rig.discord.message(post.id)])
    expect(labelsOf(each)).toEqual([play, words.common.standings]);
});

test('the stats card marks this month’s dailies, and counts a tournament once it has closed', async () => {
  const rig = await startRig();
  const player = rig.as('1');
  await winDaily(player);
  rig.now += DAY;
  await lose(player, await player.joinDaily());
  const { challenge } = await player.createChallenge({ closes: 'hour' });
  await win(player, (await player.acceptChallenge(challenge.id, 'agreed')).game);
  await lose(rig.as('2'), (await rig.as('2').acceptChallenge(challenge.id, 'agreed')).game);
  expect(player.stats('1').trophies.tournaments).toBe(0);
  rig.now += DAY;
  const { month, trophies } = player.stats('1');
  expect([month.firstWeekday, month.days.length, month.days.slice(13, 18).map(({ kind }) => kind)]).toEqual([
    2,
    31,
    ['missed', 'won', 'played', 'missed', 'to-come'],
  ]);
  expect(trophies).toEqual({ duels: 0, tournaments: 1 });
});
