// Each announcement is stored by the write that causes it, and arrives once whatever goes wrong on its way.
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { choresOf } from '../../src/app/chores.ts';
import { DAY, HOUR, MINUTE, SECOND } from '../../src/support/clock.ts';
import {
  ELSEWHERE,
  enterByCode,
  GROUP_DM,
  giveUpIn,
  having,
  newsFor,
  startDuellists,
  winIn,
} from '../support/duels.ts';
import { HOME } from '../support/home.ts';
import { controlsOf, namesOf, textOf } from '../support/player.ts';
import { lose, win, winByLastTap, winDaily, winNew } from '../support/plays.ts';
import { startRig } from '../support/rig.ts';
import { plain, words } from '../support/words.ts';

const { challenge: said, results, seasons } = words;
const score = (wins, losses) => plain(results.duel.score({ one: 'Ann', other: 'Bob', wins, losses }));
const idOf = (post) => controlsOf(post)[0].custom_id.split(':')[2];

/** Ann has given up, so Bob's finish will decide it. */
async function startHalfPlayed(where = {}, options = {}) {
  const { rig, ann, bob } = await startDuellists(where);
  const post = await ann.run('challenge', { deal: '5', friend: bob.user, ...options });
  const card = options.closes ? having(await rig.shown(bob), 'accept')[0] : post;
  await giveUpIn(ann, card);
  await rig.pass(SECOND);
  return { rig, ann, bob, post: card };
}

test('a result that Discord takes but answers with a 500 is not posted again, even much later', async () => {
  const { rig, ann, bob, post } = await startHalfPlayed();
  await winIn(rig, bob, post);
  rig.discord.failNext('channelPost', { status: 500, applied: true, times: 100 });
  await rig.pass();
  rig.discord.clearFaults();
  expect(having(await rig.shown(ann, HOUR), 'results')).toMatchObject([{ pings: [ann.user.id] }]);
});

test('in a DM, a result whose follow-up fails comes with the next tap, and the player is shown no fault', async () => {
  const { rig, ann, bob, post } = await startHalfPlayed(GROUP_DM);
  rig.discord.failNext('followUp', { status: 500 });
  const won = await winIn(rig, bob, post);
  expect((await rig.shown(bob)).at(-1).id).toBe(won.id);
  for (const player of [ann, bob]) await player.press(post, 'standings');
  expect(having(await rig.shown(ann), 'results')).toMatchObject([{ pings: [ann.user.id] }]);
});

test('a result that was claimed when the bot was killed comes after the next start', async () => {
  const { rig, ann, bob, post } = await startHalfPlayed(GROUP_DM);
  const killed = rig.as(bob.user.id, 'dm', 'Bob', undefined, GROUP_DM.channelId);
  await win(killed, (await killed.acceptChallenge(idOf(post), 'agreed')).game);
  expect(await killed.claimAnnouncement()).toBeDefined();
  await ann.run('help');
  expect(having(await rig.shown(ann), 'results')).toEqual([]);
  await choresOf(rig.services, rig.bot.channels).posts();
  await ann.run('help');
  expect(having(await rig.shown(ann), 'results')).toHaveLength(1);
});

test.each([
  ['a server', {}],
  ['a DM', GROUP_DM],
])('in %s, two players who finish at once get one result and one ping', async (_name, where) => {
  const { rig, ann, bob } = await startDuellists(where);
  const post = await ann.run('challenge', { deal: '5', friend: bob.user });
  const asked = async (player) => player.press(await player.press(post, 'accept'), 'more', 'giveUp');
  const questions = [await asked(ann), await asked(bob)];
  await Promise.all([ann, bob].map((player, index) => player.press(questions[index], 'giveUp')));
  const shown = await rig.shown(ann, MINUTE);
  expect(having(shown, 'results').flatMap(({ pings }) => pings)).toHaveLength(1);
});

test('in a quiet server, a duel that is finished in another channel is announced under its post', async () => {
  const { rig, ann, bob } = await startDuellists();
  await rig.admin().admin('setup', { channel: { channel: HOME }, quiet: true });
  const post = await ann.run('challenge', { deal: '5', friend: bob.user });
  const away = bob.at({ channelId: '102' });
  await away.giveUp(await enterByCode(away, post));
  expect(having(await rig.shown(ann), 'finished')).toMatchObject([{ pings: [ann.user.id] }]);
});

test.each([
  ['its own server', {}],
  ['another server', ELSEWHERE],
])('an ended game that is entered from %s decides the duel aloud', async (_name, where) => {
  // A game on a timed duel's number is no entry until its player accepts.
  const { rig, ann, bob, post } = await startHalfPlayed({}, { closes: 'day' });
  await winNew(rig.as(bob.user.id, 'dm', 'Bob'), { deal: '5' });
  expect(having(await rig.shown(ann), 'results')).toEqual([]);
  await enterByCode(bob.at(where), post);
  expect(having(await rig.shown(ann), 'results')).toMatchObject([{ pings: [ann.user.id] }]);
});

