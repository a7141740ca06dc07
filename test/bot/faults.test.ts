import { readFileSync, writeFileSync } from 'node:fs';
import Sqlite from 'better-sqlite3';
import { expect, onTestFinished, test } from 'vitest';
import { SolverBusyError } from '../../src/solver/solver.ts';
import { PERMISSION } from '../../src/stand-in/stand-in.ts';
import { MINUTE } from '../../src/support/clock.ts';
import { buttonOf, namesOf, textOf } from '../support/player.ts';
import { startDealFive, startRig } from '../support/rig.ts';
import { gate } from '../support/services.ts';
import { plain, words } from '../support/words.ts';

const { because } = words.refusals;
const FIRST_COLUMN = plain(words.picture.column({ column: 1, parts: [] }));
const cursorOf = (rig) => rig.games().at(-1).cursor;

const RATES = { clicks: 100, games: 100, solver: 100 };

test('a click made while the gateway is down is replayed once it resumes', async () => {
  const { rig, player, board } = await startDealFive();
  rig.discord.dropGateway(4000);
  expect(namesOf(await player.press(board, 'move:5H'))).toContain('undo');
  expect([cursorOf(rig), rig.discord.identifies]).toEqual([1, 1]);
});

test('an interaction that arrives twice is carried out once', async () => {
  const rig = await startRig();
  const player = rig.player();
  const board = await player.run('play');
  rig.discord.redeliver();
  await player.move(board);
  await rig.bot.stop();
  expect(rig.games()).toMatchObject([{ status: 'open', cursor: 1 }]);
});

test('a click that is close to the deadline is acknowledged first if its write has to wait', async () => {
  const { rig, player, board } = await startDealFive();
  const other = new Sqlite(rig.path).exec('BEGIN IMMEDIATE');
  const answered = rig.discord.requests.callback;
  void rig.discord.until(() => rig.discord.requests.callback > answered).then(() => other.close());
  const outcome = await rig.discord.click(
    { ...player.actor, lagMs: 1600 },
    board,
    buttonOf(board, 'move:5H').custom_id,
  );
  expect(outcome).toMatchObject({ callback: 6, message: { id: board.id, attachments: [{}] } });
  expect(namesOf(outcome.message)).toContain('undo');
});

test.each([true, false])(
  'a slow command is acknowledged, and ends up with private: %s',
  async (isPrivate) => {
    const { open, opened } = gate();
    const rig = await startRig({
      solver: (real) => ({ assess: (deal) => opened.then(() => real.assess(deal)) }),
    });
    const player = rig.player();
    const outcome = rig.discord.command(player.actor, 'scorpion play', { deal: '5', private: isPrivate });
    await rig.discord.until(() => rig.discord.requests.callback > 0);
    open();
    expect(await outcome).toMatchObject({ failed: false, callback: 5 });
    await rig.bot.idle();
    expect(rig.discord.messages(player.actor)).toMatchObject([
      { attachments: [{}], visibleTo: isPrivate ? player.user.id : undefined },
    ]);
  },
);

test('without permission to attach files, the board is text', async () => {
  const { player, board } = await startDealFive({ refusals: [50013] });
  const moved = await player.at({ appPermissions: PERMISSION.member }).press(board, 'move:5H');
  expect(moved.attachments).toEqual([]);
  expect(textOf(moved).split(FIRST_COLUMN)[1]).toMatch(/^.*3♣/);
  expect(textOf(moved)).toContain(words.picture.notAttached);
});

test('an upload that Discord refuses all the same falls back to text', async () => {
  const { rig, player, board } = await startDealFive();
  rig.discord.failNext('callback', { status: 403, code: 50013, times: 1 });
  expect(textOf(await player.press(board, 'move:5H'))).toContain(FIRST_COLUMN);
});

test('a locked database refuses the move, and the same tap works afterwards', async () => {
  const { rig, player, board } = await startDealFive();
  const other = new Sqlite(rig.path).exec('BEGIN IMMEDIATE');
  const note = await player.press(board, 'move:5H');
  other.close();
  expect(note).toMatchObject({
    visibleTo: player.user.id,
    content: because['not-saved'],
  });
  expect(await player.press(board, 'move:5H')).toMatchObject({ id: board.id, edits: 1 });
  expect(rig.games()[0].moves).toBe('5H>3');
});

