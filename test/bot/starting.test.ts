import { expect, test } from 'vitest';
import { badDealNote } from '../../src/discord/refusals.ts';
import { readDealNumber, readText } from '../../src/reader/index.ts';
import { dealOf, labelsOf, optionsOf, textOf } from '../support/player.ts';
import { startDealFive, startRig } from '../support/rig.ts';
import { words } from '../support/words.ts';

test('a newcomer gets an easy, ranked deal; then the last choice holds', async () => {
  const player = (await startRig()).player();
  const first = await player.run('play');
  expect(textOf(first)).toContain(words.board.unnumbered.easy);
  expect(textOf(await player.press(first, 'more'))).toContain(words.board.rankings.ranked);
  await player.run('play', { difficulty: 'hard' });
  await player.run('play', { deal: '5' });
  const later = await player.run('play');
  expect(textOf(later)).toContain(words.board.unnumbered.hard);
});

test('a pasted number opens its deal, and a bad one names the cause and starts nothing', async () => {
  const rig = await startRig();
  const player = rig.player();
  const refusal = await player.run('play', { deal: '12*45 @everyone' });
  expect(refusal).toMatchObject({ visibleTo: player.user.id, pings: [] });
  expect(textOf(refusal)).toContain('\\*');
  expect(rig.games()).toEqual([]);
  expect(dealOf(await player.run('play', { deal: '`Deal #1,234,567`' }))).toBe('1234567');
});

test('an unwinnable chosen deal says so at once, and a raw shuffle only when it ends', async () => {
  const rig = await startRig();
  const player = rig.player();
  expect(textOf(await player.run('play', { deal: '1' }))).toContain(words.board.verdicts.unwinnable);
  const raw = await player.run('play', { difficulty: 'any' });
  expect(rig.games()[1].verdict).toBe('unwinnable');
  expect(textOf(await player.press(raw, 'more'))).toContain(words.board.rankings.shuffled);
  expect(textOf(raw)).not.toContain(words.board.verdicts.unwinnable);
  const ended = textOf(await player.giveUp(await player.move(raw)));
  expect(ended).toContain(words.board.verdicts.unwinnable);
  expect(ended).not.toContain(words.stakes.loss.yes);
});

test('replacing a game with a move in it asks first, even if the move was undone', async () => {
  const { rig, player, board } = await startDealFive();
  await player.press(board, 'move:5H', 'undo');
  const request = { deal: '9'.repeat(20), difficulty: 'medium', private: false };
  const question = await player.run('play', request);
  expect(question.visibleTo).toBe(player.user.id);
  await player.press(question, 'resume');
  expect(rig.games()).toMatchObject([{ status: 'open' }]);

  await player.press(await player.run('play', request), 'replace');
  expect((await player.sees(words.common.titles.deal(request))).visibleTo).toBeUndefined();
  expect(rig.games()).toMatchObject([{ status: 'given-up' }, { status: 'open', deal: request.deal }]);
});

test('agreeing to give up a game that has moved on since changes nothing', async () => {
  const { rig, player, board } = await startDealFive();
  const moved = await player.move(board);
  const question = await player.run('play');
  await player.move(moved);
  await player.press(question, 'replace');
  expect(rig.games()).toMatchObject([{ status: 'open', cursor: 2 }]);
});

test('asking for a deal that is open here resumes it', async () => {
  const { rig, player, board } = await startDealFive();
  await player.move(board);
  expect(textOf(await player.run('play', { deal: '#5' }))).toContain(
    words.board.progress({ joined: 1, of: 48 }),
  );
  expect(rig.games()).toHaveLength(1);
});

test('each server, and all DMs as one, has a game of its own', async () => {
  const { player } = await startDealFive();
  const inDm = player.at({ guildId: undefined, channelId: '1' });
  expect(labelsOf(await inDm.run('resume'))).toEqual([words.common.start]);
  await inDm.run('play', { deal: '33' });
  expect(dealOf(await inDm.at({ channelId: '2' }).run('resume'))).toBe('33');
  expect(dealOf(await player.at({ channelId: '3' }).run('resume'))).toBe('5');
});

