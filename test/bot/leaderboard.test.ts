import { expect, test } from 'vitest';
import { PERMISSION } from '../../src/stand-in/stand-in.ts';
import { DAY } from '../../src/support/clock.ts';
import { percent } from '../../src/words/en/format.ts';
import { labelsOf, textOf } from '../support/player.ts';
import { loseNew, winByLastTap, winDaily, winNew } from '../support/plays.ts';
import { startRig } from '../support/rig.ts';
import { words } from '../support/words.ts';

const { leaderboard: said, outcome } = words;
const A_DAILY = `Winner · ${said.scores.points({ count: 12 })}`;

test('an empty board invites, and a DM says where boards live', async () => {
  const player = (await startRig()).player();
  const empty = await player.run('leaderboard');
  expect(textOf(empty)).toContain(said.running.empty);
  expect(labelsOf(empty)).toEqual([words.common.start, said.dailyStandings]);
  expect(textOf(await player.at({ guildId: undefined }).run('leaderboard'))).toContain(
    words.refusals.because['leaderboard-in-dm'],
  );
});

test('as a list it pages, ties share a place across pages, and the asker sees their own', async () => {
  const rig = await startRig();
  const players = Array.from({ length: 13 }, (_, index) =>
    rig.player(`P${index}`, { appPermissions: PERMISSION.member }),
  );
  for (const [index, player] of players.entries()) {
    const deals = ['5', '33', '37'].slice(0, index === 0 ? 3 : index < 12 ? 2 : 1);
    for (const deal of deals) await winNew(rig.behind(player), { deal });
  }
  const ranks = (message) =>
    [...textOf(message).matchAll(/\*\*(\d+)\.\*\*/g)].map(([, rank]) => Number(rank));
  const placeOf = (name, rank, count) =>
    said.running.rank({ name, rank, of: 13, score: said.scores.wins({ count }) });
  const last = players[12];
  const first = await last.run('leaderboard', { by: 'wins' });
  expect(ranks(first)).toEqual([1, 2, 2, 2, 2, 2, 2, 2, 2, 2]);
  expect(textOf(first)).toContain(placeOf('P12', 13, 1));
  const second = await last.press(first, 'page');
  expect([second.id, ranks(second)]).toEqual([first.id, [2, 2, 13]]);

  const copy = await players[0].choose(second, said.periods.week);
  expect(copy.visibleTo).toBe(players[0].user.id);
  expect(textOf(copy)).toContain(`${said.tallies.wins} · ${said.periods.week}`);
  expect(textOf(copy)).toContain(placeOf('P0', 1, 3));
  expect(textOf(await last.choose(second, said.tallies.ranked))).toContain(said.running.empty);
});

test('a player who is alone on a board is given no place', async () => {
  const rig = await startRig();
  const player = rig.player('Only');
  await winNew(rig.behind(player));
  const score = said.scores.ranked({ count: 1 });
  const board = textOf(await player.run('leaderboard'));
  expect(board).toContain(`Only · ${score}`);
  expect(board).not.toContain(said.running.rank({ name: 'Only', rank: 1, of: 1, score }));
});

test('a name stays text, and pings nobody', async () => {
  const rig = await startRig();
  const player = rig.player("@everyone **x** <@1> '); --");
  await winNew(rig.behind(player));
  for (const message of [
    await player.run('leaderboard'),
    await player.run('stats'),
    await player.run('challenge'),
  ]) {
    expect(textOf(message)).toContain("\\@everyone \\*\\*x\\*\\* \\<\\@1\\> \\'\\)\\; \\-\\-");
    expect(message.pings).toEqual([]);
  }
});

test('stats have one scope at a time, and only their owner can turn to what was played elsewhere', async () => {
  const rig = await startRig();
  const [player, other] = [rig.player('Mine'), rig.player()];
  await rig.behind(player).setPreference('textBoard', true);
  await winNew(rig.behind(player));
  await loseNew(rig.behind(player), { difficulty: 'hard' });
  expect(labelsOf(await player.run('stats'))).toEqual([]);
  await winNew(rig.as(player.user.id, '200'));

  const { scopes, card } = words.stats;
  const here = await player.run('stats');
  for (const part of [
    scopes.server,
    `${card.stars} **3** · ${card.wins} **1/2**`,
    `${words.today.names.hard} **0/1**`,
  ])
    expect(textOf(here)).toContain(part);
  expect(await other.press(here, 'stats')).toMatchObject({
    visibleTo: other.user.id,
    content: expect.not.stringContaining('Mine'),
  });
  const everywhere = await player.press(here, 'stats');
  expect([everywhere.id, labelsOf(everywhere)]).toEqual([here.id, [scopes.server]]);
  for (const part of [scopes.everywhere, `${card.stars} **6** · ${card.wins} **2/3**`])
    expect(textOf(everywhere)).toContain(part);

  const seen = await other.run('stats', { player: player.user });
  for (const part of ['Mine', `${card.wins} 1/2`]) expect(textOf(seen)).toContain(part);
  expect(labelsOf(seen)).toEqual([]);
});

test('stats tell the two streaks apart, and only a perfect record is 100%', async () => {
  const rig = await startRig();
  const player = rig.player();
  await winDaily(rig.behind(player));
  await winNew(rig.behind(player));
  const shown = textOf(await player.run('stats'));
  expect(shown).toContain(`${words.stats.card.bestDailyStreak} 1`);
  expect(shown).toContain(`${words.stats.card.winStreak} 2`);
  expect([0, 1 / 300, 199 / 200, 1].map(percent)).toEqual(['0%', '1%', '99%', '100%']);
});

test('last week and last month keep their winners', async () => {
  const rig = await startRig();
  const player = rig.player('Winner');
  await winDaily(rig.behind(player));
  rig.now += 7 * DAY;
  const board = await player.run('leaderboard', { by: 'points', period: 'last-week' });
  const monday = Date.parse('2030-05-13') / DAY;
  for (const part of [said.periods['last-week'], A_DAILY, said.between({ first: monday, last: monday + 6 })])
    expect(textOf(board)).toContain(part);
  expect(textOf(await player.choose(board, said.periods['last-month']))).toContain(said.over.empty);
  rig.now += 14 * DAY;
  expect(textOf(await player.choose(board, said.periods['last-month']))).toContain(A_DAILY);
});

test('a win says what it earned, and the player’s place', async () => {
  const rig = await startRig();
  const player = rig.player();
  await winNew(rig.as('1'), { difficulty: 'hard' });
  await winNew(rig.behind(player));
  const winAt = async (difficulty) =>
    textOf(await winByLastTap(rig, player, await player.run('play', { difficulty })));
  const won = await winAt('medium');
  expect(won).toContain(outcome.won({ time: '0:00' }));
  expect(won).toContain(
    `${outcome.points({ count: 6 })} · ${outcome.winStreak({ count: 2 })}\n${outcome.placing.week({ rank: 2, of: 2 })}`,
  );
  expect(await winAt('easy')).toContain(outcome.noPoints({ level: words.today.names.easy }));
});

test('a changed nickname shows after that player’s next command', async () => {
  const rig = await startRig();
  const player = rig.player('Before');
  await winNew(rig.behind(player));
  player.user.name = 'After';
  await player.run('help');
  expect(textOf(await rig.player().run('leaderboard'))).toContain(
    `After · ${said.scores.ranked({ count: 1 })}`,
  );
  expect(rig.db.prepare('SELECT name FROM names').pluck().all()).toEqual(['After']);
});
