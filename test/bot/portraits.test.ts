// Everyone has their own name and face, in every picture.
import { expect, test } from 'vitest';
import { pictureName } from '../../src/discord/message/portrait.ts';
import { TALLIES } from '../../src/play/index.ts';
import { textOf } from '../support/player.ts';
import { winDaily, winNew } from '../support/plays.ts';
import { startRig } from '../support/rig.ts';
import { words } from '../support/words.ts';

const drawn = (name, username) => pictureName(words, { player: '1', name, username, avatar: null });

test.each([
  'Łukasz Nguyễn',
  'Anna Иванова',
  'Ґалаґан Їжак',
  'Әлия',
  'Ζωή Παπαδοπούλου',
  'Sam™',
  '._.',
  '___',
])('the name %s is drawn as it is', (name) => expect(drawn(name, 'sakura')).toBe(name));

test.each(['さくら', '🅹🅾🅴 1', 'Lee [🇬🇧]', 'Ann 🌸', '𝓩𝓸𝓮', '🌸🌸', '\u3164', 'z\u0336a\u0336'])(
  'the name %s cannot be drawn whole, and gives way to the username',
  (name) => expect([drawn(name, 'sakura'), drawn(name, '._.')]).toEqual(['sakura', '._.']),
);

test('what cannot be seen in a name does not cost it its place', () => {
  expect(['Nguye\u0302\u0303n', 'An\u200bn', ' Ann\u00a0 Lee'].map((name) => drawn(name, 'x'))).toEqual([
    'Nguyễn',
    'Ann',
    'Ann Lee',
  ]);
});

test('every leaderboard and the daily’s standings carry the whole person', async () => {
  const rig = await startRig();
  const player = rig.player('Ann');
  await winDaily(rig.behind(player));
  await winNew(rig.behind(player));
  Object.assign(player.user, { username: 'ann_1', avatar: 'face' });
  await player.run('leaderboard');
  const reader = rig.as('2');
  const boards = TALLIES.map((by) => reader.leaderboard({ by, period: 'all', page: 0 }));
  const person = { name: 'Ann', username: 'ann_1', avatar: `avatars/${player.user.id}/face` };
  for (const { rows, top } of [...boards, reader.dailyReport().server.standings])
    expect([...rows, ...top]).toMatchObject([person, person]);
});

test('players with no username whose names cannot be drawn are named in the text', async () => {
  const rig = await startRig();
  for (const [id, name] of ['さくら', 'Ann', '*たろう*'].entries())
    await winNew(rig.as(`${id}`, '100', name));
  const { content } = await rig.player().run('leaderboard');
  const named = (letter, name) => words.results.aliasOf({ alias: words.results.alias({ letter }), name });
  expect(content.split('\n').at(-1)).toBe(`-# ${named('A', 'さくら')} · ${named('B', '\\*たろう\\*')}`);
  expect(drawn('さくら', null)).toBe(words.results.alias({ letter: 'A' }));
});

test('a player whose name is invisible goes by their username in the text too', async () => {
  const rig = await startRig();
  const player = rig.player('\u3164');
  player.user.username = 'x9';
  await winNew(rig.behind(player));
  const text = textOf(await player.run('leaderboard'));
  expect([text.includes('**x9**'), text.includes(words.common.unnamed)]).toEqual([true, false]);
});
