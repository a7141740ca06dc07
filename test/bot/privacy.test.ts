// Who sees a board.
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { textOf } from '../support/player.ts';
import { startDealFive, startRig } from '../support/rig.ts';
import { startServices } from '../support/services.ts';
import { words } from '../support/words.ts';

const togglePrivateGames = async (player) =>
  player.press(await player.run('settings'), 'setting:privateGames');

test('a private game stays private when resumed, moved or followed by a new deal', async () => {
  const rig = await startRig();
  const player = rig.player();
  await player.run('play', { private: true });
  const moved = await player.press(await player.run('resume'), 'more', 'bottom');
  await player.press(await player.giveUp(moved), 'newDeal');
  expect(rig.discord.messages(player.actor)).toHaveLength(4);
  expect(rig.discord.messages(rig.player().actor)).toEqual([]);
});

test('with private games on, New deal on a public board is private', async () => {
  const { player, board } = await startDealFive();
  await togglePrivateGames(player);
  expect((await player.press(await player.giveUp(board), 'newDeal')).visibleTo).toBe(player.user.id);
});

test('asking for a public game in private makes it private, and says what can still be seen', async () => {
  const { player } = await startDealFive();
  const board = await player.run('play', { deal: '5', private: true });
  expect(textOf(board)).toContain(words.board.asides.madePrivate);
  expect([board.visibleTo, (await player.run('resume')).visibleTo]).toEqual([player.user.id, player.user.id]);
});

test('with private games off again, New deal on a private board is public', async () => {
  const player = (await startRig()).player();
  await togglePrivateGames(player);
  const ended = await player.giveUp(await player.run('play'));
  await togglePrivateGames(player);
  expect([ended.visibleTo, (await player.press(ended, 'newDeal')).visibleTo]).toEqual([
    player.user.id,
    undefined,
  ]);
});

test.each([
  ['play', { deal: '5' }],
  ['resume', {}],
])('with private games on, /scorpion %s brings a public game back in private', async (command, options) => {
  const { rig, player, board } = await startDealFive();
  await togglePrivateGames(player);
  expect(textOf(await player.run(command, options))).toContain(words.board.asides.madePrivate);
  expect(rig.discord.messages(rig.player().actor)).toEqual([board]);
});

test('the public board of a game that is now private answers in private, whether or not it is out of date', async () => {
  const { rig, player, board } = await startDealFive();
  await player.run('play', { deal: '5', private: true });
  for (const control of ['more', 'move:5H', 'move:JC']) {
    expect((await player.press(board, control)).visibleTo, control).toBe(player.user.id);
  }
  expect(rig.games()[0].cursor).toBe(1);
  expect(rig.discord.messages(rig.player().actor)).toEqual([board]);
});

test.each([
  [0, { private: true }],
  [1, {}],
])(
  'a private game of format 2, with the setting at %i, has New deal ask for %j',
  async (setting, request) => {
    const changes = `UPDATE games SET private = 1; UPDATE players SET private_games = ${setting};`;
    const dump = readFileSync(new URL('../store/formats/2.sql', import.meta.url), 'utf8') + changes;
    const player = (await startServices({ dump })).as('1');
    expect(player.requestAfter(player.openGames().find(({ title }) => title.deal === '5'))).toEqual(request);
  },
);
