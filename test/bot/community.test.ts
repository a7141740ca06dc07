// Set-up, the roles and tournaments.
import { expect, test } from 'vitest';
import { readDelivery } from '../../src/play/chores/deliveries.ts';
import { PERMISSION } from '../../src/stand-in/stand-in.ts';
import { DAY, HOUR, MINUTE } from '../../src/support/clock.ts';
import { CHAMPION, dayOf, HOME, PING, startHome, WEDNESDAY } from '../support/home.ts';
import { namesOf, textOf } from '../support/player.ts';
import { winDaily, winNew } from '../support/plays.ts';
import { startRig } from '../support/rig.ts';
import { NOON } from '../support/services.ts';
import { words } from '../support/words.ts';

const said = words.setUp;
const champion = (id) => words.daily.post.champions({ mentions: [`<@${id}>`] });
const NOTHING = { channel: null, ping: null, champion: null, quiet: false, hour: 0, language: null };

test('until set-up is run, nothing is posted unasked', async () => {
  const { rig, admin } = await startHome({}, null);
  await winDaily(rig.as('1'));
  await rig.pass(5 * DAY);
  expect(rig.discord.requests.channelPost).toBe(0);
  const page = textOf(await admin.admin('setup'));
  expect(page).toContain(said.parts.channel({ value: said.off }));
  expect(page).toContain(said.activity({ players: 1, games: 1 }));
});

test.each([
  ['everyone', (server) => server.id],
  ['managed', (server) => server.role('7', { managed: true }).id],
  ['powers', (server) => server.role('7', { permissions: PERMISSION.manageRoles }).id],
  ['too-high', (server) => server.role('7', { position: 11 }).id],
])('set-up refuses a role with the fault %s, and saves none of the rest', async (fault, roleIn) => {
  const { rig, admin, server } = await startHome({}, null);
  for (const part of ['ping', 'champion']) {
    const page = await admin.admin('setup', { channel: { channel: HOME }, [part]: { role: roleIn(server) } });
    const role = fault === 'everyone' ? '@everyone' : '<@&7>';
    expect(textOf(page)).toContain(said.roleFaults[fault]({ part, role }));
  }
  expect(rig.behind(admin).setUp()).toEqual(NOTHING);
});

test.each(['100', '300'])(
  'set-up checks its own permissions and the admin’s at once, in server %s',
  async (guildId) => {
    const rig = await startRig();
    const admin = rig.admin('Admin', { guildId, channelId: '8' });
    const answer = async (who, options) => textOf(await who.admin('setup', options));
    rig.discord.server(guildId).channel('9', { botPermissions: PERMISSION.viewChannel });
    expect(await answer(admin, { channel: { channel: '9' } })).toContain(
      said.cannotPost({ channel: '<#9>', missing: ['send'] }),
    );
    const lesser = admin.at({ permissions: PERMISSION.member | PERMISSION.manageServer });
    expect(await answer(lesser, { ping: { role: PING } })).toBe(words.refusals.because['not-role-manager']);
    expect(await answer(admin, { ping: { role: PING }, champion: { role: PING } })).toBe(
      words.refusals.because['same-role'],
    );
    expect(await answer(admin.at({ userInstall: true }), { quiet: true })).toContain(said.notAMember);
    expect(rig.behind(admin).setUp()).toEqual(NOTHING);
  },
);

test('an install without the bot scope is refused a home channel, and may still choose its language', async () => {
  const { rig, admin, server } = await startHome({ refusals: [10004] }, null);
  server.installWithoutBot();
  expect(textOf(await admin.admin('setup', { channel: { channel: HOME } }))).toContain(said.notAMember);
  await admin.admin('setup', { language: 'en' });
  expect(rig.behind(admin).setUp()).toEqual({ ...NOTHING, language: 'en' });
});

