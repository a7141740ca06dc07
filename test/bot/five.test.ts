import { expect, test } from 'vitest';
import { readText } from '../../src/reader/index.ts';
import { DAY, HOUR, MINUTE, SECOND } from '../../src/support/clock.ts';
import { startHome, WEDNESDAY } from '../support/home.ts';
import { namesOf, textOf } from '../support/player.ts';
import { lose, start } from '../support/plays.ts';
import { moveThat, playFive } from '../support/puzzles.ts';
import { startRig } from '../support/rig.ts';
import { NOON, startServices } from '../support/services.ts';
import { words } from '../support/words.ts';

const said = words.five;
const DAILY = { daily: true };
const score = (count, time) => said.score({ count, of: 5, time });

/** Taps a move of that kind in the puzzle on show. */
const tap = (rig, player, message, verdict) =>
  player.press(message, `fiveMove:${moveThat(verdict, rig.behind(player).latestFive(WEDNESDAY)).card}`);

test('a newcomer is offered the lesson, plays all five in one message, and shares no card or number', async () => {
  const { rig, posts } = await startHome();
  const player = rig.player('Ann');
  const offer = await player.press(posts()[0], 'five');
  expect(namesOf(offer)).toEqual(['learn', 'five']);
  let message = await player.press(offer, 'five');
  const seen = [message];
  for (const [index, isSolved] of [true, false, true, true, false].entries()) {
    expect(message.content).toContain(said.heading({ level: index + 1, of: 5 }));
    rig.now += 10 * SECOND;
    while (rig.behind(player).latestFive(WEDNESDAY).marks.length === index)
      seen.push(await tap(rig, player, seen.at(-1), isSolved ? 'winnable' : 'unwinnable'));
    if (!isSolved) {
      expect(seen.at(-1).content).toMatch(/❌ \*\*.*\*\*1\.\*\* /s);
      // Reading why costs no time.
      rig.now += MINUTE;
      seen.push(await player.press(seen.at(-1), 'fiveShow'));
      expect(seen.at(-1).content).toContain('💡');
      seen.push(await player.press(seen.at(-1), 'fiveNext'));
    }
    message = seen.at(-1);
  }
  expect(message).toMatchObject({
    id: offer.id,
    visibleTo: player.user.id,
    attachments: [{ filename: 'results.png' }],
  });
  const share = await player.press(message, 'fiveShare');
  expect(share).toMatchObject({ visibleTo: undefined, attachments: [] });
  expect(share.content).toContain(`✅❌✅✅❌ ${score(3, '0:50')}`);
  expect(readText(share.content).kind).toBe('unclear');

  const numbers = rig.services.store.fives.numbers(WEDNESDAY);
  expect(numbers.map((number) => number[0]).join('')).toBe('12345');
  const shown = JSON.stringify([...seen, share].map((each) => [textOf(each), each.components]));
  for (const number of numbers) expect(shown).not.toContain(number);
  rig.now = NOON + 12 * HOUR + 29 * MINUTE;
  expect(textOf(await player.press(share, 'fiveStandings'))).not.toContain(numbers[0]);
  await rig.pass(MINUTE);
  expect(textOf(await player.press(share, 'fiveStandings'))).toContain(said.numbers({ numbers }));
  for (const table of ['games', 'scores', 'streaks', 'puzzle_progress'])
    expect(rig.db.prepare(`SELECT * FROM ${table}`).all()).toEqual([]);
});

test('everyone has the same five, and another day has others', async () => {
  const world = await startServices();
  const [first, elsewhere] = [await world.as('1').joinFive(), await world.as('2', '200').joinFive()];
  expect(elsewhere.table).toEqual(first.table);
  world.now += DAY;
  expect((await world.as('1').joinFive()).table).not.toEqual(first.table);
});

test('a miss is kept across a restart, and a repeated tap decides nothing twice', async () => {
  const rig = await startRig();
  const player = rig.player();
  await lose(rig.behind(player), await start(rig.behind(player)));
  const board = await player.run('puzzle', DAILY);
  await tap(rig, player, board, 'unwinnable');
  expect(namesOf(await player.press(board, 'fiveMove'))).toEqual(['fiveNext', 'fiveShow']);
  await rig.setZone('UTC');
  expect(await rig.behind(player).joinFive()).toMatchObject({ marks: [false], level: 2, isPaused: false });
});

test('standings go by solves and then time, without the late, the removed or a try after erasure', async () => {
  const world = await startServices();
  const results = {
    slow: ['11111', 9],
    quick: ['11111', 2],
    tied: ['11111', 2],
    hasty: ['11110', 1],
    removed: ['11111', 1],
    erased: ['11111', 1],
  };
  await playFive(world.as('erased'), '0');
  await world.as('erased').forget();
  await world.as('slow').setRemoved('removed', true);
  for (const [player, [marks, seconds]] of Object.entries(results))
    await playFive(world.as(player), marks, seconds * SECOND);
  await playFive(world.as('away', '200'), '11111');
  const late = await playFive(world.as('late'), '1111');
  world.now += DAY;
  await world.as('late').fiveMove(late, moveThat('unwinnable', late));
  const { standings, result } = world.as('late').fiveReport(WEDNESDAY);
  expect(standings.rows.map(({ player, rank }) => `${rank} ${player}`)).toEqual([
    '1 quick',
    '1 tied',
    '3 slow',
    '4 hasty',
  ]);
  expect(result.isLate).toBe(true);
});

test('five begun before midnight count if they end in the half hour after it', async () => {
  const world = await startServices();
  const five = await playFive(world.as('1'), '1111');
  world.now += 12 * HOUR + 29 * MINUTE;
  await world.as('1').fiveMove(five, moveThat('unwinnable', five));
  expect(world.as('1').fiveReport(WEDNESDAY).standings.own).toMatchObject({ rank: 1, solved: 4 });
});
