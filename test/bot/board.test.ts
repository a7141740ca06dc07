import { expect, test } from 'vitest';
import { cardLabel } from '../../src/engine/cards.ts';
import { openingOf } from '../../src/engine/deal.ts';
import { positionOf } from '../../src/engine/history.ts';
import { solve } from '../../src/solver/search.ts';
import { MINUTE, SECOND } from '../../src/support/clock.ts';
import { losingLine, winningLine } from '../support/lines.ts';
import { controlsOf, labelsOf, optionsOf, textOf } from '../support/player.ts';
import { move } from '../support/positions.ts';
import { startDealFive, startRig } from '../support/rig.ts';

const LINE = winningLine('5');

test('a new board has a picture, a button for each movable card and the fixed controls', async () => {
  const { board } = await startDealFive();
  expect(textOf(board)).toContain('**Player** · Deal #5');
  expect(textOf(board)).toContain('Unranked (chosen deal) · 0 moves · 0 rewinds');
  expect(labelsOf(board)).toEqual(['5♥ → 3', 'J♣ → 5', '9♥ → 1', 'Deal reserve', 'Hint', 'More']);
  expect(board.attachments).toMatchObject([
    { description: expect.stringContaining('Column 1: 3 face down') },
  ]);
  expect(board.visibleTo).toBeUndefined();
});

test('a move is one request, says what happened, and replaces the picture', async () => {
  const { rig, player, board } = await startDealFive();
  const before = { ...rig.discord.requests };
  const moved = await player.press(board, 'move:5H');
  expect(moved.id).toBe(board.id);
  expect(textOf(moved)).toContain('Moved 5♥ to column 3. Turned up 3♣.');
  expect(moved.attachments).toHaveLength(1);
  expect(moved.attachments[0].data.equals(board.attachments[0].data)).toBe(false);
  expect(rig.discord.requests).toEqual({ ...before, callback: before.callback + 1 });
});

test('no text, control or id names a hidden card, even after an undo hides it again', async () => {
  const { player, board } = await startDealFive();
  const undone = await player.press(board, 'move:5H', 'move:deal', 'undo', 'undo');
  const messages = [
    board,
    undone,
    await player.press(undone, 'more'),
    await player.press(undone, 'more', 'Board as text'),
  ];
  const sent = JSON.stringify(
    messages.map(({ content, embeds, components }) => [content, embeds, components]),
  );
  for (const card of 'AH 3D 3C 8S 5C 4S 2D AS 3S QS 9C 5D AD 7C TS'.split(' ')) {
    expect(sent).not.toContain(card);
    expect(sent).not.toContain(cardLabel(card));
  }
});

test('picking a card opens its columns, and picking another changes the pick', async () => {
  const { rig, player, board } = await startDealFive();
  const columns = (message) => optionsOf(message).flatMap(({ label }) => label.match(/^Column \d/) ?? []);
  expect(columns(board)).toEqual([]);
  const first = await player.choose(board, '5♥');
  expect(columns(first)).toEqual(['Column 3']);
  expect(first.attachments[0].data.equals(board.attachments[0].data)).toBe(false);
  const second = await player.choose(first, '9♥');
  expect(columns(second)).toEqual(['Column 1']);
  await player.choose(second, 'Column 1');
  expect(rig.games()[0].moves).toBe('9H>1');
});

test('a series of undos is one rewind, and so is each jump and restart', async () => {
  const { rig, player, board } = await startDealFive();
  let now = await player.press(await player.tap(board, LINE.slice(0, 6)), 'undo', 'undo');
  expect(textOf(now)).toContain('4 moves · 1 rewind');
  now = await player.press(now, 'redo', 'undo');
  expect(textOf(now)).toContain('4 moves · 2 rewinds');
  now = await player.choose(await player.press(now, 'more'), 'Move 3:');
  expect(textOf(now)).toContain('2 moves · 3 rewinds');
  now = await player.press(now, 'more', 'restart', 'board');
  expect(textOf(now)).toContain('2 moves · 3 rewinds');
  now = await player.press(now, 'more', 'restart', 'Yes');
  expect(textOf(now)).toContain('0 moves · 4 rewinds');
  expect(rig.games()).toHaveLength(1);
});

