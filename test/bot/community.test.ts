// Set-up, the day's post, the roles and tournaments.
import { expect, test } from 'vitest';
import { PERMISSION } from '../../src/stand-in/stand-in.ts';
import { DAY, HOUR, MINUTE, SECOND } from '../../src/support/clock.ts';
import { labelsOf, namesOf, textOf } from '../support/player.ts';
import { lose, win, winDaily, winNew } from '../support/plays.ts';
import { startRig } from '../support/rig.ts';

const [HOME, PING, CHAMPION] = ['101', '501', '502'];
const EVERYTHING = { channel: { channel: HOME }, ping: { role: PING }, champion: { role: CHAMPION } };

/** It is noon on a Wednesday. */
async function startHome(options = {}, setUp = EVERYTHING) {
  const rig = await startRig(options);
  const admin = rig.admin();
  const server = rig.discord.server('100');
  if (setUp) await admin.admin('setup', setUp);
  await rig.pass();
  const posts = () => rig.discord.messages(admin.actor).filter(({ cause }) => !cause);
  /** What an admin is told beside the answer to their next command. */
  const told = async () => {
    const { id } = await admin.run('help');
    await rig.bot.idle();
    const last = rig.discord.messages(admin.actor).at(-1);
    return last.id === id ? '' : textOf(last);
  };
  return { rig, admin, server, posts, told };
}

test('until set-up is run, nothing is posted unasked', async () => {
  const { rig, admin } = await startHome({}, null);
  await winDaily(rig.as('1'));
  await rig.pass(5 * DAY);
  expect(rig.discord.requests.channelPost).toBe(0);
  expect(textOf(await admin.admin('setup'))).toMatch(/Home channel:\*\* off[\s\S]*1 player, 1 game/);
});

test.each([
  ['@everyone', (server) => server.id, 'everyone’s already'],
  ['a managed role', (server) => server.role('7', { managed: true }).id, 'belongs to a bot'],
  [
    'a role with permissions',
    (server) => server.role('7', { permissions: PERMISSION.manageRoles }).id,
    'carries permissions',
  ],
  ['a role above the bot', (server) => server.role('7', { position: 11 }).id, 'Drag mine above it'],
])('set-up refuses %s, and saves none of the rest', async (_what, roleIn, cause) => {
  const { rig, admin, server } = await startHome({}, null);
  for (const part of ['ping', 'champion']) {
    expect(
      textOf(await admin.admin('setup', { channel: { channel: HOME }, [part]: { role: roleIn(server) } })),
    ).toContain(cause);
  }
  expect(rig.behind(admin).home().channel).toBeNull();
});

test.each(['100', '300'])(
  'set-up checks its own permissions and the admin’s at once, in server %s',
  async (guildId) => {
    const rig = await startRig();
    const admin = rig.admin('Admin', { guildId, channelId: '8' });
    rig.discord.server(guildId).channel('9', { botPermissions: PERMISSION.viewChannel });
    expect(textOf(await admin.admin('setup', { channel: { channel: '9' } }))).toContain(
      'Allow me **Send Messages** there',
    );
    const lesser = admin.at({ permissions: PERMISSION.member | PERMISSION.manageServer });
    expect(textOf(await lesser.admin('setup', { ping: { role: PING } }))).toContain('needs the Manage Roles');
    expect(textOf(await admin.admin('setup', { ping: { role: PING }, champion: { role: PING } }))).toContain(
      'different one',
    );
    expect(textOf(await admin.at({ userInstall: true }).admin('setup', { quiet: true }))).toContain(
      'not a member',
    );
    expect(rig.behind(admin).home()).toEqual({ channel: null, ping: null, champion: null, quiet: false });
  },
);

test('each part can be turned off', async () => {
  const { rig, admin, posts } = await startHome({}, { ...EVERYTHING, quiet: true });
  const page = await admin.press(
    await admin.admin('setup'),
    ...['quiet', 'ping', 'champion', 'channel'].map((part) => `turnOff:${part}`),
  );
  expect(namesOf(page)).toEqual([]);
  await rig.pass(DAY);
  expect(posts()).toHaveLength(1);
});