test('while the database is locked, a crowd is answered, and reads go on', async () => {
  const rig = await startRig();
  const other = new Sqlite(rig.path).exec('BEGIN IMMEDIATE');
  const answers = await Promise.all(Array.from({ length: 40 }, () => rig.player().run('daily')));
  expect(textOf(await rig.player().run('leaderboard'))).toContain(words.leaderboard.running.empty);
  other.close();
  expect(answers.filter((answer) => textOf(answer).includes(because['not-saved']))).toHaveLength(40);
});

test('a move waits out a short lock', async () => {
  const { rig, player, board } = await startDealFive();
  const other = new Sqlite(rig.path).exec('BEGIN IMMEDIATE');
  const moved = rig.behind(player).move({ id: rig.games()[0].id, revision: 0 }, 'deal');
  setImmediate(() => other.close());
  expect((await moved).moveCount).toBe(1);
  expect(textOf(await player.press(board, 'move:5H'))).toContain(words.board.asides.stale);
});

test('a damaged database is named as that, and no game is called safe', async () => {
  const { rig, player, board } = await startDealFive();
  rig.services.store.scrub();
  const sound = readFileSync(rig.path);
  const overwrite = (bytes) => {
    writeFileSync(rig.path, bytes);
    rig.db.pragma('shrink_memory');
  };
  overwrite(Buffer.from(sound).fill(0xff, 4096));
  // The rig reads the file when the test ends.
  onTestFinished(() => overwrite(sound));
  expect(textOf(await player.press(board, 'move:5H'))).toContain(because.damaged);
  expect(rig.logs.at(-1).msg).toContain('restore a backup');
});

test('a full database refuses the change whole', async () => {
  const rig = await startRig();
  const player = rig.player();
  rig.db.pragma(`max_page_count = ${rig.db.pragma('page_count', { simple: true })}`);
  let deal = 1;
  let answer = await player.run('play', { deal: '1' });
  while (answer.attachments.length > 0) answer = await player.run('play', { deal: String(++deal) });
  expect(textOf(answer)).toContain(because['not-saved']);
  expect(rig.games().at(-1)).toMatchObject({ deal: String(deal - 1), status: 'open' });
  expect(rig.logs.at(-1).err.code).toBe('SQLITE_FULL');
});

test('a full solver queue is explained', async () => {
  const rig = await startRig({ solver: () => ({ findDeal: () => Promise.reject(new SolverBusyError()) }) });
  expect(textOf(await rig.player().run('play'))).toContain(because['solver-busy']);
});

test.each([
  ['clicks', 'help', {}],
  ['games', 'play', {}],
  ['solver', 'challenge', { deal: '5' }],
])(
  'a player over the rate for %s is refused for the minute, and nobody else is',
  async (what, command, options) => {
    const rig = await startRig({ rates: { ...RATES, [what]: 2 } });
    const player = rig.player();
    const isRefused = async (who) => (await who.run(command, options)).content.includes(because['too-fast']);
    expect([await isRefused(player), await isRefused(player), await isRefused(player)]).toEqual([
      false,
      false,
      true,
    ]);
    expect(await isRefused(rig.player())).toBe(false);
    rig.now += MINUTE;
    expect(await isRefused(player)).toBe(false);
  },
);

test('a player with many solver requests holds one place in its queue', async () => {
  const { open, opened } = gate();
  const asked = [];
  const assess = (real) => async (deal) => {
    asked.push(deal);
    if (deal === '1') await opened;
    return real.assess(deal);
  };
  const rig = await startRig({ solver: (real) => ({ assess: assess(real) }) });
  const greedy = rig.player();
  const flood = ['1', '2', '3'].map((deal) => greedy.run('challenge', { deal }));
  await rig.player().run('play', { deal: '5' });
  expect(asked).toEqual(['1', '5']);
  open();
  await Promise.all(flood);
});

test('the client caches no player, channel or message', async () => {
  const rig = await startRig();
  for (let index = 1; index <= 5; index++) {
    const player = rig.player('Player', { guildId: `20${index}`, channelId: `30${index}` });
    await player.press(await player.run('challenge', { deal: '5', friend: rig.player().user }), 'accept');
  }
  const { users, channels } = rig.bot.client;
  expect([users, channels].map(({ cache }) => cache.size)).toEqual([0, 0]);
});

test('two shards serve their servers from one process', async () => {
  const rig = await startRig({ shards: 2 });
  expect(rig.discord.identifies).toBe(2);
  for (const shard of [0n, 1n]) {
    const player = rig.player('Player', { guildId: String((1000n + shard) << 22n) });
    expect(namesOf(await player.move(await player.run('play', { deal: '5' })))).toContain('undo');
  }
});
