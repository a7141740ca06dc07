import { describe, expect, test } from 'vitest';
import { openingOf } from '../../src/engine/deal.ts';
import { DEFAULT_RATES } from '../../src/play/core/limits.ts';
import { createPlay } from '../../src/play/index.ts';
import { DAY, MINUTE, SECOND } from '../../src/support/clock.ts';
import { losingLine, winningLine } from '../support/lines.ts';
import { start } from '../support/plays.ts';
import { startServices } from '../support/services.ts';

const LINE = winningLine('5');
const UNDO = { kind: 'undo' };
/** What came of a tap: the board, a refusal, or nothing since it came too late. */
const fateOf = (tapping) =>
  (async () => tapping())().then(
    () => 'board',
    (error) => error.reason ?? (error.isOvertaken ? 'overtaken' : error.message),
  );
const moving = (move) => ({ kind: 'move', move });

/** Ann starts it. None of the friends is an admin. */
async function startTable({ deal = '5', ...options } = {}) {
  const world = await startServices(options);
  const member = (name) => createPlay(world.services).as({ player: name, name, place: '100' });
  const [ann, bob, cy] = ['Ann', 'Bob', 'Cy'].map(member);
  const { board } = await ann.startShared({ channel: '1', deal });
  const now = () => ann.sharedBoard(board.id);
  const tap = (player, action) => fateOf(() => player.playShared(now(), action));
  async function play(players, moves) {
    for (const [at, move] of moves.entries()) await tap(players[at % players.length], moving(move));
  }
  return { world, member, ann, bob, cy, now, tap, play };
}

test('it says who moved, and its win names everyone and counts for nobody', async () => {
  const { world, ann, bob, cy, now, play } = await startTable();
  const own = await start(world.as('Bob'), { deal: '6' });
  const before = [world.games(), bob.stats()];
  await play([bob], LINE.slice(0, 1));
  expect(now()).toMatchObject({ actor: 'Bob', latest: [{ move: LINE[0] }] });
  await play([cy, ann, bob], LINE.slice(1));
  expect(now()).toMatchObject({ status: 'won', players: ['Ann', 'Bob', 'Cy'] });
  expect([world.games(), bob.stats()]).toEqual(before);
  expect(world.db.prepare('SELECT * FROM scores').all()).toEqual([]);
  expect((await bob.move(own, 'deal')).moveCount).toBe(1);
});

test('a channel has one at a time, which survives a restart', async () => {
  const { world, member, bob, cy, now, play } = await startTable();
  await play([bob], LINE.slice(0, 3));
  await world.setZone('UTC');
  expect(await member('Di').startShared({ channel: '1', deal: '6' })).toEqual({
    kind: 'found',
    board: now(),
  });
  const both = await Promise.all([bob, cy].map((player) => player.startShared({ channel: '2' })));
  expect(both.map(({ kind }) => kind).sort()).toEqual(['dealt', 'just-dealt']);
  expect(both[0].board.id).toBe(both[1].board.id);
});

test('a raw shuffle keeps its grade to itself until it ends', async () => {
  const { ann } = await startTable();
  const { board } = await ann.startShared({ channel: '2', difficulty: 'any' });
  expect(board.grade).toEqual({ difficulty: null, fair: false });
  expect((await ann.endShared(board, 'end')).grade.verdict).toBeDefined();
});

describe('taps that cross', () => {
  test('at the same moment make one move, and a late one has the board redrawn', async () => {
    const { world, ann, bob, cy, now } = await startTable();
    const seen = now();
    const results = await Promise.all(
      [ann, bob, cy].map((each, at) => fateOf(() => each.playShared(seen, moving(seen.legal[at])))),
    );
    expect(results).toEqual(['board', 'overtaken', 'overtaken']);
    world.now += 3 * SECOND;
    expect(await fateOf(() => bob.playShared(seen, moving(seen.legal[1])))).toBe('stale tap');
    expect(now().moveCount).toBe(1);
  });

  test('play nothing on a board that someone else has only just changed', async () => {
    const { world, ann, bob, now, tap } = await startTable({ rates: DEFAULT_RATES });
    expect(await tap(bob, moving(LINE[0]))).toBe('board');
    expect(await tap(ann, moving(LINE[1]))).toBe('overtaken');
    expect(await tap(bob, moving(LINE[1]))).toBe('give-way');
    world.now += 5 * SECOND;
    expect(await tap(bob, moving(LINE[1]))).toBe('board');
    world.now += 2 * SECOND;
    const tapAfter = (shownMs) => fateOf(() => ann.playShared({ ...now(), shownMs }, moving(LINE[2])));
    expect([await tapAfter(300), await tapAfter(1200)]).toEqual(['overtaken', 'board']);
  });
});

describe('going back', () => {
  const undoAll = async ({ tap, now }, player) => {
    while (now().moveCount > 0 && (await tap(player, UNDO)) === 'board');
    return now().moveCount;
  };

  test('stops five moves behind the furthest, whoever takes them back', async () => {
    const table = await startTable();
    const { ann, bob, cy, play, tap } = table;
    await play([ann], LINE.slice(0, 12));
    await play([bob], LINE.slice(12, 14));
    expect(await undoAll(table, bob)).toBe(9);
    await tap(bob, moving(LINE[9]));
    expect(await undoAll(table, bob)).toBe(9);
    expect(await tap(bob, { kind: 'rewind', cursor: 0 })).toBe('too-far-back');
    expect(await tap(cy, UNDO)).toBe('too-far-back');
  });

  test('has no limit for the starter', async () => {
    const table = await startTable();
    await table.play([table.bob], LINE.slice(0, 8));
    expect(await undoAll(table, table.ann)).toBe(0);
  });

  test('from a dead end is open to anyone, and lands where it would in a game of one’s own', async () => {
    const { world, ann, bob, now, play } = await startTable();
    await play([ann], losingLine('5'));
    const { cursor } = await world.services.solver.wayBack(openingOf('5'), [losingLine('5')]);
    expect(losingLine('5').length - cursor).toBeGreaterThan(5);
    expect((await bob.goBackShared(now())).moveCount).toBe(cursor);
  });
});