test('in a quiet server, answers outside the home channel are private', async () => {
  const { rig } = await startHome({}, { channel: { channel: HOME }, quiet: true });
  const [home, away] = [rig.player(), rig.player('Away', { channelId: '102' })];
  expect((await home.run('play')).visibleTo).toBeUndefined();
  for (const command of ['play', 'leaderboard', 'stats'])
    expect((await away.run(command)).visibleTo).toBe(away.user.id);
  expect(textOf(await away.run('challenge'))).toContain(`keeps the game in <#${HOME}>`);
  expect(rig.db.prepare('SELECT * FROM challenges').all()).toEqual([]);
});

test('the day’s post has yesterday’s podium, pings once, and gives nothing of today’s deal away', async () => {
  const { rig, posts } = await startHome();
  await winDaily(rig.as('1'));
  await lose(rig.as('2'), await rig.as('2').joinDaily());
  await rig.pass(12 * HOUR);
  const [, post] = posts();
  expect(textOf(post)).toMatch(
    /Thursday’s Scorpion\n\*\*16 May[\s\S]*\*\*1 day\*\*\. Who will keep it alive\?\nYesterday · 2 played\n🥇 \*\*1\.\*\* Player 1 · 0:00\nToday/,
  );
  expect([post.pings, labelsOf(post)]).toEqual([
    [PING],
    ['Play', 'Standings', 'Review yesterday', '🔔 Ping me'],
  ]);

  const player = rig.player('Early');
  await player.win(await player.press(post, 'Play'));
  await rig.pass(MINUTE);
  const edited = rig.discord.message(post.id);
  expect(textOf(edited)).toMatch(/Safe for today[\s\S]*Today\n🥇 \*\*1\.\*\* Early/);
  expect([edited.pings, edited.attachments]).toEqual([[], []]);
  expect(JSON.stringify(edited)).not.toContain(rig.games().at(-1).deal);

  expect(textOf(await player.press(post, 'dailyReview'))).toContain('when the day is over');
  await rig.pass(HOUR);
  expect(textOf(await player.press(post, 'dailyReview'))).toContain('Player 1’s game · Daily 2030-05-15');
});

test('a crowd of finishers makes few edits, and the last of them is shown', async () => {
  const { rig, posts } = await startHome();
  for (let index = 0; index < 25; index++) {
    await lose(rig.as(`${index}`), await rig.as(`${index}`).joinDaily());
    await rig.pass(SECOND);
  }
  await rig.pass(MINUTE);
  expect(rig.discord.requests.channelEdit).toBeLessThanOrEqual(4);
  expect(textOf(posts()[0])).toContain('20 more finished');
});

test('after days down it posts today’s alone; after an idle week it is quiet until someone plays', async () => {
  const { rig, posts } = await startHome();
  await rig.pass(3 * DAY);
  expect(posts().map(({ embeds }) => /\d+ May/.exec(embeds[0].description)[0])).toEqual(['15 May', '18 May']);
  for (let day = 0; day < 7; day++) await rig.pass(DAY);
  expect(posts().at(-1).embeds[0].description).toContain('22 May');
  await rig.player().run('play');
  await rig.pass();
  expect(posts().at(-1).embeds[0].description).toContain('25 May');
});

test.each([
  ['a 500', { status: 500 }],
  ['a 500 for a post that was made', { status: 500, applied: true }],
  ['an outage', { status: 503, applied: true, times: 1000 }],
])('through %s there is exactly one post', async (_what, fault) => {
  const { rig, posts } = await startHome();
  rig.discord.failNext('channelPost', fault);
  await rig.pass(DAY);
  rig.discord.clearFaults();
  await rig.pass(HOUR);
  expect(posts()).toHaveLength(2);
});

test('a post that was made just before a crash is found, long after its nonce has lapsed', async () => {
  const { rig, posts } = await startHome();
  const sent = rig.discord.requests.channelPost;
  rig.db.exec("UPDATE outbox SET message = NULL, due_at = 0 WHERE kind = 'day'");
  await winDaily(rig.as('1'));
  await rig.pass(HOUR);
  expect(rig.discord.requests.channelPost).toBe(sent);
  expect(posts().map(textOf)).toEqual([expect.stringContaining('Player 1')]);
});