test('of two duels, the newer finished first, each result has the score as it stood then', async () => {
  const { rig, ann, bob } = await startDuellists();
  const older = await ann.run('challenge', { deal: '5', friend: bob.user });
  const newer = await ann.run('challenge', { deal: '33', friend: bob.user });
  for (const [post, winner, loser] of [
    [newer, ann, bob],
    [older, bob, ann],
  ]) {
    await giveUpIn(loser, post);
    await winIn(rig, winner, post);
    await rig.pass();
  }
  expect(having(await rig.shown(ann, MINUTE), 'results').map(textOf)).toEqual([
    expect.stringContaining(score(1, 0)),
    expect.stringContaining(score(1, 1)),
  ]);
  expect(textOf(await ann.press(older, 'standings'))).toContain(score(1, 1));
});

test('Rematch, under news of one player’s finish, challenges that player', async () => {
  const { rig, ann, bob } = await startDuellists();
  const guest = rig.player('Guest', ELSEWHERE);
  const post = await ann.run('challenge', { deal: '5' });
  await giveUpIn(ann, post);
  await winIn(rig, bob, post);
  await guest.giveUp(await enterByCode(guest, post));
  const [news] = await newsFor(rig, ann);
  expect(news.content).not.toContain('Bob');
  expect((await ann.press(news, 'rematch')).pings).toEqual([guest.user.id]);
});

test('a guest who wins a tournament hears their place, once', async () => {
  const { rig, ann, bob } = await startDuellists();
  const guest = rig.player('Guest', ELSEWHERE);
  const post = await ann.run('challenge', { closes: 'hour' });
  await winByLastTap(rig, guest, await enterByCode(guest, post));
  await giveUpIn(bob, post);
  const unfinished = await ann.press(post, 'accept');
  await rig.pass(HOUR);
  const news = (await newsFor(rig, guest)).map(textOf);
  expect(news).toEqual([expect.stringContaining(said.yourRank({ rank: 1, of: 2 }))]);
  expect(news[0]).not.toMatch(/Guest|Bob/);
  await ann.giveUp(unfinished);
  expect(await newsFor(rig, guest)).toEqual([]);
});

test('a duel that is entered by its number from another server has Standings and news, as by its code', async () => {
  const { rig, ann } = await startDuellists();
  const guest = rig.player('Guest', ELSEWHERE);
  const post = await ann.run('challenge', { deal: '5', friend: guest.user });
  expect(namesOf(await guest.giveUp(await guest.run('play', { deal: '5' })))).toContain('standings');
  await winIn(rig, ann, post);
  expect((await newsFor(rig, guest)).map(textOf)).toEqual([
    expect.stringContaining(said.beat({ one: 'Ann', other: 'Guest' })),
  ]);
});

test('private news whose follow-up fails is told at the next command', async () => {
  const { rig, ann } = await startDuellists();
  const guest = rig.player('Guest', ELSEWHERE);
  await guest.giveUp(await enterByCode(guest, await ann.run('challenge', { deal: '5' })));
  rig.discord.failNext('followUp', { status: 500 });
  const counts = [];
  for (let command = 0; command < 3; command++) counts.push((await newsFor(rig, ann)).length);
  expect(counts).toEqual([0, 1, 0]);
});

test('a timed duel is called a duel, and ends once: with its second finish', async () => {
  const { rig, ann, bob, post } = await startHalfPlayed({}, { closes: 'hour' });
  expect(textOf(await bob.press(post, 'accept'))).toContain(words.common.titles.duel);
  expect(namesOf(await winIn(rig, bob, post))).toContain('dare');
  await rig.pass();
  const shown = await rig.shown(ann, 2 * HOUR);
  expect(having(shown, 'results').map(textOf)).toEqual([
    expect.stringContaining(said.beat({ one: 'Bob', other: 'Ann' })),
  ]);
  expect(shown.map(textOf).join()).not.toContain(words.common.titles.tournament);
});

test.each([
  ['a server', {}],
  ['a DM', GROUP_DM],
])(
  'in %s, a timed duel that only one finished ends when its time runs out, with no winner',
  async (_name, where) => {
    const { rig, ann, bob, post } = await startHalfPlayed(where, { closes: 'hour' });
    const board = await bob.press(post, 'accept');
    await rig.pass(HOUR);
    await winByLastTap(rig, bob, board);
    const [result, ...others] = having(await rig.shown(ann, MINUTE), 'results');
    expect([result.content, others]).toEqual([expect.stringContaining(said.timedOut({ name: 'Ann' })), []]);
    expect(textOf(result)).not.toContain('🏆');
  },
);

