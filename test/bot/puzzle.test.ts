import { expect, test } from 'vitest';
import { parseControl } from '../../src/discord/message/custom-id.ts';
import { namedMove } from '../../src/discord/message/moves.ts';
import { keptWinText, lockText, whyText } from '../../src/discord/message/reasons.ts';
import { cardsOf } from '../../src/engine/cards.ts';
import { altText } from '../../src/render/text.ts';
import { controlsOf, labelsOf, namesOf, textOf } from '../support/player.ts';
import { moveThat, PUZZLE, solvePuzzle } from '../support/puzzles.ts';
import { startRig } from '../support/rig.ts';
import { startServices } from '../support/services.ts';
import { plain, words } from '../support/words.ts';

const said = words.puzzle;
const SOLUTION = ['2', '8', 'T', 'A'].map((rank) => `puzzleMove:${rank}D>`);
/** This first move locks the puzzle only more than three moves later. */
const DEEP = { number: '6812724', move: '3S>3' };
const numberOf = (message) => controlsOf(message)[0].custom_id.split(':')[2];

test('a puzzle is private, is shown solved once it cannot be lost, and Next stays in its message', async () => {
  const rig = await startRig();
  const player = rig.player();
  const puzzle = await player.run('puzzle', { number: PUZZLE });
  expect(puzzle).toMatchObject({ visibleTo: player.user.id, attachments: [{}] });
  const solved = await player.press(puzzle, ...SOLUTION);
  expect(textOf(solved)).toContain(said.solved);
  const { table } = rig.behind(player).puzzle(PUZZLE);
  expect(table.view.columns.flatMap(({ up }) => (up.length > 0 ? [up] : []))).toEqual([
    cardsOf('D').reverse(),
  ]);
  expect(solved.attachments[0].description).toBe(
    altText(words, { ...table, isPreview: true, noReserve: true }),
  );
  const next = await player.press(solved, 'puzzleNext');
  expect(next.id).toBe(puzzle.id);
  expect(numberOf(next)).toMatch(/^1/);
});

test.each([
  ['at once', '3251673', '5H', 0],
  ['some moves later', PUZZLE, 'JD', 2],
])(
  'a losing move is shown with a lock that closes %s, which one Why? explains',
  async (_, number, card, delay) => {
    const rig = await startRig();
    const player = rig.player();
    const puzzle = await player.run('puzzle', { number });
    const lost = await player.press(puzzle, `puzzleMove:${card}>`);
    const other = rig.as('2');
    const view = other.puzzle(number);
    const { move, reason } = (
      await other.puzzleMove(
        view,
        view.choices.find((each) => each.card === card),
      )
    ).miss;
    expect(reason.moves).toHaveLength(delay);
    const loses = said.loses({ move: namedMove(move) });
    expect(lost.content).toContain(`${loses}\n-# ${lockText(words, reason)}`);
    expect(namesOf(lost)).toEqual(['puzzleRetry', 'puzzleWhy', 'puzzleShow', 'puzzleNext']);

    const explained = await player.press(lost, 'puzzleWhy');
    expect(explained.content).toContain(`${loses}\n${whyText(words, reason)}`);
    expect(explained.attachments[0].data).toEqual(lost.attachments[0].data);
    expect(namesOf(explained)).toEqual(['puzzleRetry', 'puzzleShow', 'puzzleNext']);
    expect(labelsOf(await player.press(explained, 'puzzleRetry'))).toEqual(labelsOf(puzzle));
  },
);

test('a deep loss says so and shows a move that kept the win, after which no solve is a first try', async () => {
  const rig = await startRig();
  const player = rig.player('Ann');
  const quick = rig.behind(player);
  const puzzle = await player.run('puzzle', { number: DEEP.number });
  const keptWin = moveThat('winnable', quick.puzzle(DEEP.number));
  const lost = await player.press(puzzle, `puzzleMove:${DEEP.move}`);
  expect(lost.content).toContain(`${words.reasons.deep} ${keptWinText(words, keptWin)}`);
  expect(lost.attachments[0].description).toBe(puzzle.attachments[0].description);
  expect(namesOf(lost)).toEqual(['puzzleRetry', 'puzzleNext']);
  expect(await solvePuzzle(quick, quick.puzzle(DEEP.number))).toMatchObject({
    earned: undefined,
    puzzle: { isClean: false },
  });
});

test('Why? tells nothing before the first try is over, or of a move that wins', async () => {
  const player = (await startServices()).as('1');
  const puzzle = await player.numberedPuzzle(PUZZLE);
  const [losing, winning] = ['unwinnable', 'winnable'].map((verdict) => moveThat(verdict, puzzle));
  expect(() => player.explainPuzzleMiss(puzzle, losing)).toThrow('illegal-move');
  const missed = (await player.puzzleMove(puzzle, losing)).puzzle;
  for (const move of [winning, 'deal'])
    expect(() => player.explainPuzzleMiss(missed, move)).toThrow('illegal-move');
});

test('after a miss, Show me marks a move that wins, and before one it shows nothing', async () => {
  const rig = await startRig();
  const player = rig.player();
  const puzzle = await player.run('puzzle', { number: PUZZLE });
  expect(() => rig.behind(player).showPuzzleMove({ number: PUZZLE, revision: 0 })).toThrow('illegal-move');
  const shown = await player.press(puzzle, 'puzzleMove:JD', 'puzzleShow');
  const marked = labelsOf(shown).filter((label) => label.endsWith('💡'));
  expect(marked).toHaveLength(1);
  expect(namesOf(await player.press(shown, marked[0]))).not.toContain('puzzleRetry');
});

