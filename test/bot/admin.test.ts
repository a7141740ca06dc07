import { expect, test } from 'vitest';
import { DAY, MINUTE } from '../../src/support/clock.ts';
import { optionsOf, textOf } from '../support/player.ts';
import { winByLastTap, winDaily, winNew } from '../support/plays.ts';
import { startRig } from '../support/rig.ts';
import { NOON } from '../support/services.ts';
import { words } from '../support/words.ts';

const { leaderboard, seasons, wins: said } = words;
const { because } = words.refusals;
const winsOf = (count) => leaderboard.scores.ranked({ count });
const dealTitle = (deal) => words.common.titles.deal({ deal });
const DAILY = words.common.titles.daily({ day: Math.floor(NOON / DAY) });

const newSeason = async (admin) => admin.press(await admin.admin('season'), 'startSeason');

test('the bot itself checks for Manage Server, on commands and on their controls', async () => {
  const rig = await startRig();
  const [admin, player] = [rig.admin(), rig.player()];
  await winNew(rig.behind(player));
  const wins = await admin.admin('wins', { player: player.user });
  const answers = [
    await player.press(await admin.admin('season'), 'startSeason'),
    await player.press(await admin.admin('setup', { quiet: true }), 'setUpQuiet'),
    await player.choose(wins, dealTitle(rig.games()[0].deal)),
  ];
  // As when a server opens the command to everyone.
  rig.discord.commands.find(({ name }) => name === 'scorpion-admin').default_member_permissions = null;
  for (const name of ['remove', 'restore', 'wins'])
    answers.push(await player.admin(name, { player: player.user }));
  for (const name of ['season', 'setup']) answers.push(await player.admin(name));
  expect(answers.filter((answer) => textOf(answer) !== because['not-admin'])).toEqual([]);
});

test('a season asks first, names its champion in public, and stays readable', async () => {
  const rig = await startRig();
  const admin = rig.admin('Champ');
  await winDaily(rig.behind(admin));
  rig.now += MINUTE;
  const question = await admin.admin('season');
  expect(textOf(question)).toContain(seasons.wipesWeek({ names: ['**Champ**'] }));
  expect(textOf(await admin.run('leaderboard'))).toContain(winsOf(1));
  await admin.press(question, 'startSeason');
  await rig.pass();
  await rig.player().sees(seasons.champions({ season: 1, names: ['**Champ**'] }));
  expect(textOf(await admin.press(question, 'startSeason'))).toContain(because['season-changed']);

  for (const by of ['ranked', 'points', 'wins', 'streak']) {
    expect(textOf(await admin.run('leaderboard', { by })), by).toContain(leaderboard.running.empty);
  }
  expect(
    textOf(await admin.choose(await admin.run('leaderboard'), leaderboard.season({ season: 1 }))),
  ).toContain(`Champ · ${winsOf(1)}`);
  expect(textOf(await admin.run('leaderboard', { period: 'last-season' }))).toContain(
    leaderboard.season({ season: 1 }),
  );
  expect(rig.behind(admin).stats(admin.user.id).wins).toBe(1);
  expect(textOf(await admin.admin('season'))).not.toContain('Champ');
});

test('a season’s announcement loses an erased name, and says when the end is taken back', async () => {
  const rig = await startRig();
  const [admin, champion] = [rig.admin(), rig.player('Zed')];
  await winDaily(rig.behind(champion));
  rig.now += MINUTE;
  await newSeason(admin);
  await rig.pass();
  const { id } = await champion.sees('**Zed**');
  await rig.behind(champion).forget();
  await rig.pass(MINUTE);
  expect(rig.discord.message(id).content).toContain(seasons.over({ season: 1 }));
  expect(rig.discord.message(id).attachments).toEqual([]);
  await admin.press(await admin.admin('season', { undo: true }), 'undoSeason');
  await rig.pass(MINUTE);
  expect(textOf(rig.discord.message(id))).toBe(`-# ${seasons.takenBack}`);
});

test('seasons are undone by command, days later and one by one', async () => {
  const rig = await startRig();
  const admin = rig.admin();
  for (let season = 0; season < 2; season++) {
    await winNew(rig.behind(admin));
    rig.now += DAY;
    await newSeason(admin);
  }
  await winNew(rig.behind(admin));
  rig.now += 3 * DAY;
  for (const wins of [2, 3]) {
    await admin.press(await admin.admin('season', { undo: true }), 'undoSeason');
    expect(textOf(await admin.run('leaderboard'))).toContain(winsOf(wins));
  }
  expect(textOf(await admin.admin('season', { undo: true }))).toContain(because['no-earlier-season']);
});

test('a season with too many players to count at once is undone in slices, to the same totals', async () => {
  const rig = await startRig();
  const admin = rig.admin();
  await winNew(rig.behind(admin));
  rig.now += DAY;
  await newSeason(admin);
  await winNew(rig.behind(admin));
  const start = rig.behind(admin).season().start;
  await rig.services.store.write(({ players, scores }) => {
    for (let index = 0; index < 150; index++) {
      players.introduce({ player: String(index), name: 'Player' }, '100');
      scores.add(String(index), { place: '100', season: start, tally: 'wins', period: 'all:0', score: 1 });
    }
  });
  await admin.press(await admin.admin('season', { undo: true }), 'undoSeason');
  expect(textOf(await admin.run('leaderboard'))).toContain(winsOf(2));
  expect(rig.services.store.scores.playersIn('100', start, 1)).toEqual([]);
});

