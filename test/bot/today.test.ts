// The home screen, and stars as a player meets them.
import { expect, test } from 'vitest';
import { PERMISSION } from '../../src/stand-in/stand-in.ts';
import { DAY, MINUTE } from '../../src/support/clock.ts';
import { lineOf, startHome } from '../support/home.ts';
import { controlsOf, labelsOf, textOf } from '../support/player.ts';
import { loseNew, rewind, start, win, winByLastTap, winDaily, winNew } from '../support/plays.ts';
import { playFive } from '../support/puzzles.ts';
import { startDealFive, startRig } from '../support/rig.ts';
import { words } from '../support/words.ts';

const { today: said, outcome } = words;
const { names, states } = said;
const stars = (count) => words.common.stars({ count });
const blue = (message) => controlsOf(message).flatMap(({ style, label }) => (style === 1 ? label : []));
const tiles = (message) => message.attachments[0].description.split('\n');
const gameOn = (board) => controlsOf(board)[0].custom_id.split(':')[2];

test('a day starts with five games to play, in private, and looking stores nothing', async () => {
  const rig = await startRig();
  const player = rig.player();
  const home = await player.run('today');
  expect([home.visibleTo, labelsOf(home), blue(home)]).toEqual([
    player.user.id,
    Object.values(names),
    [names.daily],
  ]);
  expect(tiles(home)).toEqual([
    `${names.daily} · ${said.upTo({ count: 12 })}`,
    `${names.puzzles} · ${states.open}`,
    `${names.easy} · ${said.upTo({ count: 3 })}`,
    `${names.medium} · ${said.upTo({ count: 6 })}`,
    `${names.hard} · ${said.upTo({ count: 12 })}`,
    `${words.leaderboard.periods.week} · ${words.results.points({ count: 0 })}`,
  ]);
  expect(rig.db.prepare('SELECT * FROM players').all()).toEqual([]);
});

test('it shows each game as it stands, and the week’s points and place, until the day turns', async () => {
  const rig = await startRig();
  const player = rig.player();
  const quick = rig.behind(player);
  await winDaily(rig.as('1'));
  await win(quick, await rewind(quick, await quick.joinDaily()));
  await playFive(quick, '11010');
  await loseNew(quick, { difficulty: 'easy' });
  await winNew(quick, { difficulty: 'easy' });
  await rewind(quick, await start(quick, { difficulty: 'hard' }), 3);

  const home = await player.run('today');
  const week = `${words.leaderboard.periods.week} · ${words.results.points({ count: 8 })} · ${said.rank({ rank: 2, of: 2 })}`;
  expect(tiles(home)).toEqual([
    `${names.daily} · ${stars(2)} · ${outcome.points({ count: 8 })}`,
    `${names.puzzles} · ${said.solved({ count: 3, of: 5 })}`,
    `${names.easy} · ${stars(0)} · ${states['given-up']}`,
    `${names.medium} · ${said.upTo({ count: 6 })}`,
    `${names.hard} · ${stars(1)} · ${states['under-way']}`,
    week,
  ]);
  expect(blue(home)).toEqual([`▸ ${names.hard}`]);
  expect((await player.at({ appPermissions: PERMISSION.member }).run('today')).content).toContain(
    `${names.daily} · ★★☆`,
  );

  rig.now += DAY;
  expect(labelsOf(await player.run('today'))).toEqual([
    names.daily,
    names.puzzles,
    names.easy,
    names.medium,
    `▸ ${names.hard}`,
  ]);
});

test('it promises no points for a daily that the player saw before erasing their data', async () => {
  const rig = await startRig();
  const player = rig.player();
  await rig.behind(player).joinDaily();
  await rig.behind(player).forget();
  expect(tiles(await player.run('today'))[0]).toBe(`${names.daily} · ${states.open}`);
});

test('a button resumes its game, and asks before another takes its place', async () => {
  const rig = await startRig();
  const player = rig.player();
  const board = await player.move(await player.press(await player.run('today'), 'dayDeal:medium'));
  expect(gameOn(await player.press(await player.run('today'), 'dayDeal:medium'))).toBe(gameOn(board));
  const question = await player.press(await player.run('today'), 'dayDeal:hard');
  expect(textOf(question)).toContain(words.stakes.turn.before({ level: names.medium }));
  expect(textOf(await player.press(question, 'replace'))).toContain(
    words.stakes.turn.after({ level: names.medium }),
  );
  expect(rig.games().map(({ difficulty, status }) => [difficulty, status])).toEqual([
    ['medium', 'given-up'],
    ['hard', 'open'],
  ]);
});