test.each(['end', 'restart'])(
  'to %s is for the starter or an admin, and anyone once it is idle',
  async (choice) => {
    for (const who of ['starter', 'admin', 'anyone']) {
      const { world, ann, bob, now, play } = await startTable();
      await play([bob], LINE.slice(0, 2));
      const idleAt = world.now + 15 * MINUTE;
      world.now = idleAt - 1;
      await expect(bob.endShared(now(), choice)).rejects.toMatchObject({
        reason: 'not-in-charge',
        until: idleAt,
      });
      if (who === 'anyone') world.now = idleAt;
      const player = { starter: ann, admin: world.as('9'), anyone: bob }[who];
      expect(player.askToEndShared(now())).toEqual(now());
      await player.endShared(now(), choice);
      expect(now()).toMatchObject(
        choice === 'end' ? { status: 'given-up' } : { status: 'open', moveCount: 0 },
      );
    }
  },
);

test('erasure takes a name off, and leaves the board playable', async () => {
  const { world, member, ann, bob, now, play } = await startTable();
  await play([bob, ann], LINE.slice(0, 2));
  await ann.forget();
  expect(bob.sharedBoard(now().id)).toMatchObject({ actor: undefined, players: ['Bob'], moveCount: 2 });
  expect(world.db.serialize().includes('Ann')).toBe(false);
  await play([bob], LINE.slice(2, 3));
  expect(now().moveCount).toBe(3);
  expect(await fateOf(() => member('Ann').askToEndShared(now()))).toBe('not-in-charge');
});

describe('it is no way to learn a deal that is played for rank', () => {
  test('a tournament’s number is refused', async () => {
    const { ann, bob } = await startTable();
    await ann.createChallenge({ deal: '7', closes: 'hour' }, true);
    await expect(bob.startShared({ channel: '2', deal: '7' })).rejects.toMatchObject({
      reason: 'tournament-sealed',
    });
  });

  test.each([
    ['another DM', { place: 'dm', channel: '1' }, { place: 'dm', channel: '2' }],
    ['a server where its player is known', { place: '200', channel: '1' }, { place: '100', channel: '2' }],
  ])('a stranger in %s cannot confirm a guess at it', async (_where, posted, asked) => {
    const { world } = await startTable();
    const as = (player, where) => createPlay(world.services).as({ player, name: player, ...where });
    const { challenge } = await as('Ann', posted).createChallenge({ deal: '7', closes: 'hour' }, true);
    await as('Ann', posted).acceptChallenge(challenge.id, 'agreed');
    const guess = (where) => fateOf(() => as('Di', where).startShared({ channel: '9', deal: '7' }));
    expect([await guess(posted), await guess(asked)]).toEqual(['tournament-sealed', 'board']);
  });

  test('a board in one DM is not reviewed from another', async () => {
    const { world } = await startTable();
    const inDm = (channel) =>
      createPlay(world.services).as({ player: channel, name: 'Di', place: 'dm', channel });
    const { board } = await inDm('8').startShared({ channel: '8', deal: '5' });
    await inDm('8').endShared(board, 'end');
    expect(await Promise.all(['8', '9'].map((dm) => fateOf(() => inDm(dm).review(board.id))))).toEqual([
      'board',
      'no-such-game',
    ]);
  });

  test('someone with an open entry on the deal can neither start it nor play it', async () => {
    const { ann, bob, tap } = await startTable();
    const { challenge } = await ann.createChallenge({ deal: '5' });
    await bob.acceptChallenge(challenge.id, 'button');
    expect(await fateOf(() => bob.startShared({ channel: '2', deal: '5' }))).toBe('own-game');
    expect(await tap(bob, moving(LINE[0]))).toBe('own-game');
  });

  test('nor can anyone else start it in front of them, until they have left it for a day', async () => {
    const { world, ann, bob, cy } = await startTable();
    const { challenge } = await ann.createChallenge({ deal: '5' });
    await bob.acceptChallenge(challenge.id, 'button');
    const ask = (player, channel) => fateOf(() => player.startShared({ channel, deal: '5' }));
    expect([await ask(cy, '2'), await ask(world.as('Cy', '200'), '3')]).toEqual(['being-played', 'board']);
    world.now += DAY;
    expect(await ask(cy, '2')).toBe('board');
  });

  test.each([false, true])(
    'someone who has played it has met the deal (own game open: %s)',
    async (hasOwn) => {
      const { ann, bob, play } = await startTable();
      if (hasOwn) await start(bob, { deal: '5' });
      await play([bob], LINE.slice(0, 1));
      const { challenge } = await ann.createChallenge({ deal: '5' });
      expect(await bob.acceptChallenge(challenge.id, 'button')).toMatchObject({
        kind: 'question',
        handicap: 'repeat',
      });
    },
  );
});
