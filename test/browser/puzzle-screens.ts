// A tour of the lesson, puzzles and the daily five, with the longest reasons that they have.
import { formatMove } from '../../src/engine/notation.ts';
import { today } from '../../src/play/core/context.ts';
import { LESSON_STEPS } from '../../src/play/index.ts';
import { HOUR, MINUTE } from '../../src/support/clock.ts';
import { controlsOf } from '../support/player.ts';
import { moveThat, PUZZLE, playFive } from '../support/puzzles.ts';

/** These first moves lose with long reasons and tall columns. */
const LONG_REASONS = { 3193133: '8D>3', 3427626: '2S>5', 4942273: '4H>5' };
const DEEP_LOSS = { number: '7840817', move: '3C>2' };
const RIVALS = [
  'Alexandria',
  'Bartholomew',
  'Chiara',
  'Dmitri',
  'Esperanza',
  'Farouk',
  'Gwendolyn',
  'Hiroshi',
];

export async function puzzles({ rig, me, see }) {
  const quick = rig.behind(me);
  let page = await me.run('help');
  for (const step of LESSON_STEPS) page = await see(`lesson-${step}`, await me.press(page, 'learnStep'));

  const atItsLevel = (number) => me.run('puzzle', { number, level: Number(number[0]) });
  for (const [number, move] of Object.entries(LONG_REASONS)) {
    page = await see(`missed-${number}`, await me.press(await atItsLevel(number), `puzzleMove:${move}`));
    page = await see(`why-${number}`, await me.press(page, 'puzzleWhy'));
    await see(`shown-${number}`, await me.press(page, 'puzzleShow'));
  }
  await see('deep', await me.press(await atItsLevel(DEEP_LOSS.number), `puzzleMove:${DEEP_LOSS.move}`));

  /** Makes winning moves until the puzzle that `viewOf` gives is solved. */
  async function solve(message, control, viewOf) {
    while (!viewOf().isSolved)
      message = await me.press(message, `${control}:${formatMove(moveThat('winnable', viewOf()))}`);
    return message;
  }
  for (const level of [1, 7]) {
    page = await see(`puzzle-${level}`, await me.run('puzzle', { level }));
    const number = controlsOf(page)[0].custom_id.split(':')[2];
    await see(`solved-${level}`, await solve(page, 'puzzleMove', () => quick.puzzle(number)));
  }

  // Each database draws its own five, and a test needs the same ones every time.
  const day = today(rig.services);
  await rig.services.store.write(({ fives }) =>
    fives.draw(day, [PUZZLE, PUZZLE, ...Object.keys(LONG_REASONS)]),
  );
  for (const [index, name] of RIVALS.entries())
    await playFive(rig.as(`${index}`, me.actor.guildId, name), index % 2 ? '11111' : '11010', index * 9000);
  await see('five', await me.run('puzzle', { daily: true }));
  await playFive(quick, '1');
  rig.now += 12 * HOUR + MINUTE;
  page = await see('five-of-yesterday', await me.run('puzzle', { daily: true }));
  page = await see('five-solved', await solve(page, 'fiveMove', () => quick.latestFive(day)));
  for (const [number, move] of Object.entries(LONG_REASONS)) {
    page = await see(`five-missed-${number}`, await me.press(page, 'fiveNext', `fiveMove:${move}`));
    page = await see(`five-why-${number}`, await me.press(page, 'fiveWhy'));
  }
  page = await see('five-result', await me.press(page, 'fiveNext'));
  await see('five-share', await me.press(page, 'fiveShare'));
}
