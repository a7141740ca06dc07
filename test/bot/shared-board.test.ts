import { channelMention } from 'discord.js';
import { expect, test } from 'vitest';
import { namedMove } from '../../src/discord/message/moves.ts';
import { timestamp } from '../../src/discord/message/text.ts';
import { playRows } from '../../src/discord/shared-board/rows.ts';
import { begin } from '../../src/engine/history.ts';
import { formatMove } from '../../src/engine/notation.ts';
import { boardViewOf } from '../../src/play/board/board-view.ts';
import { DEFAULT_RATES } from '../../src/play/core/limits.ts';
import { MINUTE, SECOND } from '../../src/support/clock.ts';
import { LANGUAGES } from '../../src/words/index.ts';
import { losingLine, winningLine } from '../support/lines.ts';
import { buttonOf, controlsOf, namesOf, textOf } from '../support/player.ts';
import { run, table } from '../support/positions.ts';
import { startRig } from '../support/rig.ts';
import { plain, words } from '../support/words.ts';

const LINE = winningLine('5');
const TOGETHER = { together: true };
const named = (move) => `sharedMove:${formatMove(move)}`;
const movedBy = (name, move) =>
  plain(words.sharedBoard.by({ name, news: words.cards.moved({ move: namedMove(move) }) }));

async function startTable(options) {
  const rig = await startRig(options);
  const [ann, bob, cy] = ['Ann', 'Bob', 'Cy'].map((name) => rig.player(name));
  const first = await ann.run('play', { ...TOGETHER, deal: '5' });
  const id = controlsOf(first)[0].custom_id.split(':')[2];
  const stored = () => rig.behind(ann).sharedBoard(id);
  /** Plays the moves out of sight, and has the message catch up by a stale tap. */
  async function skip(player, moves) {
    for (const move of moves) await rig.behind(player).playShared(stored(), { kind: 'move', move });
    await rig.pass(3 * SECOND);
    return player.press(first, 'sharedMove');
  }
  return { rig, ann, bob, cy, first, stored, skip, shown: () => rig.discord.message(first.id) };
}

test('anyone plays on one public message, whose win names them all and whose review is open to a bystander', async () => {
  const { rig, ann, bob, cy, first, skip } = await startTable();
  expect([first.visibleTo, textOf(first)]).toEqual([
    undefined,
    expect.stringContaining(words.sharedBoard.invitation),
  ]);
  const moved = await bob.press(first, named(LINE[0]));
  expect([moved.id, textOf(moved)]).toEqual([first.id, expect.stringContaining(movedBy('Bob', LINE[0]))]);

  const won = await ann.press(await skip(cy, LINE.slice(1, -2)), 'sharedAutoplay');
  expect(textOf(won)).toContain(words.sharedBoard.won({ names: ['Ann', 'Bob', 'Cy'], more: 0 }));
  const bystander = rig.player('Di');
  const review = await bystander.press(won, 'open');
  expect([review.visibleTo, review.attachments.length]).toEqual([bystander.user.id, 1]);

  const next = await bob.press(won, 'sharedDeal');
  await cy.poke(won, 'sharedDeal');
  expect(rig.discord.messages(ann.actor).map(({ id }) => id)).toEqual([first.id, next.id]);
  expect(rig.games()).toEqual([]);
});

test('a win by a crowd fits in a message', async () => {
  const { rig, ann, stored, skip } = await startTable();
  for (let index = 0; index < 120; index++) {
    const action = index % 2 ? { kind: 'undo' } : { kind: 'move', move: LINE[0] };
    await rig.as(String(index), '100', '_'.repeat(32)).playShared(stored(), action);
  }
  expect(namesOf(await skip(ann, LINE))).toContain('sharedDeal');
});

test('taps at the same moment make one move, and all are answered', async () => {
  const { rig, ann, bob, cy, first, stored, shown } = await startTable();
  await Promise.all([ann, bob, cy].map((each, at) => each.poke(first, named(stored().legal[at]))));
  await rig.discord.until(() => rig.discord.requests.callback === 4);
  const { moveCount, actor, latest } = stored();
  expect([moveCount, shown().edits]).toEqual([1, 1]);
  expect(textOf(shown())).toContain(movedBy(actor, latest[0].move));
});

