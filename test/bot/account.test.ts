import { readFileSync } from 'node:fs';
import Sqlite from 'better-sqlite3';
import { expect, test } from 'vitest';
import { cardText } from '../../src/render/card-text.ts';
import { labelsOf, namesOf, textOf } from '../support/player.ts';
import { startDealFive, startRig } from '../support/rig.ts';
import { gate } from '../support/services.ts';
import { words } from '../support/words.ts';

const storedIn = ({ path }) => ['', '-wal'].map((suffix) => readFileSync(path + suffix, 'latin1')).join();

test('help is private, opens on the rules, and keeps each page short', async () => {
  const player = (await startRig()).player();
  const rules = await player.run('help');
  expect(rules).toMatchObject({ visibleTo: player.user.id, content: words.help.rules.text });
  expect(namesOf(rules)).toContain('learnStep');
  for (const [number, name] of [
    [2, 'controls'],
    [3, 'strategy'],
    [4, 'stars'],
  ]) {
    const page = await player.press(rules, `help:${number}`);
    expect(page).toMatchObject({
      id: rules.id,
      attachments: [],
      content: words.help[name].text,
    });
    expect(page.content.length).toBeLessThan(800);
  }
});

test("each theme setting changes that player's picture alone", async () => {
  const { rig, player, board } = await startDealFive();
  const picture = async (who) =>
    (await who.run('play', { deal: '5' })).attachments[0].data.toString('base64');
  const pictures = new Set([board.attachments[0].data.toString('base64')]);
  for (const setting of ['fourColour', 'highContrast']) {
    expect(labelsOf(await player.press(await player.run('settings'), `setting:${setting}`))).toContain(
      words.account.toggle({ label: words.account.settings[setting], on: true }),
    );
    pictures.add(await picture(player));
  }
  pictures.add(await picture(rig.player()));
  expect(pictures.size).toBe(3);
});

test('private games are a default that the option overrides', async () => {
  const player = (await startRig()).player();
  await player.press(await player.run('settings'), 'setting:privateGames');
  expect((await player.run('play')).visibleTo).toBe(player.user.id);
  expect((await player.run('play', { private: false })).visibleTo).toBeUndefined();
  expect((await player.run('resume')).visibleTo).toBeUndefined();
});

test('a whole game can be played as text', async () => {
  const { player, board } = await startDealFive();
  await player.press(await player.run('settings'), 'setting:textBoard');
  const text = await player.press(board, 'more', 'board');
  const offers = [
    ['5H', 3],
    ['JC', 5],
    ['9H', 1],
  ].map(([card, column]) => ({ card: cardText(card), columns: [column] }));
  expect(text).toMatchObject({
    attachments: [],
    content: expect.stringContaining(words.picture.canMove({ offers })),
  });
  expect(textOf(await player.win(text))).toContain(words.outcome.firstWin({ time: '0:00' }));
});

test('forget asks first, and then leaves no trace in the files', async () => {
  const rig = await startRig();
  const [player, other] = [rig.player('Quite Unmistakable'), rig.player()];
  const won = await player.win(await player.run('play'));
  await player.run('daily');
  await player.press(await other.run('challenge', { friend: player.user }), 'accept');
  await other.press(await player.dare(won), 'accept');

  await player.press(await player.run('forget'), 'forget:0');
  expect(storedIn(rig)).toContain(player.user.name);
  await player.press(await player.run('forget'), 'forget:1');
  expect(storedIn(rig)).not.toContain(player.user.name);
  expect(storedIn(rig)).not.toContain(player.user.id);
  expect(rig.games()).toMatchObject([{ player: other.user.id }]);
  expect(textOf(await player.press(won, 'review'))).toContain(words.refusals.because['no-such-game']);
});

test('while a backup reads the database, forget says so, and finishes once it can', async () => {
  const rig = await startRig();
  const player = rig.player('Quite Unmistakable');
  await player.run('play');
  const reader = new Sqlite(rig.path).exec('BEGIN; SELECT * FROM names');
  expect(textOf(await player.press(await player.run('forget'), 'forget:1'))).toContain(
    words.account.erasures.lingering,
  );
  reader.exec('COMMIT');
  await rig.pass();
  expect(storedIn(rig)).not.toContain(player.user.name);
  reader.close();
});

test('a request that was waiting on the solver stores nothing after an erasure', async () => {
  const { open, opened } = gate();
  const asked = gate();
  const assess = (real) => (deal) => {
    asked.open();
    return opened.then(() => real.assess(deal));
  };
  const rig = await startRig({ solver: (real) => ({ assess: assess(real) }) });
  const player = rig.player('Quite Unmistakable');
  const waiting = player.run('play', { deal: '5' });
  await asked.opened;
  await player.press(await player.run('forget'), 'forget:1');
  open();
  expect(textOf(await waiting)).toContain(words.refusals.because.erased);
  expect(storedIn(rig)).not.toContain(player.user.id);
});
