import { expect, test } from 'vitest';
import { moveLabel, namedMove, newsOf } from '../../src/discord/message/moves.ts';
import { safeName } from '../../src/discord/message/names.ts';
import { lockText } from '../../src/discord/message/reasons.ts';
import { briefResult } from '../../src/discord/message/results.ts';
import { cardLabel } from '../../src/engine/cards.ts';
import { openingOf } from '../../src/engine/deal.ts';
import { positionOf } from '../../src/engine/history.ts';
import { formatMove } from '../../src/engine/notation.ts';
import { mask } from '../../src/engine/position.ts';
import { previewOf } from '../../src/engine/rules.ts';
import { altText } from '../../src/render/text.ts';
import { solve } from '../../src/solver/search.ts';
import { MINUTE, SECOND } from '../../src/support/clock.ts';
import { losingLine, winningLine } from '../support/lines.ts';
import { buttonOf, controlsOf, labelsOf, namesOf, optionsOf, textOf } from '../support/player.ts';
import { playLine, start, winByLastTap } from '../support/plays.ts';
import { move } from '../support/positions.ts';
import { startDealFive, startRig } from '../support/rig.ts';
import { plain, words } from '../support/words.ts';

const LINE = winningLine('5');
const [BLUE, GREY] = [1, 2];
/** These moves of deal 426 leave a King at the base of a column, beside empty ones. */
const KINGS = '2H>7 4C>7 7S>6 3C>7 QS>5 7H>1 8H>6 2S>2 6D>1 7D>7'.split(' ').map(move);

/** Deal 5 after those moves, which are made behind the board's back since that is quicker. */
async function dealFiveAfter(moves) {
  const { rig, player } = await startDealFive();
  const quick = rig.behind(player);
  const game = await playLine(quick, quick.openGames()[0], moves);
  return { rig, player, game, board: await player.run('resume') };
}

test('a new board has one heading, a picture, a button for each movable card and one menu', async () => {
  const { board } = await startDealFive();
  const title = words.common.titles.deal({ deal: '5' });
  const progress = words.board.progress({ joined: 0, of: 48 });
  expect(textOf(board)).toBe(
    `-# **Player** · ${title} · ${words.common.grades.hard} · ${progress}\n${words.board.goal}`,
  );
  expect(labelsOf(board).slice(0, 4)).toEqual(['5♥ → 3', 'J♣ → 5', '9♥ → 1', words.cards.dealReserve]);
  expect(namesOf(board).slice(4)).toEqual(['pick', 'learn', 'hint', 'more']);
  expect(board.attachments).toMatchObject([
    { description: altText(words, { view: mask(openingOf('5')), stars: 3 }) },
  ]);
  expect(board.visibleTo).toBeUndefined();
});

test('a move is one request, says what happened, and replaces the picture', async () => {
  const { rig, player, board } = await startDealFive();
  const before = { ...rig.discord.requests };
  const moved = await player.press(board, 'move:5H');
  expect(moved.id).toBe(board.id);
  expect(textOf(moved)).toContain(
    plain(newsOf(words, [{ move: move('5H>3'), dealt: [], flipped: ['3C'], lifted: [] }])),
  );
  expect(textOf(moved)).toContain(words.board.progress({ joined: 1, of: 48 }));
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
    await player.press(undone, 'more', 'text'),
  ];
  const sent = JSON.stringify(messages.map(({ content, components }) => [content, components]));
  for (const card of 'AH 3D 3C 8S 5C 4S 2D AS 3S QS 9C 5D AD 7C TS'.split(' ')) {
    expect(sent).not.toContain(card);
    expect(sent).not.toContain(cardLabel(card));
  }
});

test('picking a card opens its columns, and picking another changes the pick', async () => {
  const { rig, player, board } = await startDealFive();
  const columns = (message) => optionsOf(message).flatMap(({ value }) => value.match(/>\d/) ?? []);
  expect(columns(board)).toEqual([]);
  const first = await player.select(board, '5H');
  expect(columns(first)).toEqual(['>3']);
  expect(first.attachments[0].data.equals(board.attachments[0].data)).toBe(false);
  const second = await player.select(first, '9H');
  expect(columns(second)).toEqual(['>1']);
  await player.select(second, '9H>1');
  expect(rig.games()[0].moves).toBe('9H>1');
});

