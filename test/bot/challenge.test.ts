import { expect, test } from 'vitest';
import { DAY, MINUTE, SECOND } from '../../src/support/clock.ts';
import { controlsOf, labelsOf, namesOf, textOf } from '../support/player.ts';
import { winByLastTap, winDaily, winNew } from '../support/plays.ts';
import { startRig } from '../support/rig.ts';
import { plain, words } from '../support/words.ts';

const { challenge: said, results } = words;
const { because } = words.refusals;

async function startRivals() {
  const rig = await startRig();
  return { rig, host: rig.player('Host'), friend: rig.player('Friend'), other: rig.player('Other') };
}

const idOn = (message) => controlsOf(message)[0].custom_id.split(':')[2];
const titleOf = (deal) => words.common.titles.deal({ deal });
const record = (wins, losses) => results.duel.score({ one: 'Host', other: 'Friend', wins, losses });

test('a duel pings the friend alone, shows its grade, and is for those two', async () => {
  const { rig, host, friend, other } = await startRivals();
  const post = await host.run('challenge', { friend: friend.user, difficulty: 'hard' });
  expect(post).toMatchObject({ pings: [friend.user.id], visibleTo: undefined });
  expect(textOf(post)).toContain(words.common.grades.hard);
  expect(textOf(await other.press(post, 'accept'))).toBe(because['not-your-challenge']);
  for (const player of [host, friend]) {
    expect(textOf(post)).toContain(titleOf(player.dealOn(await player.press(post, 'accept'))));
  }
  expect(rig.games()).toHaveLength(2);
});

test('a duel’s card shows a friend who has never played, and stores nothing of them but their id', async () => {
  const { rig, host, friend } = await startRivals();
  const post = await host.run('challenge', { friend: friend.user });
  await host.move(await host.press(post, 'accept'));
  await rig.pass(MINUTE);
  expect(textOf(rig.discord.message(post.id))).toContain(`Friend · ${results.duel.notStarted}`);
  expect(rig.db.prepare('SELECT name FROM names').pluck().all()).toEqual(['Host']);
  await rig.behind(friend).forget();
  expect(rig.services.invited.size).toBe(0);
});

test('Accept is private, leaves the open game alone, and resumes when pressed again', async () => {
  const { rig, host, friend } = await startRivals();
  await friend.move(await friend.run('play'));
  const [own] = rig.games();
  const post = await host.run('challenge', { deal: '5' });
  const board = await friend.press(post, 'accept');
  expect(board.visibleTo).toBe(friend.user.id);
  await friend.move(board);
  expect(idOn(await friend.press(post, 'accept'))).toBe(idOn(board));
  expect(rig.games()).toMatchObject([own, { deal: '5', origin: 'challenge', cursor: 1 }]);
});

test('an open challenge shows results and progress as they change, and announces no finish', async () => {
  const { rig, host, friend, other } = await startRivals();
  const board = await host.run('play', { deal: '5' });
  rig.now += 75 * SECOND;
  const post = await host.dare(await winByLastTap(rig, host, board));
  expect(textOf(post)).toContain(`1. Host · ${words.common.stars({ count: 3 })} · 1:15`);

  await winByLastTap(rig, friend, await friend.press(post, 'accept'));
  const begun = await other.press(post, 'accept');
  const progress = async () => {
    await rig.pass(MINUTE);
    return textOf(rig.discord.message(post.id));
  };
  const [{ joined }] = rig.behind(other).challenge(idOn(post)).progress;
  expect(await progress()).toMatch(/1\. Friend.*\n2\. Host.*\nOther/);
  await other.move(begun);
  expect(await progress()).toContain(
    `Other · ${results.playing} · ${results.progress({ joined: joined + 1, of: 48 })}`,
  );

  const shown = rig.discord.messages(rig.player().actor);
  expect([shown.length, shown.flatMap(({ pings }) => pings)]).toEqual([2, []]);
  expect(textOf(await friend.press(post, 'standings'))).toContain(record(0, 1));
});

