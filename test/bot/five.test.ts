import { expect, test } from 'vitest';
import { readText } from '../../src/reader/index.ts';
import { DAY, HOUR, MINUTE, SECOND } from '../../src/support/clock.ts';
import { startHome, WEDNESDAY } from '../support/home.ts';
import { namesOf, textOf } from '../support/player.ts';
import { lose, start } from '../support/plays.ts';
import { moveThat, playFive, solvePuzzle } from '../support/puzzles.ts';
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
    // Looking at a solved puzzle, or reading why a move lost, costs no time.
    rig.now += MINUTE;
    expect(seen.at(-1).content).toContain(said.heading({ level: index + 1, of: 5 }));
    if (isSolved) {
      expect(seen.at(-1).content).toContain(words.puzzle.solved);
      expect(namesOf(seen.at(-1))).toEqual(['fiveNext']);
    } else {
      expect(namesOf(seen.at(-1))).toEqual(['fiveNext', 'fiveWhy', 'fiveShow']);
      seen.push(await player.press(seen.at(-1), 'fiveWhy'));
      expect(namesOf(seen.at(-1))).toEqual(['fiveNext', 'fiveShow']);
      seen.push(await player.press(seen.at(-1), 'fiveShow'));
      expect(seen.at(-1).content).toContain('💡');
    }
    seen.push(await player.press(seen.at(-1), 'fiveNext'));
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

test('Show me and Why? tell nothing of a puzzle that is still to be decided', async () => {
  const player = (await startServices()).as('1');
  const five = await playFive(player, '0');
  expect(() => player.showFiveMove(five)).toThrow('illegal-move');
  expect(() => player.explainFiveMiss(five, moveThat('unwinnable', five))).toThrow('illegal-move');
});

test('five begun at 23:59 come back by command until they close, and today’s wait for them', async () => {
  const rig = await startRig();
  const [player, slow] = [rig.player(), rig.player('Slow')];
  const closesAt = NOON + 12 * HOUR + 30 * MINUTE;
  rig.now = closesAt - 31 * MINUTE;
  for (const each of [player, slow]) await playFive(rig.behind(each), '11');

  rig.now = closesAt - SECOND;
  const resumed = await player.run('puzzle', DAILY);
  expect(resumed.content).toContain(said.heading({ level: 3, of: 5 }));
  expect(resumed.content).toContain(said.yesterdays({ when: `<t:${closesAt / SECOND}:t>` }));
  expect(rig.behind(player).todayView().games.puzzles.state).toBe('open');
  await playFive(rig.behind(player), '111');
  expect(rig.behind(player).fiveReport(WEDNESDAY).standings.own).toMatchObject({ rank: 1, solved: 5 });
  const todays = { day: WEDNESDAY + 1, marks: [], yesterdaysUntil: undefined };
  expect(await rig.behind(player).joinFive()).toMatchObject(todays);

  await rig.pass(SECOND);
  expect(await rig.behind(slow).joinFive()).toMatchObject(todays);
});

test('a puzzle of the five has had its first try, when it is played by its number the next day', async () => {
  const world = await startServices();
  const player = world.as('1');
  await playFive(player, '10');
  await playFive(world.as('2'), '0');
  await world.as('2').forget();
  const erased = world.as('2');
  await playFive(erased, '1');
  world.now += DAY;
  const numbers = world.services.store.fives.numbers(WEDNESDAY);
  const solve = async (who, number) => solvePuzzle(who, await who.numberedPuzzle(number));
  // It was solved, missed, and never decided.
  expect(await solve(player, numbers[0])).toMatchObject({ puzzle: { isClean: true }, earned: undefined });
  expect(await solve(player, numbers[1])).toMatchObject({ puzzle: { isClean: false }, earned: undefined });
  expect(await solve(player, numbers[2])).toMatchObject({ puzzle: { isClean: true }, earned: { run: 1 } });
  expect(await solve(erased, numbers[0])).toMatchObject({ puzzle: { isClean: false } });
});

test.each([
  ['two days behind', 2 * DAY],
  ['corrected after being 37 hours ahead', 37 * HOUR],
])('with the clock %s, five whose numbers were shown never count again', async (_, jump) => {
  const rig = await startRig();
  const [player, roamer] = [rig.player(), rig.player('Roamer')];
  await playFive(rig.as('steady'), '11100');
  await playFive(rig.as(roamer.user.id, '200'), '11111');
  const halfway = await playFive(rig.as('halfway'), '1111');
  await rig.pass(jump);
  const { numbers } = rig.as('steady').fiveReport(WEDNESDAY);
  expect(numbers).toHaveLength(5);
  await rig.pass(-jump);

  await rig.as('halfway').fiveMove(halfway, moveThat('unwinnable', halfway));
  await roamer.run('puzzle', DAILY);
  expect((await player.press(await player.run('puzzle', DAILY), 'five')).content).toContain(said.closed);
  await playFive(rig.behind(player), '11111');
  for (const ms of [0, jump]) {
    await rig.pass(ms);
    const report = rig.behind(player).fiveReport(WEDNESDAY);
    expect(report).toMatchObject({ isClosed: true, numbers, result: { isLate: true } });
    expect(report.standings.rows.map((row) => row.player)).toEqual(['steady']);
  }
});
