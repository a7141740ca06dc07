import { expect, test } from 'vitest';
import { DAY, MINUTE, SECOND } from '../../src/support/clock.ts';
import { dealOf, labelsOf, textOf } from '../support/player.ts';
import { winDaily, winNew } from '../support/plays.ts';
import { startRig } from '../support/rig.ts';

async function startRivals() {
  const rig = await startRig();
  return { rig, host: rig.player('Host'), friend: rig.player('Friend'), other: rig.player('Other') };
}

test('a named card pings the friend alone, shows the command to paste, and is for those two', async () => {
  const { rig, host, friend, other } = await startRivals();
  const card = await host.run('challenge', { friend: friend.user, difficulty: 'hard' });
  expect(card).toMatchObject({ pings: [friend.user.id], visibleTo: undefined });
  expect(textOf(card)).toMatch(/Hard, and proved winnable[\s\S]*`\/scorpion play deal:\d{9}`/);
  expect(textOf(await other.press(card, 'accept'))).toContain('between two other players');
  for (const player of [host, friend]) expect(dealOf(await player.press(card, 'accept'))).toBe(dealOf(card));
  expect(rig.games()).toHaveLength(2);
});

test('Accept is private, leaves the open game alone, and resumes when pressed again', async () => {
  const { rig, host, friend } = await startRivals();
  await friend.move(await friend.run('play'));
  const [own] = rig.games();
  const card = await host.run('challenge', { deal: '5' });
  const board = await friend.press(card, 'accept');
  expect(board).toMatchObject({
    visibleTo: friend.user.id,
    content: expect.stringContaining('Unranked (challenge)'),
  });
  await friend.move(board);
  expect(textOf(await friend.press(card, 'accept'))).toContain('1 move');
  expect(rig.games()).toMatchObject([own, { deal: '5' }]);
});

test('an open card shows its standings as they change, and announces no finish', async () => {
  const { rig, host, friend, other } = await startRivals();
  const board = await host.run('play', { deal: '5' });
  rig.now += 75 * SECOND;
  const card = await host.press(await host.win(board), 'dare');
  expect(textOf(card)).toContain('**1.** Host · 1:15');

  await friend.win(await friend.press(card, 'accept'));
  await other.press(card, 'accept');
  await rig.pass(MINUTE);
  expect(textOf(rig.discord.message(card.id))).toMatch(/1\.\*\* Friend.*\n.*2\.\*\* Host.*\n1 still playing/);
  const shown = rig.discord.messages(rig.player().actor);
  expect([shown.length, shown.flatMap(({ pings }) => pings)]).toEqual([2, []]);
  expect(textOf(await friend.press(card, 'standings'))).toContain('Host **0–1** Friend');
});

async function finishDuel({ rig, host, friend }) {
  const card = await host.run('challenge', { deal: '5', friend: friend.user });
  await host.giveUp(await host.move(await host.press(card, 'accept')));
  const first = await friend.sees('🏁 **Host**');
  await friend.win(await friend.press(card, 'accept'));
  await rig.bot.idle();
  return { card, first, finish: await host.sees('🏁 **Friend**') };
}

test('a duel announces each finish to the other player', async () => {
  const rivals = await startRivals();
  const { first, finish } = await finishDuel(rivals);
  expect([first.pings, finish.pings]).toEqual([[rivals.friend.user.id], [rivals.host.user.id]]);
  expect(textOf(finish)).toMatch(/won in 0:00.*Place 1 of 2.*\n.*Host \*\*0–1\*\* Friend$/);
  expect(textOf(await rivals.other.press(finish, 'rematch'))).toContain('needs the two players');
});

test('when both players tap Rematch, at once or not, there is one new card', async () => {
  const rivals = await startRivals();
  const { rig, host, friend } = rivals;
  const { finish } = await finishDuel(rivals);
  const answers = await Promise.all([host.press(finish, 'rematch'), friend.press(finish, 'rematch')]);
  answers.push(await host.press(finish, 'rematch'));
  const cards = answers.filter(({ visibleTo }) => !visibleTo);
  expect(cards).toHaveLength(1);
  expect(textOf(cards[0])).toMatch(/Head to head: .*(0–1|1–0)/);
  expect(dealOf(await host.press(answers[2], 'accept'))).toBe(dealOf(cards[0]));
  expect(rig.db.prepare('SELECT * FROM challenges').all()).toHaveLength(2);
});

test('an entry made from an open game stays open beside a new game', async () => {
  const { rig, host } = await startRivals();
  const card = await host.press(await host.move(await host.run('play', { deal: '5' })), 'more', 'dare');
  expect(textOf(await host.run('play'))).toContain('Ranked deal');
  expect(rig.games()).toMatchObject([{ status: 'open' }, { status: 'open' }]);
  expect(textOf(await host.press(card, 'accept'))).toContain('Unranked (challenge) · 1 move');
});

test.each([
  ['easy', 'once it ends'],
  ['any', 'whether your open shuffle can be won'],
])('a challenge on an open %s game waits for its end, by button or by number', async (difficulty, cause) => {
  const { rig, host } = await startRivals();
  const board = await host.run('play', { difficulty });
  const more = await host.press(board, 'more');
  expect(textOf(await host.press(more, 'dare'))).toContain(cause);
  expect(textOf(await host.run('challenge', { deal: host.dealOn(board) }))).toContain(cause);
  expect(rig.games()).toMatchObject([{ taint: null, entered: 0 }]);
  expect(dealOf(await host.press(await host.giveUp(board), 'dare'))).toBe(host.dealOn(board));
});

