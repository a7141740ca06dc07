import { expect, test } from 'vitest';
import { DAY, MINUTE } from '../../src/support/clock.ts';
import { optionsOf, textOf } from '../support/player.ts';
import { winDaily, winNew } from '../support/plays.ts';
import { startRig } from '../support/rig.ts';

const newSeason = async (admin) => admin.press(await admin.admin('season'), 'startSeason');

test('the bot itself checks for Manage Server, on commands and on their controls', async () => {
  const rig = await startRig();
  const [admin, player] = [rig.admin(), rig.player()];
  await winNew(rig.behind(player));
  const wins = await admin.admin('wins', { player: player.user });
  const answers = [
    await player.press(await admin.admin('season'), 'startSeason'),
    await player.press(await admin.admin('setup', { quiet: true }), 'turnOff'),
    await player.choose(wins, 'Deal'),
  ];
  // As when a server opens the command to everyone.
  rig.discord.commands.find(({ name }) => name === 'scorpion-admin').default_member_permissions = null;
  for (const name of ['remove', 'restore', 'wins'])
    answers.push(await player.admin(name, { player: player.user }));
  for (const name of ['season', 'setup']) answers.push(await player.admin(name));
  expect(answers.filter((answer) => !textOf(answer).includes('Manage Server'))).toEqual([]);
});

test('a season asks first, names its champion in public, and stays readable', async () => {
  const rig = await startRig();
  const admin = rig.admin('Champ');
  await winDaily(rig.behind(admin));
  rig.now += MINUTE;
  const question = await admin.admin('season');
  expect(textOf(await admin.run('leaderboard'))).toContain('**1 win**');
  await admin.press(question, 'startSeason');
  expect(textOf(await rig.player().sees('Season 1 is over'))).toContain('**Champ** is its champion');
  expect(textOf(await admin.press(question, 'startSeason'))).toContain('nothing was done');

  for (const by of ['ranked', 'points', 'wins', 'streak']) {
    expect(textOf(await admin.run('leaderboard', { by })), by).toContain('Nobody');
  }
  expect(textOf(await admin.choose(await admin.run('leaderboard'), 'Season 1'))).toContain(
    'Champ · **1 win**',
  );
  expect(textOf(await admin.run('leaderboard', { period: 'last-season' }))).toContain('Season 1');
  expect(textOf(await admin.run('stats'))).toContain('**1 win**');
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
    expect(textOf(await admin.run('leaderboard'))).toContain(`**${wins} wins**`);
  }
  expect(textOf(await admin.admin('season', { undo: true }))).toContain('no such earlier season');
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
  expect(textOf(await admin.run('leaderboard'))).toContain('Cheat · **1 win**');
});

test('a removed player is told so, is promised nothing, and keeps no streak of the server alive', async () => {
  const rig = await startRig();
  const [admin, player] = [rig.admin(), rig.player('Cheat')];
  expect(textOf(await admin.admin('restore', { player: player.user }))).toContain('has not been removed');
  await admin.admin('remove', { player: player.user });
  expect(textOf(await admin.admin('remove', { player: player.user }))).toContain('removed already');

  const won = textOf(await player.win(await player.run('daily')));
  expect(won).toContain('An admin has taken you off');
  expect(won).not.toMatch(/Place|point/);
  expect(textOf(await player.run('daily'))).toMatch(
    /taken you off[\s\S]*server’s: 0 days[\s\S]*Nobody has finished/,
  );
  expect(textOf(await player.run('leaderboard'))).toMatch(/^(?!.*first place).*taken you off/s);
  const card = await admin.run('challenge', { deal: '5', friend: player.user });
  await player.giveUp(await player.press(card, 'accept'));
  await admin.giveUp(await admin.press(card, 'accept'));
  expect(textOf(await admin.press(card, 'standings'))).not.toContain('Cheat');
  expect((await admin.sees('🏁')).pings).toEqual([]);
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
  expect(textOf(list)).toMatch(/Quick · 2 wins that rank here\n\*\*Daily 2030-05-15.*\n-# 0:00 · \d+ moves/);
  expect(JSON.stringify(list)).not.toContain(rig.games()[2].deal);
  expect([optionsOf(list).length, totals()]).toEqual([2, [2, 3, 3, 1, 1]]);

  const voided = await admin.choose(list, 'Daily');
  expect([textOf(voided).includes('~~ voided'), totals()]).toEqual([true, [1, 1, 2, 0, 0]]);
  expect(textOf(await admin.at({ guildId: '200' }).choose(voided, 'Daily'))).toContain(
    'not a ranked win in this server',
  );
  await admin.choose(voided, 'Daily');
  expect(totals()).toEqual([2, 3, 3, 1, 1]);
});

test('a daily that began elsewhere and a challenge’s win can be voided here, and stand everywhere else', async () => {
  const rig = await startRig();
  const [admin, player] = [rig.admin(), rig.player('Roamer')];
  const away = rig.as(player.user.id, '200');
  await winDaily(away);
  await player.run('daily');
  const card = await admin.run('challenge', { deal: '5', friend: player.user });
  await admin.giveUp(await admin.press(card, 'accept'));
  await player.win(await player.press(card, 'accept'));

  await admin.choose(
    await admin.choose(await admin.admin('wins', { player: player.user }), 'Daily'),
    'Deal #5',
  );
  expect(rig.behind(admin).dailyReport().server).toMatchObject({ streak: 0, standings: { finished: 0 } });
  expect(textOf(await admin.press(card, 'standings'))).not.toContain('Roamer');
  expect(away.dailyReport()).toMatchObject({ streak: 1, server: { streak: 1, standings: { finished: 1 } } });
});