test('a win with a rewind has a star fewer in the standings', async () => {
  const { rig, host } = await startRivals();
  const post = await host.run('challenge', { deal: '5' });
  await winByLastTap(rig, host, await host.press(await host.press(post, 'accept'), 'move:deal', 'undo'));
  const standings = textOf(await host.press(post, 'standings'));
  expect(standings).toContain(
    `Host · ${words.common.stars({ count: 2 })} · ${words.common.rewinds({ count: 1 })} · 0:00`,
  );
});

test('a game’s challenge is posted once, and again only if that post is deleted', async () => {
  const rig = await startRig({ refusals: [10008] });
  const [host, friend] = [rig.player('Host'), rig.player('Friend')];
  const board = await host.giveUp(await host.run('play', { deal: '5' }));
  const posts = async () =>
    (await rig.shown(friend, MINUTE)).filter((each) => namesOf(each).includes('accept'));
  const first = await host.dare(board);
  await rig.bot.idle();
  const again = await host.press(board, 'dare', 'dareAll');
  expect([again.visibleTo, again.content]).toEqual([
    host.user.id,
    expect.stringContaining(said.postedAlready),
  ]);
  expect(await posts()).toHaveLength(1);

  await friend.press(first, 'accept');
  rig.discord.deleteMessage(first.id);
  expect(await posts()).toEqual([]);
  expect(textOf(await host.dare(board))).toContain(`Friend · ${results.playing}`);
});

async function finishDuel({ rig, host, friend }) {
  const post = await host.run('challenge', { deal: '5', friend: friend.user });
  await host.giveUp(await host.move(await host.press(post, 'accept')));
  await rig.pass();
  const first = await friend.sees('🏁 **Host**');
  rig.now += SECOND;
  await winByLastTap(rig, friend, await friend.press(post, 'accept'));
  await rig.pass();
  return { first, finish: await host.sees(`${said.beat({ one: 'Friend', other: 'Host' })} <@`) };
}

test('a duel announces each finish to the other player', async () => {
  const rivals = await startRivals();
  const { first, finish } = await finishDuel(rivals);
  expect([first.pings, finish.pings]).toEqual([[rivals.friend.user.id], [rivals.host.user.id]]);
  expect([namesOf(first), namesOf(finish)]).toEqual([
    ['accept', 'finished'],
    ['results', 'rematch'],
  ]);
  expect(textOf(first)).not.toContain(said.rank({ rank: 1, of: 1 }));
  for (const part of ['0:00', '🏆 Friend', '▫️ Host', record(0, 1)]) expect(textOf(finish)).toContain(part);
  expect(textOf(await rivals.other.press(finish, 'rematch'))).toBe(because['no-rematch']);
});

test('when both players tap Rematch, at once or not, there is one new post', async () => {
  const rivals = await startRivals();
  const { rig, host, friend } = rivals;
  const { finish } = await finishDuel(rivals);
  const answers = await Promise.all([host.press(finish, 'rematch'), friend.press(finish, 'rematch')]);
  answers.push(await host.press(finish, 'rematch'));
  const posts = answers.filter(({ visibleTo }) => !visibleTo);
  expect(posts).toHaveLength(1);
  expect(textOf(posts[0])).toMatch(/0–1|1–0/);
  expect(textOf(posts[0])).toContain(titleOf(host.dealOn(await host.press(answers[2], 'accept'))));
  expect(rig.db.prepare('SELECT * FROM challenges').all()).toHaveLength(2);
});

test('an entry made from an open game stays open beside a new game', async () => {
  const { rig, host } = await startRivals();
  const board = await host.move(await host.run('play', { deal: '5' }));
  const post = await host.dare(await host.press(board, 'more'));
  await host.run('play');
  expect(rig.games()).toMatchObject([
    { status: 'open', entered: 1, cursor: 1 },
    { status: 'open', origin: 'dealt' },
  ]);
  expect(idOn(await host.press(post, 'accept'))).toBe(idOn(board));
});