test('posts follow the chosen language, or else the server’s locale, and are worded again when it changes', async () => {
  const { rig, admin } = await startHome({ polyglot: true });
  const behind = rig.behind(admin);
  await rig.pass(MINUTE);
  const read = async () => {
    const [post] = rig.db.prepare("SELECT * FROM outbox WHERE kind = 'day'").all();
    const found = [(await readDelivery(rig.services, post)).language, post.changed];
    await rig.pass(MINUTE);
    return found;
  };
  expect([await behind.serverLanguage('fr'), await read()]).toEqual(['fr', ['fr', 1]]);
  rig.discord.server('100').locale = 'fr';
  const page = await admin.admin('setup', { language: 'en' });
  expect(textOf(page)).toContain(said.parts.language({ value: words.language.name }));
  expect([await behind.serverLanguage('fr'), await read()]).toEqual(['en', ['en', 1]]);
  await admin.admin('setup', { language: 'server' });
  expect(await read()).toEqual(['fr', 1]);
});

test('in a quiet server, answers outside the home channel are private', async () => {
  const { rig } = await startHome({}, { channel: { channel: HOME }, quiet: true });
  const [home, away] = [rig.player(), rig.player('Away', { channelId: '102' })];
  expect((await home.run('play')).visibleTo).toBeUndefined();
  for (const command of ['play', 'leaderboard', 'stats'])
    expect((await away.run(command)).visibleTo).toBe(away.user.id);
  expect(textOf(await away.run('challenge'))).toBe(words.challenge.postInHome({ channel: `<#${HOME}>` }));
  expect(rig.db.prepare('SELECT * FROM challenges').all()).toEqual([]);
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
  expect(await told()).toContain(said.roleTroubles['unsafe-role']({ part: 'ping' }));
});

test('Monday’s post names the week’s podium, and the champion role moves', async () => {
  const { rig, server, posts } = await startHome();
  await winNew(rig.as('1'), { difficulty: 'hard' });
  await winNew(rig.as('2'));
  await rig.pass(5 * DAY);
  expect(posts().at(-1).content.split('\n')).toContain(champion(1));
  expect(textOf(posts().at(-1))).toMatch(/1\. Player 1.*\n2\. Player 2/);
  expect(posts().at(-1).pings).toEqual([PING, '1']);
  expect(server.holders(CHAMPION)).toEqual(['1']);

  rig.now += DAY;
  await winNew(rig.as('2'));
  // The bot is down all through the next Monday.
  await rig.pass(7 * DAY);
  expect(dayOf(posts().at(-1))).toBe(WEDNESDAY + 13);
  expect(textOf(posts().at(-1))).toContain(champion(2));
  expect(server.holders(CHAMPION)).toEqual(['2']);
  await rig.as('2').forget();
  await rig.pass();
  expect([server.holders(CHAMPION), rig.db.prepare('SELECT * FROM champions').all()]).toEqual([[], []]);
});

test('a void corrects the week’s podium along with the role', async () => {
  const { rig, server, posts } = await startHome();
  const { id } = await winNew(rig.as('1'), { difficulty: 'hard' });
  await winNew(rig.as('2'));
  await rig.pass(5 * DAY);
  await rig.pass(DAY);
  await rig.as('9').setVoided(id, true);
  await rig.pass(MINUTE);
  expect(server.holders(CHAMPION)).toEqual(['2']);
  expect(textOf(posts().at(-2))).toContain(champion(2));
});

test('a champion who has lost the role gets it again with the next title', async () => {
  const { rig, server } = await startHome();
  await winNew(rig.as('1'));
  await rig.pass(5 * DAY);
  await rig.bot.channels.setRole('100', '1', CHAMPION, false);
  await winNew(rig.as('1'));
  await rig.pass(7 * DAY);
  expect(server.holders(CHAMPION)).toEqual(['1']);
});