test('a King’s columns are buttons while the reserve makes them differ, and after it he takes one tap', async () => {
  const player = (await startRig()).player();
  const board = await player.tap(await player.run('play', { deal: '426' }), KINGS);
  const asking = labelsOf(board).find((label) => label.endsWith('…'));
  const picked = await player.press(board, asking);
  expect(labelsOf(picked).filter((label) => label.startsWith(asking.slice(0, 2))).length).toBeGreaterThan(1);
  const dealt = await player.press(picked, 'board', 'move:deal');
  expect(labelsOf(dealt).filter((label) => label.endsWith('…'))).toEqual([]);
});

test('steps back with no move between them are one rewind, by Undo, by a jump or by a restart', async () => {
  const { rig, player, board } = await startDealFive();
  let now = await player.press(await player.tap(board, LINE.slice(0, 2)), 'move:deal', 'undo', 'undo');
  const counts = () => [rig.games()[0].cursor, rig.games()[0].rewinds];
  expect(counts()).toEqual([1, 1]);
  now = await player.press(now, 'redo', 'redo', 'undo');
  expect(counts()).toEqual([2, 2]);
  now = await player.select(await player.press(now, 'redo', 'more'), '1');
  expect(counts()).toEqual([1, 3]);
  now = await player.press(now, 'move:deal', 'more', 'restart', 'board');
  expect(counts()).toEqual([2, 3]);
  now = await player.press(now, 'more', 'restart', 'restart', 'more');
  expect(textOf(now)).toContain(
    `${words.common.moves({ count: 0 })} · ${words.common.rewinds({ count: 4 })}`,
  );
  expect(textOf(now)).toContain(words.board.rankings.chosen);
  expect(rig.games()).toHaveLength(1);
});

test('the rewind menus reach every move, and mark flips, Kings and the reserve', async () => {
  const { player, board } = await dealFiveAfter(LINE.slice(0, -1));
  const options = optionsOf(await player.press(board, 'more'));
  expect(options).toHaveLength(LINE.length - 1);
  expect(new Set(options.flatMap(({ emoji }) => emoji?.name ?? []))).toEqual(new Set(['👀', '👑', '📥']));
});

test('sure moves and Finish spare taps, and the win shows active time', async () => {
  const { rig, player, board } = await startDealFive();
  rig.now += 30 * SECOND;
  let now = await player.tap(board, LINE.slice(0, 1));
  rig.now += 90 * MINUTE;
  let taps = 1;
  for (; rig.games()[0].status === 'open'; taps++) {
    const { cursor, moves } = rig.games()[0];
    const history = { opening: openingOf('5'), moves: moves.split(' ').map(move), cursor };
    if (!namesOf(now).includes('autoplay')) {
      now = await player.tap(now, solve(positionOf(history)).moves.slice(0, 1));
      continue;
    }
    const { label } = buttonOf(now, 'autoplay');
    expect(namesOf(now)).toContain('move');
    expect(now.content.includes(words.board.decided)).toBe(label === words.board.buttons.finish);
    now = await player.press(now, 'autoplay');
    const [game] = rig.games();
    const { finish, sure } = words.board.buttons;
    expect(label).toBe(game.status === 'won' ? finish : sure({ count: game.cursor - cursor }));
  }
  expect(taps).toBeLessThan(LINE.length - 5);
  expect(textOf(now)).toContain(words.outcome.firstWin({ time: '2:30' }));
  expect(textOf(now)).toContain(words.board.rankings.chosen);
  const next = await player.press(now, 'newDeal');
  expect(next.id).not.toBe(now.id);
  expect(textOf(next)).toContain(words.board.unnumbered.easy);
});

