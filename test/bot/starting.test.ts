import { expect, test } from 'vitest';
import { dealOf, labelsOf, optionsOf } from '../support/player.ts';
import { startDealFive, startRig } from '../support/rig.ts';

test('a newcomer gets an easy, ranked, nine-digit deal with a tip; then the last choice holds', async () => {
  const player = (await startRig()).player();
  const first = await player.run('play');
  expect(first.content).toMatch(/Deal #\d{9} · Easy\nRanked.*\n.*\n-# Tip:/);
  await player.run('play', { difficulty: 'hard' });
  await player.run('play', { deal: '5' });
  const later = await player.run('play');
  expect(later.content).toContain('Hard');
  expect(later.content).not.toContain('Tip');
});

test('a pasted number opens its deal, and a bad one names the cause and starts nothing', async () => {
  const rig = await startRig();
  const player = rig.player();
  const refusal = await player.run('play', { deal: '12*45 @everyone' });
  expect(refusal).toMatchObject({ visibleTo: player.user.id, pings: [] });
  expect(refusal.content).toContain('\\*');
  expect(rig.games()).toEqual([]);
  expect(dealOf(await player.run('play', { deal: '`Deal #1,234,567`' }))).toBe('1234567');
});

test('an unwinnable chosen deal says so at once, and a raw shuffle only when it ends', async () => {
  const rig = await startRig();
  const player = rig.player();
  expect((await player.run('play', { deal: '1' })).content).toContain('cannot be won');
  const raw = await player.run('play', { difficulty: 'any' });
  expect(rig.games()[1].verdict).toBe('unwinnable');
  expect(raw.content).toContain('Unranked (raw shuffle)');
  expect(raw.content).not.toContain('cannot be won');
  expect((await player.giveUp(await player.move(raw))).content).toContain('does not count as a loss');
});

test('replacing a game with a move in it asks first, even if the move was undone', async () => {
  const { rig, player, board } = await startDealFive();
  await player.press(board, '5♥', 'Undo');
  const request = { deal: '9'.repeat(20), difficulty: 'medium', private: false };
  const question = await player.run('play', request);
  expect(question.visibleTo).toBe(player.user.id);
  await player.press(question, 'Keep playing');
  expect(rig.games()).toMatchObject([{ status: 'open' }]);

  await player.press(await player.run('play', request), 'Give up and deal');
  expect((await player.sees(`Deal #${request.deal}`)).visibleTo).toBeUndefined();
  expect(rig.games()).toMatchObject([{ status: 'given-up' }, { status: 'open', deal: request.deal }]);
});

test('agreeing to give up a game that has moved on since changes nothing', async () => {
  const { rig, player, board } = await startDealFive();
  const moved = await player.move(board);
  const question = await player.run('play');
  await player.move(moved);
  await player.press(question, 'Give up and deal');
  expect(rig.games()).toMatchObject([{ status: 'open', cursor: 2 }]);
});

test('asking for a deal that is open here resumes it', async () => {
  const { rig, player, board } = await startDealFive();
  await player.move(board);
  expect((await player.run('play', { deal: '#5' })).content).toContain('1 move');
  expect(rig.games()).toHaveLength(1);
});

test('each server, and all DMs as one, has a game of its own', async () => {
  const { player } = await startDealFive();
  const inDm = player.at({ guildId: undefined, channelId: '1' });
  expect(labelsOf(await inDm.run('resume'))).toEqual(['Start a game']);
  await inDm.run('play', { deal: '33' });
  expect(dealOf(await inDm.at({ channelId: '2' }).run('resume'))).toBe('33');
  expect(dealOf(await player.at({ channelId: '3' }).run('resume'))).toBe('5');
});

test('resume offers a choice among several games, each as private as it was', async () => {
  const { player } = await startDealFive();
  await player.run('daily');
  const question = await player.run('resume');
  expect(optionsOf(question)).toHaveLength(2);
  expect((await player.choose(question, 'Daily')).visibleTo).toBe(player.user.id);
  const elsewhere = player.at({ channelId: '102' });
  await elsewhere.choose(await elsewhere.run('resume'), 'Deal #5');
  expect((await elsewhere.sees('Deal #5 ·')).visibleTo).toBeUndefined();
});
