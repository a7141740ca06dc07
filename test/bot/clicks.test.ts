// Every click gets an answer, and nothing is lost.
import { expect, test, vi } from 'vitest';
import { buttonOf, labelsOf, textOf } from '../support/player.ts';
import { win } from '../support/plays.ts';
import { startDealFive, startRig, TOKEN } from '../support/rig.ts';
import { words } from '../support/words.ts';

/** The heading of deal 5 after one move. */
const ONE_JOINED = words.board.progress({ joined: 1, of: 48 });

test('a stranger gets a private note and a game of their own', async () => {
  const { rig, board } = await startDealFive();
  const stranger = rig.player('Stranger');
  const note = await stranger.press(board, 'move:5H');
  expect(note).toMatchObject({
    visibleTo: stranger.user.id,
    content: words.refusals.because['not-your-game'],
  });
  expect(rig.discord.message(board.id)).toBe(board);
  expect(textOf(await stranger.press(note, 'start'))).toContain('**Stranger**');
  expect(rig.games()[0].revision).toBe(0);
});

test('Review and Share on a stranger’s ended board say whose they are', async () => {
  const { rig, player } = await startDealFive();
  await win(rig.behind(player), rig.behind(player).openGames()[0]);
  const ended = await player.press(rig.discord.messages(player.actor)[0], 'more');
  for (const control of ['review', 'share']) {
    expect((await rig.player().press(ended, control)).content).toBe(
      words.refusals.because[`not-your-${control}`],
    );
  }
});

test('a double click moves once, and both are answered', async () => {
  const { rig, player, board } = await startDealFive();
  const moved = await player.press(board, 'move:5H', 'move:JC');
  const answers = await Promise.all([player.press(moved, 'undo'), player.press(moved, 'undo')]);
  for (const { content } of answers) expect(content).toContain(ONE_JOINED);
  expect(rig.games()[0].cursor).toBe(1);
});

test('a menu used while a click is pending changes nothing', async () => {
  const { rig, player, board } = await startDealFive();
  const picked = await player.select(board, '9H');
  const [, late] = await Promise.all([player.press(board, 'move:5H'), player.select(picked, '9H>1')]);
  expect(textOf(late)).toContain(words.board.asides.stale);
  expect(rig.games()[0].moves).toBe('5H>3');
});

test('two /scorpion play at once leave one open game and no loss', async () => {
  const rig = await startRig();
  const player = rig.player();
  await Promise.all([player.run('play'), player.run('play')]);
  expect(rig.games().filter(({ status }) => status === 'open')).toHaveLength(1);
  expect(textOf(await player.run('stats'))).toContain(words.common.noGames);
});

test('an old copy shows the current board, even when undo has brought its position back', async () => {
  const { rig, player, board } = await startDealFive();
  await player.press(await player.run('resume'), 'move:JC', 'undo');
  const refreshed = await player.press(board, 'move:5H');
  expect(textOf(refreshed)).toContain(words.board.asides.stale);
  expect(rig.games()[0].cursor).toBe(0);
  expect(textOf(await player.press(refreshed, 'move:5H'))).toContain(ONE_JOINED);
});

test('a board of a finished game shows how it ended', async () => {
  const { rig, player, board } = await startDealFive();
  await player.giveUp(await player.run('resume'));
  const answer = await player.press(board, 'move:5H');
  expect(textOf(answer)).toContain(words.board.asides.over);
  expect(labelsOf(answer)).toContain(words.board.buttons.newDeal);
  expect(rig.games()[0].moves).toBe('');
});

test('a click on a message that was deleted brings a new board', async () => {
  const { rig, player, board } = await startDealFive({ refusals: [10008] });
  rig.discord.deleteMessage(board.id);
  await player.press(board, 'move:5H');
  expect(rig.discord.messages(player.actor)).toMatchObject([
    { content: expect.stringContaining(ONE_JOINED) },
  ]);
});