test('a lock is told with its reason at once, and the player may go back or play on', async () => {
  const { rig, player, board, game } = await dealFiveAfter(losingLine('5').slice(0, 16));
  for (const line of [words.board.locked, lockText(words, game.lost.lock)])
    expect(board.content).toContain(line);
  const back = await player.press(board, 'move', 'goBack');
  const [{ cursor, rewinds, taint }] = rig.games();
  const move = losingLine('5')[cursor];
  expect(back.content).not.toContain(words.board.locked);
  expect(buttonOf(back, `move:${formatMove(move)}`)).toMatchObject({
    label: words.board.buttons.tried({ label: moveLabel(words, move) }),
    style: BLUE,
  });
  expect(back.content).toContain(words.board.triedMayWin);
  expect([rewinds, taint]).toEqual([1, null]);
});

test('a dead end says what the last move did and why it is lost, and New deal offers no playing on', async () => {
  const { rig, player, board, game } = await dealFiveAfter(losingLine('5'));
  expect(board.content.split('\n').slice(1)).toEqual([
    `-# ${newsOf(words, game.latest)}`,
    words.board.deadEnd,
    `-# ${lockText(words, game.lost.lock)}`,
  ]);
  expect(namesOf(board)).toEqual(['goBack', 'newDeal', 'undo', 'hint', 'more']);
  expect(labelsOf(await player.press(board, 'newDeal'))).not.toContain(words.board.buttons.keepPlaying);
  expect(rig.games()[0].status).toBe('open');
});

test('a deal that cannot be won offers a new one, and no way back', async () => {
  const player = (await startRig()).player();
  const stuck = await player.tap(await player.run('play', { deal: '1' }), losingLine('1'));
  expect(namesOf(stuck)).toEqual(['newDeal', 'undo', 'hint', 'more']);
});

test.each([true, false])('Back to my game leaves one live board, with private: %s', async (isPrivate) => {
  const rig = await startRig();
  const player = rig.player();
  await player.move(await player.run('play', { deal: '5', private: isPrivate }));
  await player.press(await player.run('play'), 'resume');
  await player.sees(words.board.movedDown);
  const live = rig.discord.messages(player.actor).filter((each) => namesOf(each).includes('move'));
  expect(live).toHaveLength(1);
});

test('a King that heads a column comes last, in grey, and beside a reason to move it', async () => {
  const player = (await startRig()).player();
  const board = await player.tap(await player.run('play', { deal: '426' }), KINGS);
  const moves = controlsOf(board).filter(({ label, custom_id }) => label && /:(move|pick):/.test(custom_id));
  expect(moves.at(-1)).toMatchObject({ label: expect.stringMatching(/^K/), style: GREY });
  expect(board.content).toContain(words.board.shiftSteers);
  const dealt = await player.press(board, 'move:deal');
  expect(labelsOf(dealt)).not.toContain(moves.at(-1).label);
  expect(dealt.content).not.toContain(words.board.shiftSteers);
});

test('a preview shows the stack where it would land, turns nothing up, and has Back', async () => {
  const { rig, player, board } = await startDealFive();
  const preview = await player.select(board, '5H');
  const [before, after] = [mask(openingOf('5')), previewOf(mask(openingOf('5')), move('5H>3'))];
  expect(after.columns[2].up).toContain('5H');
  expect(after.columns.map(({ down }) => down)).toEqual(before.columns.map(({ down }) => down));
  expect(preview.content).toContain(words.board.preview({ move: namedMove(move('5H>3')) }));
  expect(labelsOf(preview)).toEqual(['5♥ → 3', words.common.back]);
  expect(preview.attachments[0].description).not.toBe(board.attachments[0].description);
  const { content, attachments } = await player.press(preview, 'board');
  expect([content, attachments[0].data]).toEqual([board.content, board.attachments[0].data]);
  expect(rig.games()[0].cursor).toBe(0);
});

test('a newcomer is offered the lesson from every entrance, until their first move', async () => {
  const player = (await startRig()).player();
  const accepted = await player.press(await player.run('challenge', { deal: '33' }), 'accept');
  const boards = [accepted, await player.run('daily'), await player.run('play', { deal: '5' })];
  for (const board of boards) expect(namesOf(board)).toEqual(expect.arrayContaining(['move', 'learn']));
  expect(namesOf(await player.press(boards[2], 'move', 'undo'))).not.toContain('learn');
});

