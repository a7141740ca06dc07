import { expect, test } from 'vitest';
import { SECOND } from '../../src/support/clock.ts';
import { dealOf, labelsOf, textOf } from '../support/player.ts';
import { startRig } from '../support/rig.ts';

async function startRivals() {
  const rig = await startRig();
  return { rig, host: rig.player('Host'), friend: rig.player('Friend'), other: rig.player('Other') };
}

test('a named card pings the friend alone, shows the command to paste, and is for those two', async () => {
  const { rig, host, friend, other } = await startRivals();
  const card = await host.run('challenge', { friend: friend.user, difficulty: 'hard' });
  expect(card).toMatchObject({ pings: [friend.user.id], visibleTo: undefined });
  expect(textOf(card)).toMatch(/Hard, and proved winnable[\s\S]*`\/scorpion play deal:\d{9}`/);
  expect((await other.press(card, 'Accept')).content).toContain('between two other players');
  for (const player of [host, friend]) expect(dealOf(await player.press(card, 'Accept'))).toBe(dealOf(card));
  expect(rig.games()).toHaveLength(2);
});

test('Accept is private, leaves the open game alone, and resumes when pressed again', async () => {
  const { rig, host, friend } = await startRivals();
  await friend.move(await friend.run('play'));
  const [own] = rig.games();
  const card = await host.run('challenge', { deal: '5' });
  const board = await friend.press(card, 'Accept');
  expect(board).toMatchObject({
    visibleTo: friend.user.id,
    content: expect.stringContaining('Unranked (challenge)'),
  });
  await friend.move(board);
  expect((await friend.press(card, 'Accept')).content).toContain('1 move');
  expect(rig.games()).toMatchObject([own, { deal: '5' }]);
});

test('a finished game is the result to beat; a finish pings the challenger and offers a rematch', async () => {
  const { rig, host, friend, other } = await startRivals();
  const board = await host.run('play', { deal: '5' });
  rig.now += 75 * SECOND;
  const card = await host.press(await host.win(board), 'Challenge a friend');
  expect(textOf(card)).toContain('**To beat:** Host won in 1:15 with 0 rewinds');
  expect(card.pings).toEqual([]);

  await friend.win(await friend.press(card, 'Accept'));
  const finish = await other.sees('🏁');
  expect(finish.pings).toEqual([host.user.id]);
  expect(finish.content).toMatch(/^🏁 \*\*Friend\*\* won in 0:00.*Place 1 of 2.*Host \*\*0–1\*\* Friend$/);
  expect(textOf(await other.press(card, 'Standings'))).toMatch(/1\.\*\* Friend.*\n.*2\.\*\* Host/);

  expect((await other.press(finish, 'Rematch')).content).toContain('needs the two players');
  const rematch = await host.press(finish, 'Rematch');
  expect(rematch.pings).toEqual([friend.user.id]);
  expect(dealOf(rematch)).not.toBe('5');
  expect(textOf(rematch)).toContain('Host **0–1** Friend');
});

test('a challenge from an open game counts that game, and does not unrank it', async () => {
  const { rig, host } = await startRivals();
  const card = await host.press(await host.move(await host.run('play')), 'More', 'Challenge a friend');
  expect((await host.press(card, 'Accept')).content).toContain('Ranked · 1 move');
  expect(textOf(await host.press(card, 'Standings'))).toContain('1 still playing');
  expect(rig.games()).toHaveLength(1);
});

test('oneself and bots cannot be challenged', async () => {
  const { host } = await startRivals();
  expect((await host.run('challenge', { friend: host.user })).content).toContain('cannot challenge yourself');
  const bot = { id: '42', name: 'Bot', bot: true };
  expect((await host.run('challenge', { friend: bot })).content).toContain('Bots cannot play');
});

test('an unwinnable deal says so before the card is posted', async () => {
  const { rig, host, friend } = await startRivals();
  const question = await host.run('challenge', { deal: '1', friend: friend.user });
  expect(question.content).toContain('cannot be won');
  expect(rig.discord.messages(friend.actor)).toEqual([]);
  expect(labelsOf(await host.press(question, 'Post anyway'))).toEqual([]);
  expect((await friend.sees('cannot be won')).pings).toEqual([friend.user.id]);
});

test('a card survives the erasure of its challenger, and a named one never becomes open', async () => {
  const { host, friend, other } = await startRivals();
  const card = await host.run('challenge', { deal: '5', friend: friend.user });
  const board = await friend.move(await friend.press(card, 'Accept'));
  await host.press(await host.run('forget'), 'Erase');
  await friend.giveUp(board);
  expect((await friend.sees('🏁')).pings).toEqual([]);
  await friend.press(await friend.run('forget'), 'Erase');
  expect((await other.press(card, 'Accept')).content).toContain('between two other players');
});