test('a slow answer does not put an older board over a newer one', async () => {
  const { rig, ann, bob, first, stored, shown } = await startTable();
  const hold = rig.discord.holdNext('callback');
  const slow = ann.press(first, named(LINE[0]));
  await hold.sent;
  const next = buttonOf(first, named(LINE[0])).custom_id.replace(/:0:.*/, `:1:${formatMove(LINE[1])}`);
  const quick = rig.discord.click(bob.actor, first, next);
  await expect.poll(() => stored().moveCount).toBe(2);
  hold.release();
  await Promise.all([slow, quick]);
  expect(textOf(shown())).toContain(movedBy('Bob', LINE[1]));
});

test('a tap on a board that someone else has only just changed plays nothing', async () => {
  const { rig, ann, bob, cy, first, stored } = await startTable({ rates: DEFAULT_RATES });
  const moved = await ann.press(first, named(LINE[0]));
  await rig.pass(MINUTE);
  await bob.poke({ ...moved, editedAt: Date.now() + SECOND }, named(LINE[1]));
  expect(stored().moveCount).toBe(1);
  await cy.press({ ...moved, editedAt: Date.now() - SECOND }, named(LINE[1]));
  expect(stored().moveCount).toBe(2);
});

test.each([
  ['2H 3H 4H', ['KS>2', 'KS>3', 'KS>4', 'deal']],
  ['', ['KS>2']],
])('with the reserve "%s", a King has a button for each column that differs', (reserve, moves) => {
  const spades = `AS ${run('KS', '2S')}`;
  const hearts = reserve ? [`${run('KH', '5H')} AH`.split(' ').reverse().join(' ')] : [];
  const opening = table([[...hearts, spades].join(' ')], reserve);
  const board = {
    ...boardViewOf({ history: begin(opening), detours: [] }, true),
    id: 'a',
    revision: 0,
    grade: {},
  };
  const offered = controlsOf({ components: playRows(words, board) }).map(
    ({ custom_id }) => custom_id.split(':')[4],
  );
  expect(offered.filter((move) => /^KS|deal/.test(move))).toEqual(moves);
});

test('a dead end offers anyone the way back', async () => {
  const { ann, bob, stored, skip } = await startTable();
  const stuck = await skip(ann, losingLine('5'));
  expect(namesOf(stuck)).toEqual(['sharedRescue', 'sharedUndo', 'sharedEnd']);
  const back = await bob.press(stuck, 'sharedRescue');
  expect([stored().lost, namesOf(back)[0]]).toEqual([undefined, 'sharedMove']);
});

test('ending asks first, anyone can call it off, and a bystander is told in private when they could', async () => {
  const { rig, ann, bob, first, stored } = await startTable();
  const refusal = await bob.press(first, 'sharedEnd');
  expect([refusal.visibleTo, refusal.content]).toEqual([
    bob.user.id,
    words.refusals.because['not-in-charge']({ when: timestamp(rig.now + 15 * MINUTE, 't') }),
  ]);
  const question = await ann.press(first, 'sharedEnd');
  expect(question.content).toContain(words.sharedBoard.askToEnd);
  expect((await bob.press(question, 'sharedEnd:end')).visibleTo).toBe(bob.user.id);
  expect(namesOf(await bob.press(question, 'sharedEnd:keep'))).toEqual(namesOf(first));
  await ann.press(first, 'sharedEnd', 'sharedEnd:end');
  expect(stored().status).toBe('given-up');
});

test('asking again brings it back and folds the older copy, and erasure takes a name off it', async () => {
  const { rig, ann, bob, cy, first, shown } = await startTable();
  await bob.press(first, named(LINE[0]));
  const again = await cy.run('play', { ...TOGETHER, deal: '6' });
  expect(textOf(again)).toContain(movedBy('Bob', LINE[0]));
  expect(textOf(again)).toContain(words.sharedBoard.alreadyOpen);
  await rig.pass();
  expect([shown().components, textOf(shown())]).toEqual([[], expect.stringContaining(words.board.movedDown)]);
  expect(rig.discord.message(again.id).edits).toBe(0);

  await rig.behind(bob).forget();
  await rig.pass(MINUTE);
  const erased = rig.discord.message(again.id);
  expect(textOf(erased)).not.toContain('Bob');
  expect(textOf(await ann.press(erased, named(LINE[1])))).toContain(movedBy('Ann', LINE[1]));
});