test.each([
  ['easy', 'dealt-still-open'],
  ['any', 'shuffle-still-open'],
])('a challenge on an open %s game waits for its end, by button or by number', async (difficulty, cause) => {
  const { rig, host } = await startRivals();
  const board = await host.run('play', { difficulty });
  const more = await host.press(board, 'more');
  expect(textOf(await host.press(more, 'dare'))).toBe(because[cause]);
  expect(textOf(await host.run('challenge', { deal: host.dealOn(board) }))).toBe(because[cause]);
  expect(rig.games()).toMatchObject([{ taint: null, entered: 0 }]);
  expect(textOf(await host.dare(await host.giveUp(board)))).toContain(host.dealOn(board));
});

test('a first game on the bare number is the entry, and leaves the free game alone', async () => {
  const { rig, host, friend } = await startRivals();
  await friend.move(await friend.run('play'));
  const post = await host.run('challenge', { deal: '5' });
  const board = await friend.run('play', { deal: '5' });
  expect(textOf(board)).toContain(words.board.asides.entry);
  const won = await winByLastTap(rig, friend, board);
  expect(textOf(won)).not.toContain(words.outcome.placing.challenge({ rank: 1, of: 1 }));
  expect(textOf(await friend.press(post, 'accept'))).toContain(words.outcome.cleared({ time: '0:00' }));
  expect(rig.games()).toMatchObject([{ status: 'open' }, { status: 'won', taint: null, entered: 1 }]);
});

test('a stranger’s game elsewhere is entered only once they accept', async () => {
  const { rig, host, friend } = await startRivals();
  const post = await host.run('challenge', { deal: '5' });
  rig.now += SECOND;
  await winNew(rig.as(friend.user.id, 'dm', 'Friend'), { deal: '5' });
  expect(textOf(await host.press(post, 'standings'))).not.toContain('Friend');
  await friend.press(post, 'accept');
  expect(textOf(await host.press(post, 'standings'))).toContain(
    `1. Friend · ${words.common.stars({ count: 3 })} · 0:00`,
  );
  expect(rig.games()).toHaveLength(1);
});

test('the bare number, used elsewhere, brings the open entry and costs it nothing', async () => {
  const { rig, host, friend } = await startRivals();
  const board = await friend.move(await friend.press(await host.run('challenge', { deal: '5' }), 'accept'));
  expect(idOn(await friend.at({ guildId: '200' }).run('play', { deal: '5' }))).toBe(idOn(board));
  expect(rig.games()).toMatchObject([{ taint: null, cursor: 1 }]);
});

test('Standings alone has the ranking rules, and Accept warns whoever has played the deal', async () => {
  const { rig, host, friend } = await startRivals();
  await winNew(rig.behind(friend), { deal: '5' });
  const post = await host.run('challenge', { deal: '5' });
  expect(textOf(post)).not.toContain(said.rules);
  const question = await friend.press(post, 'accept');
  expect(textOf(question)).toBe(said.handicaps.repeat);
  expect(rig.games()).toHaveLength(1);
  await winByLastTap(rig, friend, await friend.press(question, 'acceptAnyway'));
  const standings = textOf(await host.press(post, 'standings'));
  expect(standings).toContain(
    `Friend · ${words.common.stars({ count: 0 })} · 0:00 · ${results.advantages.repeat}`,
  );
  expect(standings).toContain(said.rules);
});

test('erasing oneself gives no second try in the standings, by Accept or by the number', async () => {
  const { rig, host, friend } = await startRivals();
  const post = await host.run('challenge', { deal: '5' });
  await friend.giveUp(await friend.press(post, 'accept'));
  await friend.press(await friend.run('forget'), 'forget:1');
  const question = await friend.press(post, 'accept');
  expect(textOf(question)).toBe(said.handicaps.erased);
  await winNew(rig.behind(friend), { deal: '5' });
  await winByLastTap(rig, friend, await friend.press(question, 'acceptAnyway'));
  expect(textOf(await host.press(post, 'standings'))).toContain(results.nobodyFinished);
});

