import { expect, test, vi } from 'vitest';
import { formatMove } from '../../src/engine/notation.ts';
import { MINUTE, SECOND } from '../../src/support/clock.ts';
import { winningLine } from '../support/lines.ts';
import { controlsOf, labelsOf } from '../support/player.ts';
import { winByLastTap } from '../support/plays.ts';
import { startDealFive, startRig } from '../support/rig.ts';
import { words } from '../support/words.ts';

// The film is the real one. Only its deadline is lifted, so that a busy machine cannot turn it into the still.
vi.mock('../../src/render/film.ts', async (original) => {
  const { filmWin } = await original<typeof import('../../src/render/film.ts')>();
  return { filmWin: (from, still, theme, log) => filmWin(from, still, theme, log, MINUTE) };
});

const LINE = winningLine('5');

async function expectFilm(rig, { id }) {
  await rig.bot.idle();
  await rig.pass(MINUTE);
  const [{ filename, data }] = rig.discord.message(id).attachments;
  expect([filename, data.toString('latin1', 0, 6)]).toEqual(['win.gif', 'GIF89a']);
}

test('Finish brings the film, and Share posts the still', async () => {
  const { rig, player, board } = await startDealFive();
  let now = board;
  for (const move of LINE)
    if (!labelsOf(now).includes(words.board.buttons.finish)) now = await player.tap(now, [move]);
  await player.press(now, 'autoplay');
  await expectFilm(rig, board);
  const won = rig.discord.message(board.id);
  expect((await player.press(won, 'share')).attachments).toMatchObject([
    { filename: 'win.png', description: won.attachments[0].description },
  ]);
});

test('a win by hand brings the film', async () => {
  const { rig, player, board } = await startDealFive();
  await winByLastTap(rig, player, board);
  await expectFilm(rig, board);
});

test.each([
  ['Finish', 2, 'sharedAutoplay'],
  ['hand', 1, `sharedMove:${formatMove(LINE.at(-1))}`],
])('a shared board won by %s brings the film', async (_, movesLeft, control) => {
  const rig = await startRig();
  const player = rig.player('Ann');
  const board = await player.run('play', { together: true, deal: '5' });
  const quick = rig.behind(player);
  const id = controlsOf(board)[0].custom_id.split(':')[2];
  for (const move of LINE.slice(0, -movesLeft))
    await quick.playShared(quick.sharedBoard(id), { kind: 'move', move });
  await rig.pass(3 * SECOND);
  // A tap on the outdated board brings the present one.
  await player.press(await player.press(board, 'sharedMove'), control);
  await expectFilm(rig, board);
});