test('resume brings it back for someone with no game of their own', async () => {
  const { bob, cy, first } = await startTable();
  expect((await bob.run('resume')).components).toEqual(first.components);
  await cy.run('play', { deal: '5' });
  expect(namesOf(await cy.run('resume'))[0]).toBe('move');
});

test.each([
  ['server’s', { guildId: '200', channelId: '7' }, 'en-US'],
  ['starter’s in a DM', { guildId: undefined, channelId: '8', userInstall: true }, 'de'],
])(
  'its language is the %s whoever taps, and a private answer’s is the player’s',
  async (_, where, locale) => {
    const rig = await startRig({ polyglot: true });
    rig.discord.server('200').locale = 'de';
    const board = await rig.player('Ann', { ...where, locale }).run('play', { ...TOGETHER, deal: '5' });
    const bob = rig.player('Bob', where);
    const moved = await bob.press(board, 'sharedMove');
    expect(moved.content).toContain(LANGUAGES.de.sharedBoard.title);
    const when = timestamp(rig.now + 15 * MINUTE, 't');
    expect((await bob.press(moved, 'sharedEnd')).content).toBe(
      words.refusals.because['not-in-charge']({ when }),
    );
  },
);

test('it is dealt only where others can see it', async () => {
  const rig = await startRig();
  const ann = rig.player('Ann');
  const answerTo = async (player, options) => (await player.run('play', { ...TOGETHER, ...options })).content;
  expect(await answerTo(ann, { private: true })).toBe(words.sharedBoard.notPrivate);
  expect(await answerTo(ann.at({ guildId: undefined, channelId: '9' }))).toBe(words.sharedBoard.nobodyHere);
  await rig.admin().admin('setup', { channel: { channel: '101' }, quiet: true });
  expect(await answerTo(ann.at({ channelId: '102' }))).toBe(
    words.sharedBoard.onlyAtHome({ channel: channelMention('101') }),
  );
  expect(rig.db.prepare('SELECT * FROM shared_boards').all()).toEqual([]);

  await rig.behind(ann).setPreference('privateGames', true);
  for (const player of [ann, ann.at({ guildId: undefined, channelId: '8', userInstall: true })]) {
    const board = await player.run('play', TOGETHER);
    expect([board.visibleTo, namesOf(board)[0]]).toEqual([undefined, 'sharedMove']);
  }
});

test('a duel’s deal is not played out in front of a friend who has yet to accept', async () => {
  const rig = await startRig();
  const [ann, bob, cy] = ['Ann', 'Bob', 'Cy'].map((name) => rig.player(name));
  await ann.run('challenge', { deal: '5', friend: bob.user });
  expect((await cy.run('play', { ...TOGETHER, deal: '5' })).content).toBe(
    words.refusals.because['being-played'],
  );
});

test('its controls keep their ids', async () => {
  const { ann, first, stored, skip } = await startTable();
  const idsOf = (message) => controlsOf(message).map(({ custom_id }) => custom_id.replace(stored().id, 'ID'));
  expect(idsOf(first).slice(-3)).toEqual(['v1:sharedMove:ID:0:deal', 'v1:learn', 'v1:sharedEnd:ID:0:']);
  const moved = await skip(ann, LINE.slice(0, 1));
  expect(idsOf(moved).slice(-3)).toEqual(['v1:sharedUndo:ID:1', 'v1:sharedRedo:ID:1', 'v1:sharedEnd:ID:1:']);
  const question = await ann.press(moved, 'sharedEnd');
  expect(idsOf(question).slice(0, -3), 'the others can play on').toEqual(idsOf(moved).slice(0, -3));
  const ended = await ann.press(question, 'sharedEnd:end');
  expect(idsOf(ended)).toEqual(['v1:open:ID', `v1:sharedDeal:${stored().grade.difficulty}`]);
});

test('a tap on an old copy redraws it, and does not hold up whoever plays on the new one', async () => {
  const { rig, ann, bob, first, stored, shown } = await startTable({ rates: DEFAULT_RATES });
  const moved = await ann.press(await ann.run('resume'), named(LINE[0]));
  await bob.poke(first, named(LINE[0]));
  await bob.sees(words.sharedBoard.stale);
  expect(shown().components).toEqual(moved.components);
  await rig.behind(ann).playShared(stored(), { kind: 'move', move: LINE[1] });
  expect(stored().moveCount).toBe(2);
});