test('the rewind menus reach every move, and mark flips, Kings and the reserve', async () => {
  const { player, board } = await startDealFive();
  const options = optionsOf(await player.press(await player.tap(board, LINE.slice(0, -1)), 'more'));
  expect(options).toHaveLength(LINE.length - 1);
  expect(new Set(options.flatMap(({ emoji }) => emoji?.name ?? []))).toEqual(new Set(['👀', '👑', '📥']));
});

test('sure moves and Finish spare taps, and the win shows active time', async () => {
  const { rig, player, board } = await startDealFive();
  rig.now += 30 * SECOND;
  let now = await player.tap(board, LINE.slice(0, 1));
  rig.now += 90 * MINUTE;
  const used = new Set();
  while (!textOf(now).includes('You won')) {
    const auto = labelsOf(now).find((label) => /sure|Finish/.test(label));
    const { cursor, moves } = rig.games()[0];
    const history = { opening: openingOf('5'), moves: moves.split(' ').map(move), cursor };
    now = await (auto
      ? player.press(now, auto)
      : player.tap(now, solve(positionOf(history)).moves.slice(0, 1)));
    used.add(auto?.replace(/\d+/, 'N'));
    if (auto?.includes('sure')) expect(auto).toBe(`Play ${rig.games()[0].cursor - cursor} sure moves`);
  }
  expect([...used]).toEqual(expect.arrayContaining(['Play N sure moves', 'Finish']));
  expect(textOf(now)).toMatch(/\d+ moves · 0 rewinds\n.*Time 2:30/);
  const next = await player.press(now, 'newDeal');
  expect(next.id).not.toBe(now.id);
  expect(textOf(next)).toContain('Ranked deal');
});

test('a dead end says so, stays open and offers the ways out', async () => {
  const { rig, player, board } = await startDealFive();
  const stuck = await player.tap(board, losingLine('5'));
  expect(textOf(stuck)).toContain('Dead end');
  expect(labelsOf(stuck)).toEqual(
    expect.arrayContaining(['Undo', 'Restart', 'New deal', 'Give up and review']),
  );
  expect(controlsOf(stuck).some(({ placeholder }) => placeholder?.startsWith('Rewind'))).toBe(true);
  expect(rig.games()[0].status).toBe('open');
});

test('giving up asks first', async () => {
  const { rig, player, board } = await startDealFive();
  const asked = await player.press(board, 'move:5H', 'more', 'giveUp');
  expect(rig.games()[0].status).toBe('open');
  expect(textOf(await player.press(asked, 'Yes'))).toContain('Given up');
  expect(rig.games()[0].status).toBe('given-up');
});

test('moving to the bottom posts a live board and collapses the old one', async () => {
  const { rig, player, board } = await startDealFive();
  const moved = await player.press(board, 'move:5H', 'more', 'bottom');
  expect(await player.sees('further down')).toMatchObject({ id: board.id, attachments: [], components: [] });
  expect(rig.discord.messages(player.actor).at(-1).id).toBe(moved.id);
  expect(textOf(await player.tap(moved, [move('JC>5')]))).toContain('2 moves');
});

test('a private game stays private when resumed, moved or followed by a new deal', async () => {
  const rig = await startRig();
  const player = rig.player();
  await player.run('play', { private: true });
  const moved = await player.press(await player.run('resume'), 'more', 'bottom');
  await player.press(await player.giveUp(moved), 'newDeal');
  expect(rig.discord.messages(player.actor)).toHaveLength(4);
  expect(rig.discord.messages(rig.player().actor)).toEqual([]);
});