test('a hinted game cannot be parked as an entry, and a private one passes its privacy on', async () => {
  const { host } = await startRivals();
  const hinted = await host.press(await host.run('play', { private: true }), 'hint', 'hint');
  expect(textOf(await host.press(hinted, 'more', 'dare'))).toBe(because['dealt-still-open']);
  const ended = await host.giveUp(hinted);
  await host.dare(ended);
  expect((await host.press(ended, 'newDeal')).visibleTo).toBe(host.user.id);
});

test('practice on a rival’s line is no entry, and no line opens while my clean entry is open', async () => {
  const { rig, host, friend, other } = await startRivals();
  const { id } = await winDaily(rig.behind(host));
  rig.now += DAY;
  const post = await host.run('challenge', { deal: rig.dealOf({ id }) });
  rig.now += SECOND;
  const quick = rig.behind(friend);
  const practice = await quick.act(await quick.practise(id, { kind: 'game', moment: 0, step: 48 }), {
    kind: 'autoplay',
  });
  expect(practice.status).toBe('won');
  await expect(quick.share(practice.id)).rejects.toThrow('illegal-move');
  expect(textOf(await friend.press(post, 'accept'))).toBe(said.handicaps.repeat);

  await other.press(post, 'accept');
  const standings = await other.press(await other.run('daily', { standings: true }), 'dailyPage:earlier');
  expect(textOf(await other.choose(standings, '1. Host'))).toBe(because['deal-still-open']);
});

test('oneself and bots cannot be challenged', async () => {
  const { host } = await startRivals();
  expect(textOf(await host.run('challenge', { friend: host.user }))).toBe(because['challenge-self']);
  const bot = { id: '42', name: 'Bot', bot: true };
  expect(textOf(await host.run('challenge', { friend: bot }))).toBe(because['challenge-bot']);
});

test('an unwinnable deal says so before the challenge is posted', async () => {
  const { rig, host, friend } = await startRivals();
  const question = await host.run('challenge', { deal: '1', friend: friend.user });
  expect(textOf(question)).toBe(said.askToPost({ deal: '1' }));
  expect(rig.discord.messages(friend.actor)).toEqual([]);
  expect(labelsOf(await host.press(question, 'challenge'))).toEqual([]);
  expect((await friend.sees(plain(said.unwinnable))).pings).toEqual([friend.user.id]);
});

test.each([
  ['a server', {}],
  ['a DM', { guildId: undefined }],
])(
  'in %s, a tournament on a chosen number is posted apart from the command that names it',
  async (_name, where) => {
    const rig = await startRig();
    const [host, friend] = [rig.player('Host', where), rig.player('Friend', where)];
    const answer = await host.run('challenge', { deal: '33', closes: 'hour', friend: friend.user });
    expect(answer.visibleTo).toBe(host.user.id);
    await rig.bot.idle();
    const [post, ...others] = rig.discord.messages(friend.actor);
    expect([namesOf(post), post.pings, post.cause?.options, others]).toEqual([
      ['accept', 'standings'],
      [friend.user.id],
      undefined,
      [],
    ]);
    expect(textOf(post)).toContain(said.chosen);
    expect(textOf(post)).not.toContain(titleOf('33'));
  },
);

test('a challenge survives the erasure of its challenger, and a duel never becomes open', async () => {
  const { rig, host, friend, other } = await startRivals();
  const post = await host.run('challenge', { deal: '5', friend: friend.user });
  const board = await friend.move(await friend.press(post, 'accept'));
  await host.press(await host.run('forget'), 'forget:1');
  await friend.giveUp(board);
  await rig.pass();
  expect((await friend.sees('🏁')).pings).toEqual([]);
  await friend.press(await friend.run('forget'), 'forget:1');
  expect(textOf(await other.press(post, 'accept'))).toBe(because['not-your-challenge']);
});
