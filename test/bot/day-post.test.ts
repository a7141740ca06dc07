import { PNG } from 'pngjs';
import { expect, test } from 'vitest';
import { DECK } from '../../src/engine/cards.ts';
import { dayPostOf } from '../../src/play/daily/day-post.ts';
import { cardText } from '../../src/render/card-text.ts';
import { DAY, HOUR, MINUTE, SECOND } from '../../src/support/clock.ts';
import { dayOf, EVERYTHING, HOME, PING, startHome, WEDNESDAY } from '../support/home.ts';
import { namesOf, textOf } from '../support/player.ts';
import { lose, winDaily } from '../support/plays.ts';
import { gate } from '../support/services.ts';
import { words } from '../support/words.ts';

const { post: said, poster } = words.daily;
/** The tests start at noon, and the next day's post comes when this day has closed. */
const UNTIL_NEXT_POST = 12 * HOUR + 30 * MINUTE;

const altOf = (post) => post.attachments[0].description;

test('the poster has yesterday’s best until someone wins today, and the post keeps its mention', async () => {
  const { rig, posts } = await startHome();
  const best = await winDaily(rig.as('1'));
  await lose(rig.as('2'), await rig.as('2').joinDaily());
  await rig.pass(UNTIL_NEXT_POST);
  const [, post] = posts();
  expect(post.content.split('\n')).toEqual([
    `${said.title({ day: WEDNESDAY + 1 })} <@&${PING}>`,
    said.streakAtRisk({ count: 1 }),
  ]);
  expect([post.pings, namesOf(post)]).toEqual([[PING], ['daily', 'five', 'dailyStandings', 'remind']]);

  await lose(rig.as('2'), await rig.as('2').joinDaily());
  await rig.pass(MINUTE);
  expect(altOf(posts()[1])).toContain(`${poster.yesterdaysBest} · Player 1 · `);

  const player = rig.player('Early');
  await player.win(await player.press(post, 'daily'));
  await rig.pass(MINUTE);
  const edited = posts()[1];
  expect(edited.content.split('\n')[1]).toBe(
    `-# ${said.streak({ count: 2 })} · ${said.played({ count: 2 })}`,
  );
  expect(altOf(edited)).toContain(`${poster.toBeat} · Early · `);
  expect(edited).toMatchObject({ pings: [PING], attachments: [{ filename: 'poster.png' }] });

  await rig.as('9').changeSetUp({ ping: null });
  await rig.pass(MINUTE);
  expect(namesOf(posts()[1])).toEqual(['daily', 'five', 'dailyStandings', 'dailyReview']);
  expect(rig.behind(player).dailyToReview(WEDNESDAY)).toBe(best.id);
  await rig.pass(DAY);
  expect(altOf(posts()[1])).toContain(`${poster.best} · Early · `);
});

test('after a quiet day it is still a poster, with no line that says nothing, and it rests until its close', async () => {
  const { rig, posts } = await startHome({}, { channel: { channel: HOME } });
  await rig.chores.dailies();
  await rig.pass(UNTIL_NEXT_POST);
  const [, post] = posts();
  expect(post.content).toBe(said.title({ day: WEDNESDAY + 1 }));
  expect(altOf(post)).toContain(words.common.grades.medium);
  expect(altOf(post)).toContain(poster.nobodyYet);

  const { channelEdit } = rig.discord.requests;
  for (let hour = 0; hour < 23; hour++) await rig.pass(HOUR);
  expect(rig.discord.requests.channelEdit).toBe(channelEdit);
  await rig.pass(HOUR);
  expect(altOf(posts()[1])).toContain(poster.nobodyWon);
});

test('it has card backs until the deal is found, and then only cards that Play shows', async () => {
  const { rig, posts } = await startHome();
  const cardsIn = (post) => DECK.filter((card) => altOf(post).includes(words.cards.name({ card })));
  const [before] = posts();
  expect(cardsIn(before)).toEqual([]);

  const { view } = (await rig.as('1').joinDaily()).table;
  await rig.pass(MINUTE);
  const [post] = posts();
  expect(cardsIn(post).sort()).toEqual(view.columns.map(({ up }) => up.at(-1)).sort());
  expect(post.attachments[0].data.equals(before.attachments[0].data)).toBe(false);

  // The picture is made from this notice alone, so it can show nothing that the notice lacks.
  const notice = await dayPostOf(rig.services, '100', WEDNESDAY);
  expect(notice.opening).toEqual(view);
  expect(JSON.stringify([notice, post.content, altOf(post)])).not.toContain(rig.games().at(-1).deal);
});

test('a busy post uploads its poster again only when someone else is the one to beat', async () => {
  const { rig, posts } = await startHome();
  const after = async (play) => {
    await play();
    await rig.pass(MINUTE);
    return { text: posts()[0].content, file: posts()[0].attachments[0].id };
  };
  const giveUp = (id) => async () => lose(rig.as(id), await rig.as(id).joinDaily());
  const seen = [];
  for (const play of [giveUp('1'), giveUp('2'), () => winDaily(rig.as('3')), giveUp('4')])
    seen.push(await after(play));
  const [first, second, won, later] = seen.map(({ file }) => file);
  expect(new Set(seen.map(({ text }) => text)).size).toBe(4);
  expect([second === first, won === second, later === won]).toEqual([true, false, true]);
});