test('each win leads to the next of the day’s games, and the four make 33 points', async () => {
  const rig = await startRig();
  const player = rig.player('Ann');
  await rig.chores.dailies();
  let won = await winByLastTap(rig, player, await player.run('play', { private: true }));
  for (const next of ['medium', 'hard', 'daily']) {
    expect(blue(won)).toEqual([said.next[next]]);
    won = await winByLastTap(rig, player, await player.press(won, next === 'daily' ? next : 'nextDeal'));
    expect(won.visibleTo).toBe(player.user.id);
  }
  expect(blue(won)).toEqual([said.next.puzzles]);
  await playFive(rig.behind(player), '11111');

  const extra = await player.run('play', { difficulty: 'easy' });
  expect(textOf(extra)).toContain(outcome.noPoints({ level: names.easy }));
  won = await winByLastTap(rig, player, extra);
  expect(blue(won)).toEqual([words.board.buttons.newDeal]);
  expect((await player.press(won, 'today')).content).toContain(said.allPlayed);
  expect(textOf(await player.run('leaderboard', { by: 'points' }))).toContain(
    `Ann · ${words.results.points({ count: 33 })}`,
  );
});

test('in a DM it has stars and no points, and that daily can then be counted in a server', async () => {
  const rig = await startRig();
  const player = rig.player();
  const alone = player.at({ guildId: undefined });
  await winByLastTap({ ...rig, behind: () => rig.as(player.user.id, 'dm') }, alone, await alone.run('daily'));
  expect(tiles(await alone.run('today'))).toEqual([
    `${names.daily} · ${stars(3)} · ${states.won}`,
    ...Object.values(names)
      .slice(1)
      .map((name) => `${name} · ${states.open}`),
  ]);

  const home = await player.run('today');
  expect(home.content).toContain(said.dailyElsewhere({ button: names.daily }));
  await player.press(home, 'daily');
  expect(tiles(await player.run('today'))[0]).toContain(outcome.points({ count: 12 }));
});

test('a board shows the stars in reach, and says when one goes, without asking', async () => {
  const { player, board } = await startDealFive();
  const { starLost } = words.board;
  const pictures = new Set([board.attachments[0].data.toString('base64')]);
  const told = [];
  let now = board;
  for (const taps of [...Array(3).fill(['move:deal', 'undo']), ['hint']]) {
    now = await player.press(now, ...taps);
    const count = [3, 2, 1, 0].find((count) =>
      now.attachments[0].description.endsWith(words.picture.starsInReach({ count })),
    );
    told.push([count, /[★☆].*/.exec(now.content)?.[0]]);
    pictures.add(now.attachments[0].data.toString('base64'));
  }
  expect(told).toEqual([
    [2, `★★☆ ${starLost.rewind}`],
    [2, undefined],
    [1, `★☆☆ ${starLost.rewind}`],
    [0, `☆☆☆ ${starLost.hint}`],
  ]);
  expect(pictures.size).toBe(4);
  expect(textOf(await player.press(now, 'more', 'text'))).toContain(words.picture.starsInReach({ count: 0 }));
});

test('a win, its picture and its share carry its stars', async () => {
  const { rig, player, board } = await startDealFive();
  const won = await winByLastTap(rig, player, await player.press(board, 'move:deal', 'undo'));
  for (const message of [won, await player.press(won, 'share')]) {
    expect(message.content).toContain('★★☆');
    expect(message.attachments[0].description).toContain(stars(2));
  }
});

test('a late daily stays private whatever the option says, and the player is told', async () => {
  const rig = await startRig();
  const player = rig.player();
  await rig.as('1').joinDaily();
  rig.now += DAY;
  const board = await player.run('play', { deal: rig.games()[0].deal, private: false });
  expect(board).toMatchObject({
    visibleTo: player.user.id,
    content: expect.stringContaining(words.board.asides.dayOver),
  });
  await player.sees(words.refusals.ignored({ options: ['`private`'] }));
});

test('a recount that crowns another player only edits Monday’s post, and an edit notifies nobody', async () => {
  const { rig, posts } = await startHome();
  await winNew(rig.as('1'));
  await winDaily(rig.as('2'));
  // These are totals by some other rule, as an upgrade finds them.
  rig.db.exec("UPDATE scores SET score = 99 WHERE player = '1'");
  await rig.pass(5 * DAY);
  const before = posts().map(({ id }) => id);
  expect(lineOf(posts().at(-1), '👑')).toContain('<@1>');

  await rig.services.store.write(({ scores }) => scores.planRecount(null));
  await rig.chores.recounts();
  await rig.pass(MINUTE);
  expect(lineOf(posts().at(-1), '👑')).toContain('<@2>');
  expect(posts().map(({ id }) => id)).toEqual(before);
});

test('a day’s post waits for a recount, so that it pings the true champion', async () => {
  const { rig, posts } = await startHome();
  await winNew(rig.as('1'));
  await winDaily(rig.as('2'));
  rig.db.exec("UPDATE scores SET score = 99 WHERE player = '1'");
  await rig.services.store.write(({ scores }) => scores.planRecount(null));
  await rig.pass(5 * DAY);
  expect(posts()).toHaveLength(1);
  await rig.chores.recounts();
  await rig.pass(MINUTE);
  expect(
    posts()
      .at(-1)
      .pings.filter((id) => id.length === 1),
  ).toEqual(['2']);
});