test.each([
  ['a deleted channel', (server) => server.deleteChannel('9'), 10003, 'was deleted'],
  [
    'a lost permission',
    (server) => server.channel('9', { botPermissions: PERMISSION.viewChannel }),
    50013,
    'Send Messages',
  ],
  ['a hidden channel', (server) => server.channel('9', { botPermissions: 0n }), 50001, 'View Channel'],
])(
  '%s stops no other server, is not tried again, and is explained once',
  async (_what, harm, code, cause) => {
    const { rig, server, told } = await startHome({ refusals: [code] }, { channel: { channel: '9' } });
    const other = rig.admin('Other', { guildId: '200', channelId: '202' });
    await other.admin('setup', { channel: { channel: '202' } });
    await rig.pass();
    harm(server);
    await rig.pass(DAY);
    const refused = rig.discord.refusals.length;
    await rig.pass(DAY);
    expect(rig.discord.refusals).toHaveLength(refused);
    expect(rig.discord.messages(other.actor).filter(({ cause }) => !cause)).toHaveLength(3);
    expect([await told(), await told()]).toEqual([expect.stringContaining(cause), '']);
  },
);

test('once the permission is back, Try again posts today’s', async () => {
  const { rig, admin, server, posts } = await startHome({ refusals: [50013] });
  server.channel(HOME, { botPermissions: PERMISSION.viewChannel });
  await rig.pass(DAY);
  server.channel(HOME, { botPermissions: undefined });
  await admin.press(await admin.admin('setup'), 'retrySetUp');
  await rig.pass();
  expect(posts()).toHaveLength(2);
  expect(textOf(await admin.admin('setup'))).not.toContain('⚠️');
});

test('a deleted post is left deleted and explained, and the next day’s comes', async () => {
  const { rig, posts, told } = await startHome({ refusals: [10008] });
  rig.discord.deleteMessage(posts()[0].id);
  for (const id of ['1', '2']) {
    await winDaily(rig.as(id));
    await rig.pass(MINUTE);
  }
  expect([posts(), rig.discord.refusals.length]).toEqual([[], 1]);
  expect(await told()).toContain('post was deleted');
  await rig.pass(DAY);
  expect(posts()).toHaveLength(1);
});

test('the ping role is joined and left by its button, and is withheld once it has powers', async () => {
  const { rig, server, posts, told } = await startHome();
  const player = rig.player();
  const holdersAfterTap = async () => {
    await player.press(posts()[0], 'remind');
    return server.holders(PING);
  };
  expect([await holdersAfterTap(), await holdersAfterTap()]).toEqual([[player.user.id], []]);
  server.role(PING, { permissions: PERMISSION.administrator });
  expect(await holdersAfterTap()).toEqual([]);
  expect(await told()).toContain('gained permissions');
});

test('Monday’s post names the week’s podium, and the champion role moves', async () => {
  const { rig, server, posts } = await startHome();
  await winNew(rig.as('1'), { difficulty: 'hard' });
  await winNew(rig.as('2'));
  await rig.pass(5 * DAY);
  expect(textOf(posts().at(-1))).toMatch(
    /Last week’s podium\n🥇 .*Player 1 · 4 points\n🥈 .*Player 2 · 1 point/,
  );
  expect(server.holders(CHAMPION)).toEqual(['1']);

  rig.now += DAY;
  await winNew(rig.as('2'));
  // The bot is down all through the next Monday.
  await rig.pass(7 * DAY);
  expect(textOf(posts().at(-1))).toMatch(/Tuesday[\s\S]*Last week’s podium\n🥇 .*Player 2/);
  expect(server.holders(CHAMPION)).toEqual(['2']);
  await rig.as('2').forget();
  await rig.pass();
  expect([server.holders(CHAMPION), rig.db.prepare('SELECT * FROM champions').all()]).toEqual([[], []]);
});

test.each([
  ['has left', (server) => server.leave('1'), 'has left the server'],
  ['has no role to get', (server) => server.deleteRole(CHAMPION), 'champion role was deleted'],
  ['is beyond the bot’s reach', (server) => server.role(CHAMPION, { position: 11 }), 'drag my role above it'],
])('when the champion %s, the post still comes and an admin is told', async (_what, harm, cause) => {
  const { rig, server, posts, told } = await startHome({ refusals: [10007] });
  await winNew(rig.as('1'));
  harm(server);
  await rig.pass(5 * DAY);
  const { roles } = rig.discord.requests;
  await rig.pass(DAY);
  expect([posts().length, rig.discord.requests.roles]).toEqual([3, roles]);
  expect(await told()).toContain(cause);
});

test('everyone who ties for first is champion, and the post holds them whatever their names', async () => {
  const { rig, server, posts } = await startHome();
  rig.now += 4 * DAY;
  await Promise.all(
    Array.from({ length: 12 }, (_, index) => winDaily(rig.as(`${index + 1}`, '100', '_'.repeat(32)))),
  );
  await rig.pass(DAY);
  expect([server.holders(CHAMPION).length, textOf(posts().at(-1))]).toEqual([
    12,
    expect.stringContaining('and 7 more'),
  ]);
});

