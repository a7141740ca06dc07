// Taps do only what was meant, on a small phone.
import { expect, test } from 'vitest';
import { sureMove } from '../../src/engine/autoplay.ts';
import { positionOf } from '../../src/engine/history.ts';
import { mask } from '../../src/engine/position.ts';
import { DEFAULT_RATES } from '../../src/play/core/limits.ts';
import { solve } from '../../src/solver/search.ts';
import { losingLine, winningLine } from '../support/lines.ts';
import { buttonOf, controlsOf, namesOf, textOf } from '../support/player.ts';
import { startDealFive, startRig } from '../support/rig.ts';
import { words } from '../support/words.ts';

/** The same player, whose next tap is dated that long after a moment, however slow the machine is. */
const datedAfter = (player, moment, gapMs) => player.at({ lagMs: Date.now() - moment - gapMs });

const historyOf = (rig) => rig.services.store.games.get(rig.games().at(-1).id).history;

test('the second half of a double tap is answered and changes nothing; a later tap plays', async () => {
  const { rig, player, board } = await startDealFive({ rates: DEFAULT_RATES });
  const first = Date.now();
  const moved = await player.press(board, 'move:5H');
  await datedAfter(player, first, 200).poke(moved, 'move:JC');
  await rig.bot.idle();
  expect(rig.games()[0].moves).toBe('5H>3');
  await datedAfter(player, first, 700).press(moved, 'move:JC');
  expect(rig.games()[0].moves).toBe('5H>3 JC>5');
});

test('Undo can be drummed on, but not followed blindly by another control', async () => {
  const { rig, player } = await startDealFive({ rates: DEFAULT_RATES });
  const quick = rig.behind(player);
  let game = quick.openGames()[0];
  for (const each of winningLine('5').slice(0, 3)) game = await quick.move(game, each);
  const first = Date.now();
  const once = await player.press(await player.run('resume'), 'undo');
  const start = Math.max(first, Date.now());
  const twice = await datedAfter(player, start, 0).press(once, 'undo');
  const thrice = await datedAfter(player, start, 150).press(twice, 'undo');
  await datedAfter(player, start, 300).poke(thrice, 'redo');
  await rig.bot.idle();
  expect(rig.games()[0].cursor).toBe(0);
});

test('two quick taps on Post anyway, New deal or Move to bottom post once, even with the limits off', async () => {
  const { rig, player, board } = await startDealFive();
  const twice = async (message, name) => {
    const before = rig.discord.messages(player.actor).length;
    await player.poke(message, name);
    await player.poke(message, name);
    await rig.bot.idle();
    return rig.discord.messages(player.actor).slice(before);
  };
  const posted = await twice(await player.run('challenge', { deal: '1' }), 'challenge');
  expect(posted.filter(({ visibleTo }) => !visibleTo)).toHaveLength(1);
  const moved = await twice(await player.press(board, 'more'), 'bottom');
  expect(moved).toHaveLength(1);
  expect(await twice(await player.giveUp(moved[0]), 'newDeal')).toHaveLength(1);
  expect(rig.games()).toHaveLength(2);
});

test('no Yes lies where its asking button was, counting rows from either end', async () => {
  const rig = await startRig({ solver: () => ({ findDeal: async () => '5' }) });
  const player = rig.player();
  const spotsOf = (message, which) => {
    const control = buttonOf(message, which);
    const row = message.components.findIndex(({ components }) => components.includes(control));
    const place = message.components[row].components.indexOf(control);
    return [`${row} ${place}`, `${row - message.components.length} ${place}`];
  };
  const opened = await player.run('play');
  async function expectApart(message, asking) {
    const spots = [...spotsOf(message, asking), ...spotsOf(await player.press(message, asking), asking)];
    expect(new Set(spots).size, asking).toBe(4);
  }
  await expectApart(opened, 'hint');
  const deadEnd = await player.tap(opened, losingLine('5'));
  const more = await player.press(deadEnd, 'more');
  for (const asking of ['restart', 'giveUp']) await expectApart(more, asking);
});

test('auto-play makes the sure moves, and one Undo takes them back with the move that led to them', async () => {
  const { rig, player, board } = await startDealFive();
  await player.press(await player.run('settings'), 'setting:autoPlay');
  let now = board;
  let longest = 0;
  while (rig.games()[0].status === 'open') {
    const before = historyOf(rig);
    expect(sureMove(mask(positionOf(before)))).toBeUndefined();
    now = await player.tap(now, solve(positionOf(before)).moves.slice(0, 1));
    const { cursor } = historyOf(rig);
    if (cursor - before.cursor === 1 || !namesOf(now).includes('undo')) continue;
    longest = Math.max(longest, cursor - before.cursor);
    now = await player.press(now, 'undo');
    expect(historyOf(rig).cursor).toBe(before.cursor);
    now = await player.press(now, 'redo');
    expect(historyOf(rig).cursor).toBe(cursor);
  }
  expect(longest).toBeGreaterThan(1);
});

test('a compact board has no menus, and is played to the win', async () => {
  const { rig, player, board } = await startDealFive();
  await player.press(await player.run('settings'), 'setting:compact');
  let now = await player.press(board, 'more', 'board');
  for (const each of winningLine('5')) {
    expect(controlsOf(now).filter(({ options }) => options)).toEqual([]);
    now = await player.tap(now, [each]);
  }
  expect(rig.games()[0].status).toBe('won');
});

test('a board’s bottom row stays the same', async () => {
  const { player, board } = await startDealFive();
  const moved = await player.press(board, 'move');
  const hinted = await player.press(moved, 'hint');
  for (const { components } of [moved, hinted]) {
    const names = components.at(-1).components.map(({ custom_id }) => custom_id.split(':')[1]);
    expect(names).toEqual(['undo', 'redo', 'hint', 'more']);
  }
});

test('with boards as text, every answer is text', async () => {
  const { player, board } = await startDealFive();
  await player.giveUp(await player.move(board));
  const pictures = async () => {
    const answers = await Promise.all(
      ['stats', 'today', 'leaderboard', 'history'].map((name) => player.run(name)),
    );
    return answers.flatMap(({ attachments }) => attachments).length;
  };
  expect(await pictures()).toBeGreaterThan(0);
  await player.press(await player.run('settings'), 'setting:textBoard');
  expect(await pictures()).toBe(0);
});

test('the four-colour deck is mentioned once, when a column first gets cramped', async () => {
  const player = (await startRig()).player();
  let tips = 0;
  for (let game = 0; game < 2; game++) {
    let board = await player.run('play', { deal: '56' });
    expect(textOf(board)).not.toContain(words.board.asides.fourColours);
    for (const each of winningLine('56').slice(0, -1)) {
      board = await player.tap(board, [each]);
      if (textOf(board).includes(words.board.asides.fourColours)) tips++;
    }
    await player.giveUp(board);
  }
  expect(tips).toBe(1);
});