test.each([
  ['no-member', (server) => server.leave('1')],
  ['no-role', (server) => server.deleteRole(CHAMPION)],
  ['refused', (server) => server.role(CHAMPION, { position: 11 })],
])('when the champion role meets %s, the post still comes and an admin is told', async (trouble, harm) => {
  const { rig, server, posts, told } = await startHome({ refusals: [10007] });
  await winNew(rig.as('1'));
  harm(server);
  await rig.pass(5 * DAY);
  const { roles } = rig.discord.requests;
  await winNew(rig.as('2'));
  await rig.pass(DAY);
  expect([posts().length, rig.discord.requests.roles]).toEqual([3, roles]);
  expect(await told()).toContain(said.roleTroubles[trouble]({ part: 'champion' }));
});

test('everyone who ties for first is champion, and the post holds them whatever their names', async () => {
  const { rig, server, posts } = await startHome();
  rig.now += 4 * DAY;
  await Promise.all(
    Array.from({ length: 12 }, (_, index) => winDaily(rig.as(`${index + 1}`, '100', '_'.repeat(32)))),
  );
  await rig.pass(DAY);
  expect(server.holders(CHAMPION)).toHaveLength(12);
  expect(textOf(posts().at(-1))).toContain(words.daily.post.manyChampions({ count: 12 }));
  expect(posts().at(-1).pings).toEqual([PING]);
});

test('a tournament keeps its number and reviews until it closes, and then posts one podium', async () => {
  const { rig, admin, posts } = await startHome({}, null);
  const [winner, late] = [rig.player('Winner'), rig.player('Late')];
  const card = await admin.run('challenge', { closes: 'hour' });
  const won = await winner.win(await winner.press(card, 'accept'));
  const unfinished = await late.press(card, 'accept');
  // A short game is quick to review.
  const quitter = rig.player('Quitter');
  const lost = await quitter.giveUp(await quitter.move(await quitter.press(card, 'accept')));
  const [{ deal }] = rig.games();
  const sealed = words.refusals.because['tournament-sealed']({ when: `<t:${(NOON + HOUR) / 1000}:f>` });
  expect([textOf(await winner.press(won, 'review')), namesOf(won).includes('dare')]).toEqual([sealed, false]);
  const past = await winner.choose(await winner.run('history'), words.common.titles.tournament);
  expect(textOf(await winner.press(past, 'replay'))).toBe(sealed);
  await winner.press(won, 'share');
  await winner.press(card, 'standings');
  await rig.pass(HOUR - 1);
  const shown = rig.discord.messages(winner.actor).map(({ attachments, ...rest }) => rest);
  expect(JSON.stringify(shown)).not.toContain(deal);

  await rig.pass(1);
  expect(textOf(await late.win(unfinished))).toContain(words.board.asides.tournamentClosed);
  await rig.pass(DAY);
  expect(posts().map(textOf)).toEqual([
    expect.stringMatching(`${deal}.*\n.*\n1. Winner · ${words.common.stars({ count: 3 })} · 0:00`),
  ]);
  expect(textOf(posts()[0])).toContain(words.challenge.played({ count: 3 }));
  expect(namesOf(rig.discord.message(card.id))).toEqual(['standings']);
  expect(textOf(await rig.player().press(card, 'accept'))).toBe(words.refusals.because['challenge-closed']);
  await quitter.press(lost, 'review');
  await quitter.sees(words.review.heading);
});

test('in a user install nothing is edited or posted, and Standings still serves', async () => {
  const rig = await startRig();
  const player = rig.player('Guest', { userInstall: true });
  const card = await player.run('challenge', { closes: 'hour' });
  await player.sees(said.challenge.hiddenTournament);
  await player.giveUp(await player.press(card, 'accept'));
  await rig.pass(2 * HOUR);
  expect(rig.discord.requests).toMatchObject({ channelPost: 0, channelEdit: 0 });
  const standings = textOf(await player.press(card, 'standings'));
  for (const part of [rig.games()[0].deal, 'Guest', words.challenge.hasClosed])
    expect(standings).toContain(part);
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
  const texts = rig.discord.messages(player.actor).map(textOf);
  expect(texts.filter((text) => text.includes(words.transport.unseen))).toHaveLength(2);
});