test('resume offers a choice among several games, each as private as it was', async () => {
  const { rig, player } = await startDealFive();
  await player.run('daily');
  const question = await player.run('resume');
  expect(optionsOf(question)).toHaveLength(2);
  expect((await player.select(question, rig.games()[1].id)).visibleTo).toBe(player.user.id);
  const elsewhere = player.at({ channelId: '102' });
  await elsewhere.select(await elsewhere.run('resume'), rig.games()[0].id);
  expect((await elsewhere.sees(`${words.common.titles.deal({ deal: '5' })} ·`)).visibleTo).toBeUndefined();
});

test('a ranked game’s number is in no text, control or id until the game ends', async () => {
  const rig = await startRig();
  const player = rig.player();
  const board = await player.move(await player.run('play'));
  const [{ deal }] = rig.games();
  await player.run('daily');
  const more = await player.press(board, 'more');
  const seen = [
    board,
    more,
    await player.run('resume'),
    await player.run('play'),
    await player.run('history'),
  ];
  for (const name of ['text', 'dare', 'giveUp', 'restart', 'bottom'])
    seen.push(await player.press(more, name));
  await rig.bot.idle();
  const all = [...seen, ...rig.discord.messages(player.actor)];
  expect(JSON.stringify(all, (key, value) => (key === 'data' ? undefined : value))).not.toContain(deal);
  expect(dealOf(await player.giveUp(board))).toBe(deal);
});

test('a new game takes a fair deal from the stock, and only that is called fair', async () => {
  const rig = await startRig({ solver: (real) => ({ findFairDeal: real.findDeal }) });
  const player = rig.player();
  await rig.chores.coach();
  const stock = () => rig.db.prepare('SELECT * FROM stock').all();
  const [{ deal, difficulty }] = stock();
  const board = await player.run('play', { difficulty });
  expect([player.dealOn(board), stock()]).toEqual([deal, []]);
  expect(textOf(await player.press(board, 'more'))).toContain(words.board.fair);
  expect(textOf(await player.press(await player.run('play', { difficulty }), 'more'))).not.toContain(
    words.board.fair,
  );
});

test.each(['2048', 'Deal #7'])(
  'whatever the bot prints with a deal in it opens that deal, for a player named %s',
  async (name) => {
    const rig = await startRig();
    const [player, friend] = [rig.player(name), rig.player()];
    const card = await player.run('challenge', { deal: '5', friend: friend.user });
    const board = await player.press(card, 'accept');
    const won = await player.win(board);
    await rig.pass(60_000);
    const messages = [board, won, await friend.sees('🏁'), await player.run('history')];
    for (const control of ['review', 'share', 'standings']) messages.push(await player.press(won, control));
    for (const message of messages) {
      const text = textOf({ ...message, attachments: [] });
      const asShown = text.replace(/\*\*|\\|^-# /gm, '').replaceAll('\n', ' ');
      // Only a heading tells such a name from the deal. Elsewhere the reader asks.
      const mayAsk = name !== '2048' && !/^(board|win)/.test(message.attachments[0]?.filename);
      for (const pasted of [text, asShown]) {
        const { value, problem } = readDealNumber(pasted);
        expect(mayAsk && problem?.code === 'several' ? '5' : value, pasted).toBe('5');
      }
    }
    for (const post of [card, rig.discord.message(card.id)])
      expect(readText(textOf(post))).toMatchObject({ kind: 'challenge' });
    for (const [command, code] of Object.entries({ play: 'sealed', daily: 'daily' })) {
      const pasted = textOf(await player.run(command));
      expect(readDealNumber(pasted).problem, pasted).toEqual({ code });
      expect(textOf(await friend.run('play', { deal: pasted }))).toBe(badDealNote(words, { code }).content);
    }
  },
);
