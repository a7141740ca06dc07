import { expect, test } from 'vitest';
import { DAY } from '../../src/support/clock.ts';
import { percent } from '../../src/words/en/format.ts';
import { labelsOf, textOf } from '../support/player.ts';
import { loseNew, winDaily, winNew } from '../support/plays.ts';
import { startRig } from '../support/rig.ts';

test('an empty board invites, and a DM says where boards live', async () => {
  const player = (await startRig()).player();
  const empty = await player.run('leaderboard');
  expect(textOf(empty)).toContain('One win takes first place');
  expect(labelsOf(empty)).toEqual(['Start a game', 'Daily standings']);
  expect(textOf(await player.at({ guildId: undefined }).run('leaderboard'))).toContain('live in servers');
});

test('it pages, ties share a place across pages, and the asker sees their own', async () => {
  const rig = await startRig();
  const players = Array.from({ length: 13 }, (_, index) => rig.player(`P${index}`));
  for (const [index, player] of players.entries()) {
    const deals = ['5', '33', '37'].slice(0, index === 0 ? 3 : index < 12 ? 2 : 1);
    for (const deal of deals) await winNew(rig.behind(player), { deal });
  }
  const ranks = (message) =>
    [...textOf(message).matchAll(/\*\*(\d+)\.\*\*/g)].map(([, rank]) => Number(rank));
  const last = players[12];
  const first = await last.run('leaderboard', { by: 'wins' });
  expect(ranks(first)).toEqual([1, 2, 2, 2, 2, 2, 2, 2, 2, 2]);
  expect(textOf(first)).toContain('place 13 of 13, with 1 win');
  const second = await last.press(first, 'Next');
  expect([second.id, ranks(second)]).toEqual([first.id, [2, 2, 13]]);

  const copy = await players[0].choose(second, 'This week');
  expect(copy.visibleTo).toBe(players[0].user.id);
  expect(textOf(copy)).toMatch(/All wins · This week[\s\S]*place 1 of 13/);
  expect(textOf(await last.choose(second, 'Ranked wins'))).toContain('Nobody');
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

test("stats show one's own record here and overall, and another's only here", async () => {
  const rig = await startRig();
  const [player, other] = [rig.player('Mine'), rig.player()];
  await winNew(rig.behind(player));
  await loseNew(rig.behind(player), { difficulty: 'hard' });
  await winNew(rig.as(player.user.id, '200'));
  const own = textOf(await player.run('stats'));
  expect(own).toMatch(/This server\n.*50%.*\n2 games played · \*\*1 win\*\*[\s\S]*Overall\n.*67%/);
  expect(own).toContain('**Hard** won 0 of 1');
  const seen = textOf(await other.run('stats', { player: player.user }));
  expect(seen).toMatch(/Mine[\s\S]*2 games played/);
  expect(seen).not.toContain('Overall');
});

test('stats have one meaning a word, and only a perfect record is 100%', async () => {
  const rig = await startRig();
  const player = rig.player();
  await winDaily(rig.behind(player));
  expect(textOf(await player.run('stats')).match(/\w+ streak\b/gi)).toEqual(['Daily streak', 'Win streak']);
  expect([0, 1 / 300, 199 / 200, 1].map(percent)).toEqual(['0%', '1%', '99%', '100%']);
});

test('last week and last month keep their winners', async () => {
  const rig = await startRig();
  const player = rig.player('Winner');
  await winDaily(rig.behind(player));
  rig.now += 7 * DAY;
  const board = await player.run('leaderboard', { by: 'points', period: 'last-week' });
  expect(textOf(board)).toMatch(/Last week\n.*Winner · \*\*2 points[\s\S]*2030-05-13 to 2030-05-19/);
  expect(textOf(await player.choose(board, 'Last month'))).toContain('Nobody was on this board');
  rig.now += 14 * DAY;
  expect(textOf(await player.choose(board, 'Last month'))).toContain('Winner · **2 points**');
});

test('a win says what it earned, and the player’s place', async () => {
  const rig = await startRig();
  const player = rig.player();
  await winNew(rig.as('1'), { difficulty: 'hard' });
  await winNew(rig.behind(player));
  expect(textOf(await player.win(await player.run('play', { difficulty: 'medium' })))).toContain(
    '+1 ranked win · +2 points\n🔥 Win streak 2\nPlace 2 of 2 this week, by points.',
  );
  await winNew(rig.behind(player));
  expect(textOf(await player.win(await player.run('play', { difficulty: 'easy' })))).toContain(
    'No points: your best three',
  );
});

test('a changed nickname shows after that player’s next command', async () => {
  const rig = await startRig();
  const player = rig.player('Before');
  await winNew(rig.behind(player));
  player.user.name = 'After';
  await player.run('help');
  expect(textOf(await rig.player().run('leaderboard'))).toContain('After · **1 win**');
  expect(rig.db.prepare('SELECT name FROM names').pluck().all()).toEqual(['After']);
});