test('a first game by the card’s own line is the entry, and leaves the free game alone', async () => {
  const { rig, host, friend } = await startRivals();
  await friend.move(await friend.run('play'));
  const card = await host.run('challenge', { deal: '5' });
  const board = await friend.run('play', { deal: '5' });
  expect(textOf(board)).toContain('this game is your entry');
  expect(textOf(await friend.win(board))).toContain('Place 1 of 1 in the challenge');
  expect(textOf(await friend.press(card, 'accept'))).toContain('You won');
  expect(rig.games()).toMatchObject([{ status: 'open' }, { status: 'won', taint: null }]);
});

test('a stranger’s game elsewhere is entered only once they accept', async () => {
  const { rig, host, friend } = await startRivals();
  const card = await host.run('challenge', { deal: '5' });
  rig.now += SECOND;
  const inDm = friend.at({ guildId: undefined, channelId: '1' });
  await inDm.win(await inDm.run('play', { deal: '5' }));
  expect(textOf(await host.press(card, 'standings'))).not.toContain('Friend');
  await friend.press(card, 'accept');
  expect(textOf(await host.press(card, 'standings'))).toContain('**1.** Friend · 0:00');
  expect(rig.games()).toHaveLength(1);
});

test('the card’s line, used elsewhere, brings the open entry and costs it nothing', async () => {
  const { rig, host, friend } = await startRivals();
  await friend.move(await friend.press(await host.run('challenge', { deal: '5' }), 'accept'));
  expect(textOf(await friend.at({ guildId: '200' }).run('play', { deal: '5' }))).toContain('1 move');
  expect(rig.games()).toMatchObject([{ taint: null }]);
});

test('the card states the rule on first tries, and Accept warns whoever has played the deal', async () => {
  const { rig, host, friend } = await startRivals();
  await winNew(rig.behind(friend), { deal: '5' });
  const card = await host.run('challenge', { deal: '5' });
  expect(textOf(card)).toContain('first try');
  const question = await friend.press(card, 'accept');
  expect(textOf(question)).toContain('rank behind every first try');
  expect(rig.games()).toHaveLength(1);
  await friend.win(await friend.press(question, 'acceptAnyway'));
  expect(textOf(await host.press(card, 'standings'))).toContain('on a deal seen before');
});

test('erasing oneself gives no second try in the standings, by Accept or by the line', async () => {
  const { rig, host, friend } = await startRivals();
  const card = await host.run('challenge', { deal: '5' });
  await friend.giveUp(await friend.press(card, 'accept'));
  await friend.press(await friend.run('forget'), 'forget:1');
  const question = await friend.press(card, 'accept');
  expect(textOf(question)).toContain('would not be in the standings');
  await winNew(rig.behind(friend), { deal: '5' });
  await friend.win(await friend.press(question, 'acceptAnyway'));
  expect(textOf(await host.press(card, 'standings'))).toContain('Nobody has finished');
});

test('a hinted game cannot be parked as an entry, and a private one passes its privacy on', async () => {
  const { host } = await startRivals();
  const hinted = await host.press(await host.run('play', { private: true }), 'hint', 'hint');
  expect(textOf(await host.press(hinted, 'more', 'dare'))).toContain('once it ends');
  const ended = await host.giveUp(hinted);
  await host.press(ended, 'dare');
  expect((await host.press(ended, 'newDeal')).visibleTo).toBe(host.user.id);
});

test('practice on a rival’s line is no entry, and no line opens while my clean entry is open', async () => {
  const { rig, host, friend, other } = await startRivals();
  const { id } = await winDaily(rig.behind(host));
  rig.now += DAY;
  const card = await host.run('challenge', { deal: rig.dealOf({ id }) });
  rig.now += SECOND;
  const quick = rig.behind(friend);
  const practice = await quick.act(await quick.practise(id, { track: 'game', loss: 0, step: 48 }), {
    kind: 'autoplay',
  });
  expect(practice.status).toBe('won');
  await expect(quick.journey(practice)).rejects.toThrow('illegal-move');
  expect(textOf(await friend.press(card, 'accept'))).toContain('played this deal before');

  await other.press(card, 'accept');
  const standings = await other.press(await other.run('daily', { standings: true }), 'dailyPage:earlier');
  expect(textOf(await other.choose(standings, '1. Host'))).toContain('a review would give it away');
});

test('oneself and bots cannot be challenged', async () => {
  const { host } = await startRivals();
  expect(textOf(await host.run('challenge', { friend: host.user }))).toContain('cannot challenge yourself');
  const bot = { id: '42', name: 'Bot', bot: true };
  expect(textOf(await host.run('challenge', { friend: bot }))).toContain('Bots cannot play');
});

test('an unwinnable deal says so before the card is posted', async () => {
  const { rig, host, friend } = await startRivals();
  const question = await host.run('challenge', { deal: '1', friend: friend.user });
  expect(textOf(question)).toContain('cannot be won');
  expect(rig.discord.messages(friend.actor)).toEqual([]);
  expect(labelsOf(await host.press(question, 'challenge'))).toEqual([]);
  expect((await friend.sees('cannot be won')).pings).toEqual([friend.user.id]);
});

test('a card survives the erasure of its challenger, and a named one never becomes open', async () => {
  const { host, friend, other } = await startRivals();
  const card = await host.run('challenge', { deal: '5', friend: friend.user });
  const board = await friend.move(await friend.press(card, 'accept'));
  await host.press(await host.run('forget'), 'forget:1');
  await friend.giveUp(board);
  expect((await friend.sees('🏁')).pings).toEqual([]);
  await friend.press(await friend.run('forget'), 'forget:1');
  expect(textOf(await other.press(card, 'accept'))).toContain('between two other players');
});