test('a removal deletes no game, outlasts erasure, and can be lifted', async () => {
  const rig = await startRig();
  const [admin, player] = [rig.admin(), rig.player('Cheat')];
  await winNew(rig.behind(player));
  await admin.admin('remove', { player: player.user });
  expect(textOf(await admin.run('leaderboard'))).not.toContain('Cheat');
  expect(rig.games()).toHaveLength(1);

  await player.press(await player.run('forget'), 'forget:1');
  await winNew(rig.behind(player));
  expect(textOf(await admin.run('leaderboard'))).not.toContain('Cheat');
  await admin.admin('restore', { player: player.user });
  expect(textOf(await admin.run('leaderboard'))).toContain(`Cheat · ${winsOf(1)}`);
});

test('a removed player is told so, is promised nothing, and keeps no streak of the server alive', async () => {
  const rig = await startRig();
  const [admin, player] = [rig.admin(), rig.player('Cheat')];
  expect(textOf(await admin.admin('restore', { player: player.user }))).toContain(
    said.notRemoved({ name: 'Cheat' }),
  );
  await admin.admin('remove', { player: player.user });
  expect(textOf(await admin.admin('remove', { player: player.user }))).toContain(
    said.removedAlready({ name: 'Cheat' }),
  );

  const won = await winByLastTap(rig, player, await player.run('daily'));
  expect(textOf(won)).toContain(words.outcome.excluded.removed);
  expect(rig.behind(player).latestBoard(rig.games()[0].id).outcome).toMatchObject({
    earned: { points: 0 },
    placing: undefined,
  });
  expect(textOf(await player.run('daily'))).toContain(words.daily.removed);
  expect(rig.behind(player).dailyReport().server).toMatchObject({ streak: 0, standings: { finished: 0 } });
  const board = await player.run('leaderboard');
  expect([textOf(board), board.visibleTo]).toEqual([
    expect.stringContaining(leaderboard.removedHere),
    player.user.id,
  ]);
  expect(textOf(board)).not.toContain(leaderboard.running.empty);

  const post = await admin.run('challenge', { deal: '5', friend: player.user });
  const question = await player.press(post, 'accept');
  expect(textOf(question)).toBe(words.challenge.handicaps.removed);
  await player.giveUp(await player.press(question, 'acceptAnyway'));
  await admin.giveUp(await admin.press(post, 'accept'));
  expect(textOf(await admin.press(post, 'standings'))).not.toContain('Cheat');
  expect((await rig.shown(admin)).slice(-3).flatMap(({ pings }) => pings)).toEqual([]);
});

test('an admin lists a player’s ranked wins with their times, voids one, and restores it', async () => {
  const rig = await startRig();
  const [admin, player] = [rig.admin(), rig.player('Quick')];
  await winNew(rig.behind(player));
  await winNew(rig.behind(player), { deal: '5' });
  await winDaily(rig.behind(player));
  await winNew(rig.as(player.user.id, '200'));
  const totals = () => {
    const own = (by) => rig.behind(player).leaderboard({ by, period: 'all', page: 0 }).own?.score ?? 0;
    return [
      ...['ranked', 'points', 'wins', 'streak'].map(own),
      rig.behind(player).dailyReport().server.standings.finished,
    ];
  };
  const list = await admin.admin('wins', { player: player.user });
  for (const part of [`**Quick** · ${said.count({ count: 2 })}\n**${DAILY}**`, ' · 0:00 · '])
    expect(textOf(list)).toContain(part);
  expect(JSON.stringify(list)).not.toContain(rig.games()[2].deal);
  expect([optionsOf(list).length, totals()]).toEqual([2, [2, 15, 3, 1, 1]]);

  const voided = await admin.choose(list, DAILY);
  expect(textOf(voided)).toContain(
    `${said.count({ count: 1 })}\n${said.voidedTitle({ title: `**${DAILY}**` })}`,
  );
  expect(voided.content.split('\n').at(-1)).toBe(`✅ ${said.winVoided}`);
  expect(totals()).toEqual([1, 3, 2, 0, 0]);
  expect(textOf(await player.run('daily'))).toContain(words.daily.voided);
  expect(textOf(await admin.at({ guildId: '200' }).choose(voided, DAILY))).toContain(because['no-such-win']);
  await admin.choose(voided, DAILY);
  expect(totals()).toEqual([2, 15, 3, 1, 1]);
});

test('a daily that began elsewhere and a challenge’s win can be voided here, and stand everywhere else', async () => {
  const rig = await startRig();
  const [admin, player] = [rig.admin(), rig.player('Roamer')];
  const away = rig.as(player.user.id, '200');
  await winDaily(away);
  await player.run('daily');
  const post = await admin.run('challenge', { deal: '5', friend: player.user });
  await admin.giveUp(await admin.press(post, 'accept'));
  await winByLastTap(rig, player, await player.press(post, 'accept'));

  await admin.choose(
    await admin.choose(await admin.admin('wins', { player: player.user }), DAILY),
    dealTitle('5'),
  );
  expect(rig.behind(admin).dailyReport().server).toMatchObject({ streak: 0, standings: { finished: 0 } });
  expect(textOf(await admin.press(post, 'standings'))).not.toContain('Roamer');
  expect(away.dailyReport()).toMatchObject({ streak: 1, server: { streak: 1, standings: { finished: 1 } } });
});
