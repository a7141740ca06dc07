import { expect, test } from 'vitest';
import { safeName } from '../../src/discord/transport/names.ts';
import { PERMISSION } from '../../src/stand-in/stand-in.ts';
import { MINUTE } from '../../src/support/clock.ts';
import { labelsOf, textOf } from '../support/player.ts';
import { loseNew, winNew } from '../support/plays.ts';
import { startRig } from '../support/rig.ts';

const asAdmin = (player) => player.at({ permissions: PERMISSION.member | PERMISSION.manageServer });
const visitOf = (rig, { user }, place) => ({ ...rig.visit(user.id, place), name: user.name });

test('an empty board invites, and a DM says where boards live', async () => {
  const player = (await startRig()).player();
  const empty = await player.run('leaderboard');
  expect(textOf(empty)).toContain('One win takes first place');
  expect(labelsOf(empty)).toEqual(['Start a game']);
  expect((await player.at({ guildId: undefined }).run('leaderboard')).content).toContain('live in servers');
});

test('it pages, ties share a place across pages, and the asker sees their own', async () => {
  const rig = await startRig();
  const players = Array.from({ length: 13 }, (_, index) => rig.player(`P${index}`));
  for (const [index, player] of players.entries()) {
    const deals = ['5', '33', '37'].slice(0, index === 0 ? 3 : index < 12 ? 2 : 1);
    for (const deal of deals) await winNew(visitOf(rig, player), { deal });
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
  await winNew(visitOf(rig, player));
  for (const message of [
    await player.run('leaderboard'),
    await player.run('stats'),
    await player.run('challenge'),
  ]) {
    expect(textOf(message)).toContain("\\@everyone \\*\\*x\\*\\* \\<\\@1\\> \\'\\)\\; \\-\\-");
    expect(message.pings).toEqual([]);
  }
});

test.each([
  ['a\u202eb\u200bc\nd', 'abc d'],
  ['\u3164\u2800\u200d', 'Unnamed player'],
  ['שלום', '\u2068שלום\u2069'],
  [`z${'\u0301'.repeat(30)}`, 'z\u0301\u0301\u0301'],
  ['`x`\\', '\\`x\\`\\\\'],
])('the name %j is shown as %j', (name, shown) => {
  expect(safeName(name)).toBe(shown);
});

test("stats show one's own record here and overall, and another's only here", async () => {
  const rig = await startRig();
  const [player, other] = [rig.player('Mine'), rig.player()];
  await winNew(visitOf(rig, player));
  await loseNew(visitOf(rig, player), { difficulty: 'hard' });
  await winNew(visitOf(rig, player, '200'));
  const own = textOf(await player.run('stats'));
  expect(own).toMatch(/This server\n.*50%.*\n2 games played · \*\*1 win\*\*[\s\S]*Overall\n.*67%/);
  expect(own).toContain('**Hard** won 0 of 1');
  const seen = textOf(await other.run('stats', { player: player.user }));
  expect(seen).toMatch(/Mine[\s\S]*2 games played/);
  expect(seen).not.toContain('Overall');
});

test('the bot itself checks for Manage Server', async () => {
  const rig = await startRig();
  const player = rig.player();
  const note = await asAdmin(player).run('season', {}, 'scorpion-admin');
  expect((await player.press(note, 'Undo')).content).toContain('Manage Server');
  // As when a server opens the command to everyone.
  rig.discord.commands.find(({ name }) => name === 'scorpion-admin').default_member_permissions = null;
  expect((await player.run('remove', { player: player.user }, 'scorpion-admin')).content).toContain(
    'Manage Server',
  );
});

test('a season filters the board but not the stats, and can be undone', async () => {
  const rig = await startRig();
  const admin = asAdmin(rig.player());
  await winNew(visitOf(rig, admin));
  rig.now += MINUTE;
  const note = await admin.run('season', {}, 'scorpion-admin');
  expect(textOf(await admin.run('leaderboard'))).toContain('Nobody');
  await winNew(visitOf(rig, admin));
  expect(textOf(await admin.run('leaderboard'))).toContain('**1 win**');
  expect(textOf(await admin.run('stats'))).toContain('**2 wins**');
  await admin.press(note, 'Undo');
  expect(textOf(await admin.run('leaderboard'))).toContain('**2 wins**');
});

test('a removal deletes no game, outlasts erasure, and can be lifted', async () => {
  const rig = await startRig();
  const [admin, player] = [asAdmin(rig.player()), rig.player('Cheat')];
  await winNew(visitOf(rig, player));
  await admin.run('remove', { player: player.user }, 'scorpion-admin');
  expect(textOf(await admin.run('leaderboard'))).not.toContain('Cheat');
  expect(rig.games()).toHaveLength(1);

  await player.press(await player.run('forget'), 'Erase');
  await winNew(visitOf(rig, player));
  await player.giveUp(await player.run('daily'));
  expect(textOf(await admin.run('leaderboard'))).not.toContain('Cheat');
  expect(textOf(await player.run('daily'))).toContain('Nobody has finished');
  await admin.run('restore', { player: player.user }, 'scorpion-admin');
  expect(textOf(await admin.run('leaderboard'))).toContain('Cheat · **1 win**');
});