test('a first try says what it did to the rating', async () => {
  const rig = await startRig();
  const player = rig.player();
  const board = await player.run('puzzle');
  const losing = moveThat('unwinnable', rig.behind(player).puzzle(numberOf(board)));
  const missed = await player.press(board, `puzzleMove:${losing.card}`);
  const { rating } = rig.services.store.puzzles.progress(player.user.id);
  expect(missed.content).toContain(said.rating({ rating, change: rating - 900 }));
});

test('Next keeps a level that was asked for', async () => {
  const player = (await startRig()).player();
  expect(numberOf(await player.run('puzzle', { level: 2 }))).toMatch(/^2/);
  const puzzle = await player.run('puzzle', { level: 3, number: PUZZLE });
  expect(numberOf(await player.press(puzzle, ...SOLUTION, 'puzzleNext'))).toMatch(/^3(?!212807)/);
});

test('after a chosen level, a button and the bare command both lead back to my rating', async () => {
  const rig = await startRig();
  const player = rig.player();
  const miss = (board) =>
    player.press(
      board,
      `puzzleMove:${moveThat('unwinnable', rig.behind(player).puzzle(numberOf(board))).card}`,
    );
  const skipped = await player.press(await miss(await player.run('puzzle', { level: 7 })), 'puzzleNext');
  expect(numberOf(skipped)).toMatch(/^7/);
  const byRating = await player.run('puzzle');
  expect(numberOf(byRating)).toMatch(/^1/);
  expect(numberOf(await player.run('puzzle', { level: 7 }))).toBe(numberOf(skipped));

  const back = await player.press(await miss(skipped), said.buttons.byRating);
  expect(numberOf(back)).toBe(numberOf(byRating));
  await player.run('puzzle', { level: 7 });
  const missed = await miss(back);
  expect(labelsOf(missed)).not.toContain(said.buttons.byRating);
  expect(numberOf(await player.press(missed, 'puzzleNext'))).toMatch(/^1/);
});

test('a share shows the opening to all, and its button or its text gives that puzzle', async () => {
  const rig = await startRig();
  const [player, friend] = [rig.player('Ann'), rig.player()];
  const puzzle = await player.run('puzzle', { number: PUZZLE });
  const share = await player.press(puzzle, ...SOLUTION, 'puzzleShare');
  expect(share.visibleTo).toBeUndefined();
  expect(share.attachments[0].data).toEqual(puzzle.attachments[0].data);
  expect(textOf(share)).toContain(said.solvedCleanBy({ name: 'Ann' }));
  for (const tried of [
    await friend.press(share, 'puzzleTry'),
    await friend.run('puzzle', { number: share.content }),
  ]) {
    expect(tried).toMatchObject({ visibleTo: friend.user.id, content: puzzle.content });
  }
});

test('a number that gives something other than was asked for says so', async () => {
  const player = (await startRig()).player();
  const answer = async (options) => textOf(await player.run('puzzle', options));
  expect(await answer({ number: '1' })).toContain(said.noSuchPuzzle({ puzzle: '1' }));
  expect(await answer({ number: PUZZLE, level: 1 })).toContain(said.ownLevel);
  const refused = await player.run('puzzle', { number: '@everyone' });
  expect(refused.content).toBe(said.notANumber);
  expect(namesOf(await player.press(refused, 'puzzle'))).toContain('puzzleMove');
});

test('a puzzle can be played as text', async () => {
  const player = (await startRig()).player();
  await player.press(await player.run('settings'), 'setting:textBoard');
  const solved = await player.press(await player.run('puzzle', { number: PUZZLE }), ...SOLUTION);
  expect(solved.attachments).toEqual([]);
  expect(textOf(solved)).toContain(plain(said.solved));
});

const shown = { number: PUZZLE, keepsLevel: true };

test.each([
  ['v1:learn', {}],
  ['v1:learnStep:carry', { step: 'carry' }],
  ['v1:puzzle', {}],
  ['v1:puzzleMove:3212807:1:2:9S>4', { ...shown, revision: 2, move: '9S>4' }],
  ['v1:puzzleRetry:3212807:1', shown],
  ['v1:puzzleShow:3212807:1:2', { ...shown, revision: 2 }],
  ['v1:puzzleWhy:3212807:1:2:9S>4', { ...shown, revision: 2, move: '9S>4' }],
  ['v1:fiveWhy:22049:3:9S>4', { day: 22049, revision: 3, move: '9S>4' }],
  ['v1:five:0', { agreed: false }],
  ['v1:fiveMove:22049:3:9S>4', { day: 22049, revision: 3, move: '9S>4' }],
  ['v1:fiveStandings:22049', { day: 22049 }],
  ['v1:puzzleNext:3212807:1', shown],
  ['v1:puzzleShare:3212807', { number: PUZZLE }],
  ['v1:puzzleTry:3212807', { number: PUZZLE }],
])('%s keeps its meaning', (id, fields) => {
  expect(parseControl(id, [])).toEqual({ name: id.split(':')[1], fields });
});

test('a puzzle’s share is no deal, wherever it is pasted, and a deal is no puzzle', async () => {
  const rig = await startRig();
  const player = rig.player();
  const solved = await player.press(await player.run('puzzle', { number: PUZZLE }), ...SOLUTION);
  const deal = (await player.press(solved, 'puzzleShare')).content;
  const heading = deal.split('\n')[0];
  expect((await player.run('play', { deal })).content).toContain(heading);
  for (const pointer of [
    await player.run('challenge', { deal }),
    await player.run('play', { deal, together: true }),
  ]) {
    expect(pointer.content).toBe(words.problems.causes.puzzle);
    expect((await player.press(pointer, 'puzzleTry')).content).toContain(heading);
  }
  expect((await player.run('puzzle', { number: 'Deal #3212807' })).content).toBe(said.isADeal);
  expect(rig.games()).toEqual([]);
});