test('giving up asks first', async () => {
  const { rig, player, board } = await startDealFive();
  const asked = await player.press(board, 'move:5H', 'more', 'giveUp');
  expect(rig.games()[0].status).toBe('open');
  expect(textOf(await player.press(asked, 'giveUp'))).toContain(words.outcome.givenUp({ joined: 1, of: 48 }));
  expect(rig.games()[0].status).toBe('given-up');
});

test('moving to the bottom posts a live board and collapses the old one', async () => {
  const { rig, player, board } = await startDealFive();
  const moved = await player.press(board, 'move:5H', 'more', 'bottom');
  expect(await player.sees(words.board.movedDown)).toMatchObject({
    id: board.id,
    attachments: [],
    components: [],
  });
  expect(rig.discord.messages(player.actor).at(-1).id).toBe(moved.id);
  await player.tap(moved, [move('JC>5')]);
  expect(rig.games()[0].cursor).toBe(2);
});

test('More gives the time so far, which a long pause does not swell', async () => {
  const { rig, player, board } = await startDealFive();
  rig.now += 30 * SECOND;
  const moved = await player.move(board);
  const timeAfter = (ms) => {
    rig.now += ms;
    return player.press(moved, 'more').then(textOf);
  };
  expect(await timeAfter(15 * SECOND)).toContain(words.board.timeSoFar({ time: '0:45' }));
  expect(await timeAfter(90 * MINUTE)).toContain(words.board.timeSoFar({ time: '2:30' }));
});

test.each([
  ['finishFirst', false, 'won'],
  ['finishFirst', true, 'won'],
  ['replace', false, 'given-up'],
])(
  '%s, on the question before a new deal, leaves no live board (private: %s)',
  async (answer, isPrivate, status) => {
    const rig = await startRig();
    const player = rig.player();
    const quick = rig.behind(player);
    const { id } = await playLine(
      quick,
      await start(quick, { deal: '5', private: isPrivate }),
      LINE.slice(0, -2),
    );
    const board = await player.run('resume');
    await player.press(await player.run('play'), answer);
    await rig.bot.idle();
    expect(quick.latestBoard(id).status).toBe(status);
    expect(rig.discord.message(board.id).components).toEqual([]);
    const ending = rig.discord.messages(player.actor).find((each) => namesOf(each).includes('review'));
    expect(!!ending.visibleTo).toBe(isPrivate || answer === 'replace');
  },
);

test('the text board lists no move that it has no button for', async () => {
  const rig = await startRig();
  const player = rig.player();
  const quick = rig.behind(player);
  await quick.setPreference('textBoard', true);
  await playLine(quick, await start(quick, { deal: '426' }), [...KINGS, 'deal']);
  const board = await player.run('resume');
  const offers = labelsOf(board).flatMap((label) => {
    const [card, column] = label.split(' → ');
    return column ? { card, columns: [Number(column)] } : [];
  });
  expect(offers.some(({ card }) => card.startsWith('K'))).toBe(true);
  expect(textOf(await player.press(board, 'more', 'text'))).toContain(words.picture.canMove({ offers }));
});

test('a duel’s board names the rival, and then gives their result to beat', async () => {
  const rig = await startRig();
  const [ann, bob] = ['Ann', 'Bob_'].map((name) => rig.player(name));
  const post = await ann.run('challenge', { deal: '5', friend: bob.user });
  const board = await ann.press(post, 'accept');
  const name = safeName(words, 'Bob_');
  expect(board.content).toContain(words.board.duel.against({ name }));

  const theirs = await winByLastTap(rig, bob, await bob.press(post, 'accept'));
  expect(theirs.content).not.toContain(words.board.duel.against({ name: 'Ann' }));
  const result = briefResult(words, { status: 'won', advantage: null, rewinds: 0, activeMs: 0 });
  expect((await ann.move(board)).content).toContain(words.board.duel.toBeat({ name, result }));
});