test.each([
  ['channelPost', {}],
  ['followUp', { userInstall: true }],
])('a season’s end whose %s fails comes later, and the admin is shown no fault', async (route, where) => {
  const rig = await startRig();
  const admin = rig.admin('Admin', where);
  await winDaily(rig.behind(admin));
  rig.now += SECOND;
  const question = await admin.admin('season');
  rig.discord.failNext(route, { status: 500, times: 100 });
  const answer = await admin.press(question, 'startSeason');
  expect((await rig.shown(admin)).at(-1).id).toBe(answer.id);
  rig.discord.clearFaults();
  await admin.run('help');
  const [post, ...others] = having(await rig.shown(admin, MINUTE), 'page');
  expect([post.content, others]).toEqual([
    expect.stringContaining(seasons.champions({ season: 1, names: ['**Admin**'] })),
    [],
  ]);
  expect(await rig.player().press(post, 'page')).toMatchObject({ visibleTo: expect.any(String) });
});

test('an admin’s Try again does not send what an interaction is sending', async () => {
  const rig = await startRig();
  const admin = rig.admin('Admin', { userInstall: true });
  await rig.pass();
  const question = await admin.admin('season');
  const held = rig.discord.holdNext('followUp');
  await admin.press(question, 'startSeason');
  await held.sent;
  await rig.behind(admin).retrySetUp();
  while (await rig.chores.posts());
  held.release();
  expect(having(await rig.shown(admin), 'page')).toHaveLength(1);
});

test('a champion who is removed after 15 days and then erased leaves the season’s end, and “Your turn”', async () => {
  const { rig, ann, bob } = await startHalfPlayed();
  const admin = rig.admin();
  await winDaily(rig.behind(ann));
  rig.now += SECOND;
  await admin.press(await admin.admin('season'), 'startSeason');
  await rig.pass();
  const naming = async (text) =>
    (await rig.shown(admin, MINUTE)).filter((each) => textOf(each).includes(text));
  expect([(await naming('Ann')).length, (await naming(bob.user.id)).length]).toEqual([3, 2]);
  await rig.pass(15 * DAY);
  await rig.behind(admin).setRemoved(ann.user.id, true);
  for (const player of [bob, ann]) await rig.behind(player).forget();
  expect([await naming('Ann'), await naming(bob.user.id)]).toEqual([[], []]);
  expect(rig.db.serialize().includes(ann.user.id)).toBe(false);
});

test('a removed player is told in private, and their public board tells the channel nothing', async () => {
  const { rig, ann, bob } = await startDuellists();
  await lose(rig.behind(ann), await rig.behind(ann).joinDaily());
  await rig.as('9').setRemoved(ann.user.id, true);
  expect((await newsFor(rig, ann)).map(textOf)).toEqual([words.leaderboard.removedHere]);
  const board = await ann.run('play');
  await ann.run('leaderboard');
  const seen = [board, await winByLastTap(rig, ann, board), ...(await rig.shown(bob))].map(textOf).join();
  for (const sentence of [words.leaderboard.removedHere, words.outcome.excluded.removed])
    expect(seen).not.toContain(sentence);
});

test('in the bot’s own DM, Challenge a friend gives the code, and the sender hears how it went', async () => {
  const { rig, ann, bob } = await startDuellists();
  const alone = ann.at({ guildId: undefined, channelId: '7' });
  const post = await alone.press(await alone.giveUp(await alone.run('play', { deal: '5' })), 'dare');
  await alone.sees(said.sendCode);
  await winByLastTap(rig, bob, await enterByCode(bob, post));
  expect((await newsFor(rig, alone)).map(textOf)).toEqual([expect.stringContaining('Bob')]);
});

test('what release 4 had stored but not yet told is still told', async () => {
  const dump = readFileSync(new URL('../store/formats/4.sql', import.meta.url), 'utf8');
  const rig = await startRig({
    dump: `${dump} UPDATE voids SET untold = 1; DELETE FROM outbox; DELETE FROM homes; UPDATE players SET language = NULL;
      UPDATE challenges SET named = 1, friend = '2' WHERE id = '235zx6yi9mx6cn';
      INSERT INTO outbox (kind, place, subject, channel, due_at) VALUES ('result', '100', '235zx6yi9mx6cn', '101', 0);`,
  });
  const as = (id) => {
    const player = rig.player(`Player ${id}`);
    player.user.id = id;
    return player;
  };
  const [one, two] = [as('1'), as('2')];
  const verdict = said.beat({ one: 'Player 1', other: 'Player 2' });
  expect(having(await rig.shown(one), 'results').map(textOf)).toEqual([expect.stringContaining(verdict)]);
  expect((await newsFor(rig, two)).map(textOf)).toEqual([expect.stringContaining(verdict)]);
  expect((await newsFor(rig, one)).map(textOf)).toEqual([
    words.wins.voidedElsewhere({ title: words.common.titles.daily({ day: 22049 }) }),
  ]);
  expect([await newsFor(rig, one), await newsFor(rig, two)]).toEqual([[], []]);
});
