// What holds for every kind of share.
import { expect, test } from 'vitest';
import { DAY } from '../../src/support/clock.ts';
import { LANGUAGES } from '../../src/words/index.ts';
import { WEDNESDAY } from '../support/home.ts';
import { labelsOf, textOf } from '../support/player.ts';
import { lose, start, win, winByLastTap, winNew } from '../support/plays.ts';
import { PUZZLE, playFive, solvePuzzle } from '../support/puzzles.ts';
import { startRig } from '../support/rig.ts';
import { words } from '../support/words.ts';

/** Solves a puzzle but for the last tap, which is made in Discord, and shares it. */
async function sharePuzzle(rig, player, number) {
  const board = await player.run('puzzle', { number });
  const quick = rig.behind(player);
  await solvePuzzle(quick, quick.puzzle(number));
  // A tap on the outdated board brings the solved one.
  return player.press(board, 'puzzleMove', 'puzzleShare');
}

const shareFive = async (player) => player.press(await player.run('puzzle', { daily: true }), 'fiveShare');

test('every share is in the server’s language, whatever its player’s', async () => {
  const { es } = LANGUAGES;
  const rig = await startRig({ polyglot: true });
  rig.discord.server('100').locale = 'es-ES';
  const kim = rig.player('Kim', { locale: 'de' });
  const game = await kim.press(await winByLastTap(rig, kim, await kim.run('play', { deal: '5' })), 'share');
  const daily = await kim.press(await kim.giveUp(await kim.move(await kim.run('daily'))), 'share');
  const past = await kim.press(await kim.select(await kim.run('history'), rig.games()[0].id), 'sharePast');
  await playFive(rig.behind(kim), '11111');
  const shares = [game, daily, past, await sharePuzzle(rig, kim, PUZZLE), await shareFive(kim)];
  expect(shares.map((share) => labelsOf(share)[0])).toEqual([
    es.review.share.play,
    es.common.playDaily,
    es.review.share.play,
    es.puzzle.buttons.tryIt,
    es.five.buttons.today,
  ]);
});

test('a puzzle that was missed in the daily five is not shared as solved at the first try', async () => {
  const rig = await startRig();
  const player = rig.player('Ann');
  await playFive(rig.behind(player), '0');
  rig.now += DAY;
  const [number] = rig.services.store.fives.numbers(WEDNESDAY);
  expect(textOf(await sharePuzzle(rig, player, number))).toContain(words.puzzle.solvedBy({ name: 'Ann' }));
});

test('a second go at the five after erasing is shared as one', async () => {
  const rig = await startRig();
  const player = rig.player();
  const quick = rig.behind(player);
  await playFive(quick, '00000');
  expect(textOf(await shareFive(player))).not.toContain(words.five.secondGo);
  await quick.forget();
  await playFive(rig.behind(player), '11111');
  expect(textOf(await shareFive(player))).toContain(words.five.secondGo);
});

test.each([
  ['won', win],
  ['given up', lose],
])('a second go at the daily after erasing, %s, is shared as one', async (_, end) => {
  const rig = await startRig();
  const player = rig.player();
  const quick = rig.behind(player);
  await lose(quick, await quick.joinDaily());
  await quick.forget();
  const again = rig.behind(player);
  await end(again, await again.joinDaily());
  const share = await player.press(await player.run('daily'), 'share');
  expect(share.content).toContain(words.results.advantages.erased);
});

test('a win with a hint is not praised for its moves, in its share or in history', async () => {
  const rig = await startRig();
  const player = rig.player();
  const quick = rig.behind(player);
  const { id } = await start(quick, { deal: '5' });
  await quick.hint(quick.latestBoard(id));
  await win(quick, quick.latestBoard(id));
  await rig.chores.coach();
  const { traps } = await rig.as('2').share((await winNew(rig.as('2'), { deal: '5' })).id);
  expect(traps.met).toBeGreaterThan(0);
  const game = await player.select(await player.run('history'), id);
  const share = await player.press(game, 'sharePast');
  expect(share.content.split('\n')[1]).toBe('🏆');
  for (const message of [game, share]) expect(message.content).not.toContain(words.review.traps(traps));
});