test('Sunday’s daily, won at 00:02, scores in its own week and can take the title', async () => {
  const { rig, server, posts } = await startHome();
  await winNew(rig.as('1'));
  rig.now += 4 * DAY;
  const game = await rig.as('2').joinDaily();
  await rig.pass(12 * HOUR + 2 * MINUTE);
  expect(server.holders(CHAMPION)).toEqual(['1']);
  await win(rig.as('2'), game);
  await rig.pass(MINUTE);
  expect([server.holders(CHAMPION), textOf(posts().at(-1))]).toEqual([
    ['2'],
    expect.stringMatching(/podium\n🥇 .*Player 2/),
  ]);
});

test('a home channel that is moved and moved back keeps its one post', async () => {
  const { rig, admin, posts } = await startHome();
  for (const channel of ['9', HOME]) {
    await admin.admin('setup', { channel: { channel } });
    await rig.pass();
  }
  expect([posts().length, rig.discord.requests.channelPost]).toEqual([1, 2]);
});

test('a card that could not be edited for a while catches up at its next change', async () => {
  const { rig, admin, server } = await startHome({ refusals: [50001] }, null);
  const card = await admin.run('challenge', { deal: '5', closes: 'hour' });
  expect(textOf(card)).toContain('Its challenger chose the deal');
  await admin.press(card, 'accept');
  await rig.bot.idle();
  server.channel(HOME, { botPermissions: 0n });
  await rig.pass(MINUTE);
  server.channel(HOME, { botPermissions: undefined });
  await rig.pass(HOUR);
  expect(textOf(rig.discord.message(card.id))).toContain('Closed');
});

test('a tournament keeps its number and reviews until it closes, and then posts one podium', async () => {
  const { rig, admin, posts } = await startHome({}, null);
  const [winner, late] = [rig.player('Winner'), rig.player('Late')];
  const card = await admin.run('challenge', { closes: 'hour' });
  const won = await winner.win(await winner.press(card, 'accept'));
  const unfinished = await late.press(card, 'accept');
  const [{ deal }] = rig.games();
  for (const name of ['review', 'dare'])
    expect(textOf(await winner.press(won, name))).toContain('when it closes');
  expect(textOf(await winner.choose(await winner.run('history'), 'Tournament', 'replay'))).toContain(
    'when it closes',
  );
  await winner.press(won, 'share');
  await winner.press(card, 'standings');
  await rig.pass(HOUR - 1);
  const shown = rig.discord.messages(winner.actor).map(({ attachments, ...rest }) => rest);
  expect(JSON.stringify(shown)).not.toContain(deal);

  await rig.pass(1);
  expect(textOf(await late.win(unfinished))).toContain('not in its standings');
  await rig.pass(DAY);
  expect(posts().map(textOf)).toEqual([
    expect.stringMatching(`Deal #${deal}\n🥇 .*Winner · 0:00\n-# 2 played`),
  ]);
  expect(namesOf(rig.discord.message(card.id))).toEqual(['standings']);
  expect(textOf(await rig.player().press(card, 'accept'))).toContain('has closed');
  expect(textOf(await winner.press(won, 'review'))).toContain('Skill');
});

test('in a user install nothing is edited or posted, and Standings still serves', async () => {
  const rig = await startRig();
  const player = rig.player('Guest', { userInstall: true });
  const card = await player.run('challenge', { closes: 'hour' });
  await player.giveUp(await player.press(card, 'accept'));
  await rig.pass(2 * HOUR);
  expect(rig.discord.requests).toMatchObject({ channelPost: 0, channelEdit: 0 });
  expect(textOf(await player.press(card, 'standings'))).toMatch(/Deal #\d+\n.*Guest[\s\S]*has closed/);
});

test('where Discord forces answers to be private, the author of a challenge or a share is told', async () => {
  const rig = await startRig();
  const player = rig.player('Guest', {
    userInstall: true,
    permissions: PERMISSION.member & ~PERMISSION.useExternalApps,
  });
  await player.run('challenge');
  await player.press(await player.giveUp(await player.run('daily')), 'share');
  await rig.bot.idle();
  expect(
    rig.discord.messages(player.actor).filter((each) => textOf(each).includes('Only you can see that')),
  ).toHaveLength(2);
});
