// What a board says and offers around a loss, whether it is a player's own or shared.
import { describe, expect, test } from 'vitest';
import { moveLabel, namedMove } from '../../src/discord/message/moves.ts';
import { lockText, whyText } from '../../src/discord/message/reasons.ts';
import { cardLabel } from '../../src/engine/cards.ts';
import { formatMove } from '../../src/engine/notation.ts';
import { SECOND } from '../../src/support/clock.ts';
import { BEFORE_A_LOCKING_DEAL, locksOn } from '../support/losses.ts';
import { buttonOf, controlsOf, labelsOf, namesOf } from '../support/player.ts';
import { playLine } from '../support/plays.ts';
import { startRig } from '../support/rig.ts';
import { words } from '../support/words.ts';

const GREY = 2;
const LOCKS = locksOn(60);
const triedLabel = (move) => words.board.buttons.tried({ label: moveLabel(words, move) });

const OWN = {
  names: { move: 'move', undo: 'undo', goBack: 'goBack', why: 'why' },
  async open(rig, player, deal, moves) {
    const quick = rig.behind(player);
    const { id } = await playLine(quick, (await quick.start({ deal })).game, moves);
    return { board: await player.run('resume'), view: () => quick.latestBoard(id) };
  },
};
const SHARED = {
  names: { move: 'sharedMove', undo: 'sharedUndo', goBack: 'sharedRescue', why: 'sharedWhy' },
  async open(rig, player, deal, moves) {
    const quick = rig.behind(player);
    const { id } = (await quick.startShared({ channel: player.actor.channelId, deal })).board;
    const view = () => quick.sharedBoard(id);
    for (const move of moves) await quick.playShared(view(), { kind: 'move', move });
    return { board: await player.run('resume'), view };
  },
};

async function startAt(kind, deal, moves) {
  const rig = await startRig();
  const player = rig.player();
  return { rig, player, ...(await kind.open(rig, player, deal, moves)) };
}