test('after 10062 the move is kept, and the next tap shows it', async () => {
  const { rig, player, board } = await startDealFive();
  rig.discord.failNext('callback', { status: 404, code: 10062 });
  await expect(player.press(board, 'move:5H')).rejects.toThrow('This interaction failed');
  expect(textOf(await player.press(board, 'move:5H'))).toContain(ONE_JOINED);
  expect(rig.games()[0].moves).toBe('5H>3');
  expect(JSON.stringify(rig.logs)).not.toMatch(/interactions\/\d+\/[\w-]/);
});

test.each([
  ['a 500', { status: 500 }],
  ['a 500 for an answer that was carried out', { status: 500, applied: true }],
  ['a 429', { status: 429, retryAfterMs: 50 }],
])('after %s the board arrives, with the move made once', async (_what, fault) => {
  const { rig, player, board } = await startDealFive({ refusals: [40060] });
  rig.discord.failNext('callback', fault);
  expect(textOf(await player.press(board, 'move:5H'))).toContain(ONE_JOINED);
  await rig.bot.stop();
  expect(rig.games()[0].revision).toBe(1);
  expect(rig.discord.messages(player.actor)).toHaveLength(1);
});

test('when Discord refuses the board, the player hears that the move is saved', async () => {
  const { rig, player, board } = await startDealFive();
  rig.discord.failNext('callback', { status: 400, code: 200000 });
  expect(textOf(await player.press(board, 'move:5H'))).toContain(words.transport.undelivered);
  expect(rig.games()[0].moves).toBe('5H>3');
});

test.each([
  ['another version', (id) => id.replace('v1', 'v9')],
  ['an unknown name', (id) => id.replace('move', 'constructor')],
  ['a broken field', (id) => id.replace('5H>3', '5H>9')],
  ['no form at all', () => 'hello'],
])('a control of %s gets a private note', async (_what, alter) => {
  const { rig, player, board } = await startDealFive();
  const { message } = await rig.discord.click(
    player.actor,
    board,
    alter(buttonOf(board, 'move:5H').custom_id),
  );
  expect(message).toMatchObject({
    visibleTo: player.user.id,
    content: words.refusals.unknownControl,
  });
  expect(rig.games()[0].revision).toBe(0);
});

test.each([
  'concede:G:0',
  'giveUpAndReview:G:0',
  'lesson:x:G:win:0:2',
  'lessonOf:G:0',
  'practise:G:loss:0:0',
])('the retired control %s says how to go on', async (control) => {
  const { rig, player, board } = await startDealFive();
  const [{ id }] = rig.games();
  const { message } = await rig.discord.click(player.actor, board, `v1:${control.replace('G', id)}`);
  expect(message).toMatchObject({ visibleTo: player.user.id, content: words.refusals.unknownControl });
  expect(rig.games()).toMatchObject([{ status: 'open', revision: 0 }]);
});

test('a move that the rules forbid is refused', async () => {
  const { rig, player, board } = await startDealFive();
  const { message } = await rig.discord.click(
    player.actor,
    board,
    buttonOf(board, 'move:5H').custom_id.replace('>3', '>2'),
  );
  expect(textOf(message)).toContain(words.refusals.because['illegal-move']);
  expect(rig.games()[0].revision).toBe(0);
});

test('an unexpected error is logged without tokens, and the player gets a plain note', async () => {
  const error = Object.assign(new Error(`bad ${TOKEN} at /webhooks/12/secret-token/messages`), {
    url: 'secret-url',
  });
  const rig = await startRig({ solver: () => ({ findDeal: vi.fn().mockRejectedValue(error) }) });
  const player = rig.player();
  const note = await player.run('play');
  expect(note).toMatchObject({
    visibleTo: player.user.id,
    content: words.transport.fault,
  });
  expect(rig.logs.at(-1)).toMatchObject({
    level: 'error',
    err: { message: 'bad [token] at /webhooks/12/[token]/messages' },
  });
  expect(JSON.stringify(rig.logs)).not.toMatch(/secret|bot-token/);
});
