import { expect, test } from 'vitest';
import { whyText } from '../../src/discord/message/reasons.ts';
import { isWon, JOINS_TO_WIN } from '../../src/engine/position.ts';
import { isLegal, movableCards } from '../../src/engine/rules.ts';
import { LESSON_STEPS, lessonAt } from '../../src/play/index.ts';
import { labelsOf, namesOf } from '../support/player.ts';
import { startRig } from '../support/rig.ts';
import { words } from '../support/words.ts';

/** Always taps the first button. It gives each message, as it was then. */
async function follow(player, message) {
  if (!namesOf(message).includes('learnStep')) return [message];
  return [message, ...(await follow(player, await player.press(message, 'learnStep')))];
}

test('the lesson’s moves are legal, and do what its sentences say', () => {
  for (const { table, ways } of LESSON_STEPS.map(lessonAt)) {
    for (const { by, to } of ways.filter((way) => way.by.card)) {
      expect(isLegal(table.view, by)).toBe(true);
      expect(lessonAt(to).table.moved).toEqual([by.card]);
    }
  }
  for (const step of ['join', 'complete', 'carry', 'turnUp', 'king']) {
    expect(movableCards(lessonAt(step).table.view)).toHaveLength(1);
  }
  expect(['king', 'kingPlaced'].map((step) => lessonAt(step).table.flipped)).toEqual([['KS'], ['QS']]);
  expect(LESSON_STEPS.filter((step) => lessonAt(step).lock)).toEqual(['lock', 'links']);
  expect(lessonAt('lock').lock.cards.toSorted()).toEqual(['9D', 'JD', 'TD']);
  expect(LESSON_STEPS.filter((step) => isWon(lessonAt(step).table.view))).toEqual(['suitDone', 'end']);
});

test('from the help it takes twelve taps in one private message, stores nothing, and leads to the day’s games', async () => {
  const rig = await startRig();
  const player = rig.player();
  const help = await player.run('help');
  const steps = await follow(player, await player.press(help, 'learnStep'));
  expect(steps).toMatchObject(
    LESSON_STEPS.map((step) => ({
      id: help.id,
      visibleTo: player.user.id,
      content: expect.stringContaining(words.lesson.steps[step]),
    })),
  );
  expect(steps).toHaveLength(1 + 12);
  expect(rig.db.prepare('SELECT * FROM players').all()).toEqual([]);
  expect(namesOf(steps.at(-1))).toEqual(['daily', 'today']);
  await rig.chores.dailies();
  expect(namesOf(await player.press(steps.at(-1), 'daily'))).toContain('move');
});

test('its lock has one Why?, which gives the links', async () => {
  const player = (await startRig()).player();
  const steps = await follow(player, await player.press(await player.run('help'), 'learnStep'));
  const [lock, links] = ['lock', 'links'].map((step) => steps[LESSON_STEPS.indexOf(step)]);
  const { undo } = words.board.buttons;
  expect([labelsOf(lock), labelsOf(links)]).toEqual([[words.reasons.why, undo], [undo]]);
  expect(links.content).toContain(whyText(words, lessonAt('lock').lock));
});

test('it explains the count of joins, written as a board writes it', () => {
  expect(words.lesson.steps.suitDone).toContain(words.board.progress({ joined: 0, of: JOINS_TO_WIN }));
});

test.each([
  ['a new game', (player) => player.run('play')],
  ['the daily', (player) => player.run('daily')],
  ['Accept', async (player, other) => player.press(await other.run('challenge', { deal: '5' }), 'accept')],
])('a first board from %s offers it, and it ends at that game, untouched', async (_, enter) => {
  const rig = await startRig();
  const player = rig.player();
  const board = await enter(player, rig.player());
  const steps = await follow(player, await player.press(board, 'learn'));
  expect(steps[0].id).not.toBe(board.id);
  await player.press(steps.at(-1), 'resume');
  await rig.bot.idle();
  const latest = rig.discord.messages(player.actor).at(-1);
  expect(latest.components).toEqual(board.components);
});

test('time in the lesson is not on a newcomer’s clock, but is on anyone else’s', async () => {
  const rig = await startRig();
  const player = rig.player();
  const board = await player.run('daily');
  const learnFor = async (ms) => {
    const step = await player.press(await player.run('help'), 'learnStep');
    rig.now += ms;
    await player.press(step, 'learnStep');
  };
  await learnFor(60_000);
  rig.now += 5000;
  await player.move(board);
  const other = await player.run('play', { deal: '5' });
  await learnFor(60_000);
  await player.move(other);
  expect(rig.games().map((game) => game.active_ms)).toEqual([5000, 60_000]);
});