describe.each([
  ['an own board', OWN],
  ['a shared board', SHARED],
])('on %s', (_, kind) => {
  const { names } = kind;
  const tap = (player, board, move) => player.press(board, `${names.move}:${formatMove(move)}`);

  test('Undo from a lock does not advise the move that locked it, and offers Go back', async () => {
    const { player, board, view } = await startAt(kind, '221', BEFORE_A_LOCKING_DEAL);
    expect(board.content).toContain(words.board.dealToGoOn);
    const undone = await player.press(await tap(player, board, 'deal'), names.undo);
    expect(undone.content).not.toContain(words.board.dealToGoOn);
    expect(undone.content).toContain(words.board.shownByTries);
    expect(buttonOf(undone, names.move)).toMatchObject({ label: `${triedLabel('deal')} 🔒`, style: GREY });
    const back = await player.press(undone, names.goBack);
    const [first, ...later] = BEFORE_A_LOCKING_DEAL.slice(view().moveCount);
    expect(back.content).toContain(words.board.tookBackFrom({ move: namedMove(first), count: later.length }));
    expect(view().lost).toBeUndefined();
  });

  test('a tried move keeps its mark and its colour while it is on offer', async () => {
    const { player, board, view } = await startAt(kind, '58', LOCKS.find(({ deal }) => deal === '58').moves);
    const back = await player.press(board, names.goBack);
    const { tried, choices } = view();
    const other = choices.find((move) => move !== 'deal' && move.card !== tried[0].card);
    const later = await tap(player, back, other);
    for (const message of [back, later]) {
      const marked = buttonOf(message, `${names.move}:${tried[0].card}`);
      expect(marked.label).toBe(triedLabel(view().tried.find(({ card }) => card === tried[0].card)));
      expect(marked.style).not.toBe(GREY);
    }
    expect([back, later].map(({ content }) => content.includes(words.board.triedMayWin))).toEqual([
      true,
      false,
    ]);
  });

  test('where every move has been tried, it says what to do', async () => {
    const { player, board, view } = await startAt(kind, '112652806', []);
    const untried = ({ choices, tried }) =>
      choices.find((move) => !tried.map(formatMove).includes(formatMove(move)));
    let now = board;
    while (view().lost || untried(view()))
      now = await (view().lost ? player.press(now, names.goBack) : tap(player, now, untried(view())));
    expect(now.content).toContain(words.board.triedMayWin);
    expect(buttonOf(now, names.move).style).not.toBe(GREY);
  });

  test('the first button never leads to the same loss twice', async () => {
    const { player, board, view } = await startAt(kind, '112652806', []);
    const losses = [];
    for (let now = board; losses.length < 6 && view().status === 'open'; ) {
      if (view().lost)
        losses.push(
          view()
            .played.map(({ move }) => formatMove(move))
            .join(' '),
        );
      now = await player.press(now, view().lost ? names.goBack : names.move);
    }
    expect(losses.length).toBeGreaterThan(2);
    expect(new Set(losses).size).toBe(losses.length);
  });

  test('one Why? gives the links of a short lock, beside its picture', async () => {
    const { deal, moves, lock } = LOCKS.find(({ lock }) => lock?.links.length > 3);
    const { player, board, view } = await startAt(kind, deal, moves);
    expect(board.content).toContain(lockText(words, lock));
    const why = await player.press(board, names.why);
    expect([why.content, why.attachments.length]).toEqual([whyText(words, lock), 1]);
    expect(labelsOf(why)).not.toContain(words.reasons.why);
    expect(why.visibleTo).toBe(kind === SHARED ? player.user.id : undefined);
    expect(view().moveCount).toBe(moves.length);
  });

  test('a deep loss is called so, and has no Why?', async () => {
    const { deal, moves } = LOCKS.find(({ lock }) => !lock);
    const { board } = await startAt(kind, deal, moves);
    expect(board.content).toContain(words.reasons.deep);
    expect(namesOf(board)).not.toContain(names.why);
  });
});

test('More and Hint leave a tried move its mark', async () => {
  const { player, board, view } = await startAt(OWN, '58', LOCKS.find(({ deal }) => deal === '58').moves);
  const back = await player.press(board, 'goBack', 'more', 'board');
  const label = triedLabel(view().tried[0]);
  for (const message of [back, await player.press(back, 'hint')])
    expect(labelsOf(message).filter((each) => each.startsWith(label))).toHaveLength(1);
});

test('Why? leads back to the board, and leaves the game as clean as it was', async () => {
  const { deal, moves } = LOCKS.find(({ lock }) => lock);
  const { rig, player, board } = await startAt(OWN, deal, moves);
  expect(controlsOf(await player.press(board, 'why', 'board'))).toEqual(controlsOf(board));
  expect(rig.games()).toMatchObject([{ taint: null, rewinds: 0 }]);
});

test('Why? on a shared board that has moved on redraws the board', async () => {
  const { deal, moves } = LOCKS.find(({ lock }) => lock);
  const { rig, player, board, view } = await startAt(SHARED, deal, moves);
  await rig.behind(player).playShared(view(), { kind: 'undo' });
  await rig.pass(5 * SECOND);
  await player.poke(board, 'sharedWhy');
  await player.sees(words.sharedBoard.stale);
  expect(namesOf(rig.discord.message(board.id))).not.toContain('sharedWhy');
});

test('no answer to Why? names a card that is face down or in the reserve', () => {
  const told = locksOn(400).filter(({ lock }) => lock);
  expect(told.some(({ lock }) => lock.links.some(({ kind }) => kind === 'unseen'))).toBe(true);
  for (const { lock, position } of told)
    for (const card of [...position.reserve, ...position.columns.flatMap(({ down }) => down)])
      expect(whyText(words, lock)).not.toContain(cardLabel(card));
});
