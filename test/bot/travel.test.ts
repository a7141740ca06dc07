import { expect, test } from 'vitest';
import { parseControl } from '../../src/discord/message/custom-id.ts';
import { badDealNote } from '../../src/discord/refusals.ts';
import { codeOf } from '../../src/play/challenge/code.ts';
import { HOUR, MINUTE, SECOND } from '../../src/support/clock.ts';
import { namesOf, textOf } from '../support/player.ts';
import { winByLastTap } from '../support/plays.ts';
import { startRig } from '../support/rig.ts';
import { plain, words } from '../support/words.ts';

const { challenge: said, outcome, results } = words;
const ELSEWHERE = { guildId: '200', channelId: '201' };
const DM = { guildId: undefined, channelId: '7', userInstall: true };

const lineOn = (post) => /`(\/scorpion play deal:.+)`/.exec(post.content)[1];
const codeOn = (post) => lineOn(post).split(':')[1];
const enter = async (player, post) =>
  player.press(await player.run('play', { deal: codeOn(post) }), 'acceptAnyway');
const NEWS = said.news({ title: words.common.titles.deal({ deal: '5' }) });

async function startApart(home = {}, away = ELSEWHERE) {
  const rig = await startRig();
  const seenBy = async (player) => {
    await rig.bot.idle();
    return rig.discord.messages(player.actor).map(textOf);
  };
  return { rig, seenBy, host: rig.player('Host', home), guest: rig.player('Guest', away) };
}

