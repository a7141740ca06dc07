import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { labelsOf } from '../support/player.ts';
import { startDealFive, startRig } from '../support/rig.ts';

test('help is private, opens on the rules with a picture, and keeps each page short', async () => {
  const player = (await startRig()).player();
  const rules = await player.run('help');
  expect(rules).toMatchObject({ visibleTo: player.user.id, attachments: [{}] });
  for (const tab of ['Controls', 'Strategy', 'Compete']) {
    const page = await player.press(rules, tab);
    expect(page).toMatchObject({
      id: rules.id,
      attachments: [],
      content: expect.stringContaining(`## ${tab}`),
    });
    expect(page.content.length).toBeLessThan(800);
  }
});

test("each theme setting changes that player's picture alone", async () => {
  const { rig, player, board } = await startDealFive();
  const picture = async (who) =>
    (await who.run('play', { deal: '5' })).attachments[0].data.toString('base64');
  const pictures = new Set([board.attachments[0].data.toString('base64')]);
  for (const setting of ['Four-colour deck', 'High contrast']) {
    expect(labelsOf(await player.press(await player.run('settings'), setting))).toContain(`${setting}: on`);
    pictures.add(await picture(player));
  }
  pictures.add(await picture(rig.player()));
  expect(pictures.size).toBe(3);
});

test('private games are a default that the option overrides', async () => {
  const player = (await startRig()).player();
  await player.press(await player.run('settings'), 'Private games');
  expect((await player.run('play')).visibleTo).toBe(player.user.id);
  expect((await player.run('play', { private: false })).visibleTo).toBeUndefined();
});

test('a whole game can be played as text', async () => {
  const { player, board } = await startDealFive();
  await player.press(await player.run('settings'), 'Board as text');
  const text = await player.press(board, 'More', 'Back');
  expect(text).toMatchObject({
    attachments: [],
    content: expect.stringContaining('Can move: 5♥\ufe0e to column 3'),
  });
  expect((await player.win(text)).content).toContain('You won');
});

test('forget asks first, and then leaves no trace in the files', async () => {
  const rig = await startRig();
  const [player, other] = [rig.player('Quite Unmistakable'), rig.player()];
  const won = await player.win(await player.run('play'));
  await player.run('daily');
  await player.press(await other.run('challenge', { friend: player.user }), 'Accept');
  await other.press(await player.press(won, 'Challenge'), 'Accept');
  const stored = () => ['', '-wal'].map((suffix) => readFileSync(rig.path + suffix, 'latin1')).join();

  await player.press(await player.run('forget'), 'Keep my data');
  expect(stored()).toContain(player.user.name);
  await player.press(await player.run('forget'), 'Erase everything');
  expect(stored()).not.toContain(player.user.name);
  expect(stored()).not.toContain(player.user.id);
  expect(rig.games()).toMatchObject([{ player: other.user.id }]);
  expect((await player.press(won, 'Review')).content).toContain('no longer stored');
});
