// Taps do only what was meant, on a small phone.
import { expect, test } from 'vitest';
import { sureMove } from '../../src/engine/autoplay.ts';
import { cardLabel } from '../../src/engine/cards.ts';
import { positionOf } from '../../src/engine/history.ts';
import { mask } from '../../src/engine/position.ts';
import { DEFAULT_RATES } from '../../src/play/core/limits.ts';
import { solve } from '../../src/solver/search.ts';
import { losingLine, winningLine } from '../support/lines.ts';
import { buttonOf, controlsOf, labelsOf, namesOf, optionsOf, textOf } from '../support/player.ts';
import { move } from '../support/positions.ts';
import { startDealFive, startRig } from '../support/rig.ts';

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
  expect(textOf(await datedAfter(player, first, 700).press(moved, 'move:JC'))).toContain('2 moves');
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
  expect(await twice(await player.run('challenge', { deal: '1' }), 'challenge')).toHaveLength(1);
  const moved = await twice(await player.press(board, 'more'), 'bottom');
  expect(moved).toHaveLength(1);
  expect(await twice(await player.giveUp(moved[0]), 'newDeal')).toHaveLength(1);
  expect(rig.games()).toHaveLength(2);
});

test('no Yes lies where its asking button was, counting rows from either end', async () => {
  const rig = await startRig();
  const player = rig.player();
  const spotsOf = (message, which) => {
    const control = buttonOf(message, which);
    const row = message.components.findIndex(({ components }) => components.includes(control));
    const place = message.components[row].components.indexOf(control);
    return [`${row} ${place}`, `${row - message.components.length} ${place}`];
  };
  const board = await player.run('play');
  const deadEnd = await player.tap(board, losingLine(player.dealOn(board)));
  const more = await player.press(deadEnd, 'more');
  for (const [message, asking, yes] of [
    [deadEnd, 'hint', 'hint'],
    [deadEnd, 'restart', 'restart'],
    [deadEnd, 'concede', 'giveUpAndReview'],
    [more, 'restart', 'restart'],
    [more, 'giveUp', 'giveUp'],
  ]) {
    const spots = [...spotsOf(message, asking), ...spotsOf(await player.press(message, asking), yes)];
    expect(new Set(spots).size, asking).toBe(4);
  }
});

test('a series is a plain convenience while the reserve could be dealt, and names its cards', async () => {
  const rig = await startRig();
  const player = rig.player();
  const board = await player.tap(
    await player.run('play', { deal: '425987835' }),
    '8S>5 QD>3 JD>3 5D>3'.split(' ').map(move),
  );
  expect(buttonOf(board, 'autoplay')).toMatchObject({
    label: 'Play 4 without dealing',
    style: buttonOf(board, 'more').style,
  });
  const text = textOf(await player.press(board, 'autoplay'));
  const cards = historyOf(rig)
    .moves.slice(4)
    .map(({ card }) => cardLabel(card));
  expect(text).toContain(`Moved ${cards.slice(0, 3).join(', ')} and ${cards[3]}.`);
});

test('auto-play makes the sure moves, and one Undo takes them back with the move that led to them', async () => {
  const { rig, player, board } = await startDealFive();
  await player.press(await player.run('settings'), 'setting:autoPlay');
  let now = board;
  let longest = 0;
  while (!textOf(now).includes('You won')) {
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

test('a compact board has no menus, and a King still gets his choice of column', async () => {
  const { player, board } = await startDealFive();
  await player.press(await player.run('settings'), 'setting:compact');
  let now = await player.press(board, 'more', 'board');
  let choices = [];
  for (const each of winningLine('5')) {
    expect(controlsOf(now).filter(({ options }) => options)).toEqual([]);
    if (namesOf(now).includes('pick')) choices = labelsOf(await player.press(now, 'pick'));
    now = await player.tap(now, [each]);
  }
  expect(choices.filter((label) => /^K. → \d/.test(label)).length).toBeGreaterThan(1);
  expect(textOf(now)).toContain('You won');
});

test('what a tap has to say lies under the picture, above a bottom row of four', async () => {
  const { player, board } = await startDealFive();
  const hinted = await player.press(await player.tap(board, losingLine('5').slice(0, -1)), 'hint');
  expect(hinted.embeds[0].description).toContain('cannot be won');
  expect(hinted.components.at(-1).components.map(({ label }) => label)).toEqual([
    'Undo',
    'Redo',
    'Hint',
    'More',
  ]);
  expect(optionsOf(board).length).toBeGreaterThan(0);
});

test('the four-colour deck is mentioned once, when a column first gets cramped', async () => {
  const player = (await startRig()).player();
  let tips = 0;
  for (let game = 0; game < 2; game++) {
    let board = await player.run('play', { deal: '5' });
    expect(textOf(board)).not.toContain('four-colour');
    for (const each of winningLine('5')) {
      board = await player.tap(board, [each]);
      if (textOf(board).includes('four-colour')) tips++;
    }
  }
  expect(tips).toBe(1);
});