test('the code, its line and the whole post each ask first, in private, and start nothing', async () => {
  const { rig, host, guest } = await startApart();
  const post = await host.run('challenge', { deal: '5' });
  for (const deal of [
    codeOn(post).toLowerCase(),
    lineOn(post),
    post.content,
    post.content.replace(/[*`\n]/g, ' '),
  ]) {
    const question = await guest.run('play', { deal });
    expect(question.visibleTo).toBe(guest.user.id);
    expect(question.content).toContain(said.shownIn.server({ name: 'Guest' }));
  }
  expect(rig.games()).toEqual([]);
});

test('a guest’s game shows on the post, ends beside the challenger’s, and the sender hears once', async () => {
  const { rig, seenBy, host, guest } = await startApart();
  const board = await host.run('play', { deal: '5' });
  rig.now += 75 * SECOND;
  const post = await host.dare(await winByLastTap(rig, host, board));
  const guests = await enter(guest, post);
  await rig.pass(20 * SECOND);
  expect(textOf(rig.discord.message(post.id))).toContain(`Guest · ${results.guest} · ${results.playing}`);

  const won = await winByLastTap(rig, guest, guests);
  const ending = [outcome.rival.ahead({ name: 'Host' }), `${outcome.you} · ★★★ 0:20`, `Host · ★★★ 1:15`];
  expect(textOf(won)).toContain(plain(ending.join('\n')));
  await rig.pass(MINUTE);
  for (const list of [rig.discord.message(post.id), await guest.press(won, 'standings')]) {
    expect(textOf(list)).toMatch(
      `1. Guest · ${results.guest} · ${words.common.stars({ count: 3 })} · 0:20\n2. Host`,
    );
  }
  expect(await seenBy(rig.player('Bystander', ELSEWHERE))).toEqual([]);

  for (const command of ['help', 'help']) await host.run(command);
  const news = (await seenBy(host)).filter((text) => text.startsWith(NEWS));
  expect(news).toEqual([expect.stringMatching(/Guest.*0:20.*\n.*1:15/)]);
});

test('a guest hears of the challenger’s finish, and only an admin sees their id', async () => {
  const { rig, seenBy, host, guest } = await startApart();
  const post = await host.run('challenge', { deal: '5' });
  await winByLastTap(rig, guest, await enter(guest, post));
  await host.giveUp(await host.press(post, 'accept'));
  await guest.run('help');
  expect((await seenBy(guest)).filter((text) => text.startsWith(NEWS))).toHaveLength(1);
  const showsId = async (viewer) => textOf(await viewer.press(post, 'standings')).includes(guest.user.id);
  expect([await showsId(rig.admin()), await showsId(host)]).toEqual([true, false]);
});

test('a duel that is finished elsewhere pings the other player at home, and nobody there', async () => {
  const { rig, seenBy, host, guest } = await startApart();
  const post = await host.run('challenge', { deal: '5', friend: guest.user });
  const outsider = rig.player('Outsider', ELSEWHERE);
  expect(textOf(await outsider.run('play', { deal: codeOn(post) }))).toBe(
    words.refusals.because['not-your-challenge'],
  );
  await guest.giveUp(await enter(guest, post));
  await rig.pass(MINUTE);
  expect((await host.sees('🏁 **Guest**')).pings).toEqual([host.user.id]);
  expect(await seenBy(rig.player('Bystander', ELSEWHERE))).toEqual([]);
});

test('a post in a DM says nothing that goes stale, and hears of finishes in that DM alone', async () => {
  const { rig, seenBy, host, guest } = await startApart(DM, { ...DM, channelId: '8' });
  const post = await host.dare(await host.giveUp(await host.run('play', { deal: '5' })));
  expect(textOf(post)).not.toContain('1. Host');

  const partner = rig.player('Partner', DM);
  await partner.giveUp(await partner.press(post, 'accept'));
  await guest.giveUp(await enter(guest, post));
  await rig.pass(MINUTE);
  expect((await seenBy(host)).filter((text) => text.startsWith('🏁'))).toEqual([
    expect.stringContaining('Partner'),
  ]);
  expect(await seenBy(rig.player('Bystander', { ...DM, channelId: '8' }))).toEqual([]);

  await host.run('help');
  expect(textOf(await host.sees(NEWS))).toMatch(/^(?!.*Partner).*Guest/s);
});

test('a tournament’s code gives its number to nobody until it closes', async () => {
  const { rig, seenBy, host, guest } = await startApart();
  const post = await host.run('challenge', { closes: 'hour' });
  const board = await enter(guest, post);
  const deal = guest.dealOn(board);
  await guest.press(await guest.giveUp(board), 'standings');
  await guest.run('challenge', { deal: codeOn(post) });
  await guest.run('play', { deal: codeOn(post), together: true });
  expect([...(await seenBy(host)), ...(await seenBy(guest))].join()).not.toContain(deal);

  await rig.pass(HOUR);
  expect(textOf(await guest.run('challenge', { deal: post.content }))).toContain(deal);
});

test('a damaged or unknown code says which it is', async () => {
  const { rig, guest } = await startApart();
  const code = codeOf('235zx6yi9mx6cn');
  expect(textOf(await guest.run('play', { deal: code }))).toBe(said.unknownCode);
  expect(textOf(await guest.run('play', { deal: code.slice(0, -2) }))).toBe(
    words.problems.causes['cut-code'],
  );
  await guest.run('play', { deal: `${code} · Deal #5` });
  expect(rig.games()).toMatchObject([{ deal: '5' }]);
});

test('a code beside a number enters its challenge, unless it is cut or the number is another deal’s', async () => {
  const { rig, host, guest } = await startApart();
  const post = await host.run('challenge', { deal: '56' });
  const answer = async (deal) => textOf(await guest.run('play', { deal }));
  expect(await answer(`Deal #56 ${codeOn(post)}`)).toContain(said.shownIn.server({ name: 'Guest' }));
  expect(await answer(post.content.slice(0, -5))).toBe(words.problems.causes['cut-code']);
  expect(await answer(`Deal #5 ${codeOn(post)}`)).toBe(
    badDealNote(words, { code: 'several', deals: ['5', '56'] }).content,
  );
  expect(rig.games()).toEqual([]);
});

test('a share’s button starts a game of one’s own on its deal', async () => {
  const { rig, host } = await startApart();
  const share = await host.press(
    await winByLastTap(rig, host, await host.run('play', { deal: '5' })),
    'share',
  );
  const friend = rig.player('Friend');
  expect(namesOf(await friend.press(share, 'playDeal'))).toContain('move');
  expect(rig.games()[1]).toMatchObject({ player: friend.user.id, deal: '5' });
  expect(parseControl('v1:playDeal:5', [])).toEqual({ name: 'playDeal', fields: { deal: '5' } });
});