test('the week’s first post names its champion once, and keeps the podium when today has a winner', async () => {
  const { rig, posts } = await startHome();
  await winDaily(rig.as('1'));
  await rig.pass(5 * DAY);
  await winDaily(rig.as('2'));
  await rig.pass(MINUTE);
  const monday = posts().at(-1);
  expect(monday.content.split('\n').slice(1)).toEqual([said.champions({ mentions: ['<@1>'] })]);
  expect(monday.pings).toContain('1');
  expect(altOf(monday)).toContain(`${poster.toBeat} · Player 2`);
  expect(altOf(monday)).toContain(`${words.leaderboard.periods['last-week']}\n1. Player 1`);
  // Discord shows no picture over 350 high, so a taller one would not fill a phone's 288.
  expect(PNG.sync.read(monday.attachments[0].data).height * (288 / 720)).toBeLessThanOrEqual(350);
});

test('where no file may be attached, the text has all that the poster says', async () => {
  const { rig, server, posts } = await startHome({ refusals: [400001] });
  await winDaily(rig.as('1'));
  await rig.chores.dailies();
  server.uploadsLimited = true;
  await rig.pass(UNTIL_NEXT_POST);
  const { view } = (await rig.as('2').joinDaily()).table;
  const { attachments, content } = posts()[1];
  expect(attachments).toHaveLength(0);
  expect(content).toContain(
    `${words.common.titles.daily({ day: WEDNESDAY + 1 })} · ${words.common.grades.medium}`,
  );
  expect(content).toContain(poster.opening({ cards: view.columns.map(({ up }) => cardText(up.at(-1))) }));
  expect(content).toContain(`${poster.yesterdaysBest} · **Player 1** · ★`);
});

test('Play says so while the day’s deal is still being found', async () => {
  const found = gate();
  const findDaily = (real) => (grade) => found.opened.then(() => real.findDeal(grade, 1));
  const { rig, admin, posts } = await startHome({ solver: (real) => ({ findDaily: findDaily(real) }) });
  const { id, content } = await admin.press(posts()[0], 'daily');
  found.open();
  await rig.bot.idle();
  expect([content, namesOf(rig.discord.message(id))]).toEqual([
    words.daily.coming,
    expect.arrayContaining(['move']),
  ]);
});

test('a crowd of finishers makes few edits, and the last of them is counted', async () => {
  const { rig, posts } = await startHome();
  for (let index = 0; index < 25; index++) {
    await lose(rig.as(`${index}`), await rig.as(`${index}`).joinDaily());
    await rig.pass(SECOND);
  }
  await rig.pass(MINUTE);
  expect(rig.discord.requests.channelEdit).toBeLessThanOrEqual(4);
  expect(textOf(posts()[0])).toContain(said.played({ count: 25 }));
});

test('moves in a daily have no post worded again, and a change that shows nowhere sends no edit', async () => {
  const { rig } = await startHome();
  const game = await rig.as('1').joinDaily();
  await rig.pass(MINUTE);
  const { channelEdit } = rig.discord.requests;
  await rig.as('1').move(game, 'deal');
  expect(rig.db.prepare('SELECT * FROM outbox WHERE changed').all()).toEqual([]);
  await rig.as('1', '100', 'Renamed').refreshName();
  await rig.pass(MINUTE);
  expect(rig.discord.requests.channelEdit).toBe(channelEdit);
});

test('after days down it posts today’s alone; after an idle week it is quiet until someone plays', async () => {
  const { rig, posts } = await startHome();
  await rig.pass(3 * DAY);
  expect(posts().map(dayOf)).toEqual([WEDNESDAY, WEDNESDAY + 3]);
  for (let day = 0; day < 7; day++) await rig.pass(DAY);
  expect(dayOf(posts().at(-1))).toBe(WEDNESDAY + 7);
  await rig.player().run('play');
  await rig.pass();
  expect(dayOf(posts().at(-1))).toBe(WEDNESDAY + 10);
});

test('the post comes at the chosen hour, and no change of it gives a day two', async () => {
  const { rig, admin, posts } = await startHome({ timeZone: 'Europe/Berlin' }, { ...EVERYTHING, hour: 15 });
  const countAfter = async (ms, hour = undefined) => {
    if (hour !== undefined) await admin.admin('setup', { hour });
    await rig.pass(ms);
    return posts().length;
  };
  // It is 14:00 there.
  expect([await countAfter(HOUR - 1), await countAfter(1)]).toEqual([0, 1]);
  expect([await countAfter(HOUR, 20), await countAfter(7 * HOUR)]).toEqual([1, 1]);
  expect([await countAfter(10 * HOUR), await countAfter(0, 8), await countAfter(14 * HOUR, 22)]).toEqual([
    1, 2, 2,
  ]);
  expect(posts().map(({ pings }) => pings)).toEqual([[PING], [PING]]);
});

test('a home channel that is moved and moved back keeps its one post', async () => {
  const { rig, admin, posts } = await startHome();
  for (const channel of ['9', HOME]) {
    await admin.admin('setup', { channel: { channel } });
    await rig.pass();
  }
  expect([posts().length, rig.discord.requests.channelPost]).toEqual([1, 2]);
});
