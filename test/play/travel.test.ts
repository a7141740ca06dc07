import { expect, test } from 'vitest';
import { nameInChallenge, rivalGame } from '../../src/play/challenge/rivals.ts';
import { contextFor } from '../../src/play/core/context.ts';
import { createPlay } from '../../src/play/index.ts';
import { HOUR, MINUTE, SECOND } from '../../src/support/clock.ts';
import { winningLine } from '../support/lines.ts';
import { lose, playLine, start, win, winNew } from '../support/plays.ts';
import { startServices } from '../support/services.ts';

const enter = async (player, { id }) => (await player.acceptChallenge(id, 'agreed')).game;
const namesIn = ({ standings }) => standings.rows.map(({ name }) => name);

/** The host posts in server 100, and the guest is in server 200. */
async function post(request = {}, place = '100') {
  const world = await startServices();
  const at = (player, name, place, channel = `${place}1`) =>
    Object.assign(createPlay(world.services).as({ player, name, place, channel, managesServer: true }), {
      world,
    });
  const [host, guest] = [at('1', 'Host', place), at('2', 'Guest', '200')];
  const { challenge } = await host.createChallenge({ deal: '5', ...request });
  return { world, at, host, guest, challenge };
}

async function takeNews(player) {
  const claim = await player.claimNews();
  if (claim) await player.noteTold(claim);
  return claim?.challenge;
}

test('a guest hears where their name will show, and nothing is stored until they agree', async () => {
  const { world, at, guest, challenge } = await post();
  for (const how of ['code', 'button']) {
    expect((await guest.acceptChallenge(challenge.id, how)).shown).toEqual({
      name: 'Guest',
      where: 'server',
    });
  }
  expect((await at('3', 'Local', '100').acceptChallenge(challenge.id, 'code')).shown.where).toBe('here');
  expect(world.db.prepare('SELECT id FROM players').pluck().all()).toEqual(['1']);

  await start(at('2', 'Nickname', '100'));
  expect((await guest.acceptChallenge(challenge.id, 'code')).shown.name).toBe('Nickname');
  await win(guest, await enter(guest, challenge));
  expect(namesIn(guest.challenge(challenge.id))).toEqual(['Nickname']);
});

test('both sides see one set of standings, and each ending sets the result beside the other’s', async () => {
  const { world, host, guest, challenge } = await post();
  const hosts = await playLine(host, await enter(host, challenge), winningLine('5').slice(0, 30));
  const [progress] = guest.challenge(challenge.id).progress;
  expect(progress.joined).toBeGreaterThan(20);

  const guests = await lose(guest, await enter(guest, challenge));
  expect(guests.outcome.rival).toEqual({ kind: 'playing', ...progress });
  const { outcome } = await playLine(host, hosts, winningLine('5').slice(30));
  expect(outcome).toMatchObject({
    rival: { kind: 'ahead', theirs: { name: 'Guest' } },
    placing: { rank: 1, of: 2 },
  });
  expect(guest.latestBoard(guests.id).outcome.rival).toMatchObject({
    kind: 'behind',
    theirs: { name: 'Host' },
  });
  for (const player of [host, guest]) {
    expect(namesIn(player.challenge(challenge.id))).toEqual(['Host', 'Guest']);
    expect(player.challenge(challenge.id).match.score).toMatchObject({ wins: 1, losses: 0 });
  }
  expect(world.games()).toHaveLength(2);
});

test('a guest does not become a member: a bare number enters none of that server’s other challenges', async () => {
  const { host, guest, challenge } = await post();
  await enter(guest, challenge);
  const other = (await host.createChallenge({ deal: '33' })).challenge;
  await winNew(guest, { deal: '33' });
  expect(host.challenge(other.id).standings.played).toBe(0);
});

test('a rival’s game opens across places once the viewer has finished too', async () => {
  const { world, host, guest, challenge } = await post();
  const context = contextFor(world.services, { player: '2', name: 'Guest', place: '200' });
  const stored = ({ id }) => world.services.store.games.get(id);
  const hosts = await win(host, await enter(host, challenge));
  const open = await enter(guest, challenge);
  expect(nameInChallenge(context, stored(hosts))).toBeUndefined();
  await lose(guest, open);
  expect(nameInChallenge(context, stored(hosts))).toBe('Host');
  expect(rivalGame(context, stored(open))).toMatchObject({ name: 'Host', game: { id: hosts.id } });
  expect(rivalGame(context, stored(hosts))).toMatchObject({ name: 'Guest', game: { id: open.id } });
});

test('a duel admits its two players alone, from anywhere', async () => {
  const { at, guest, challenge } = await post({ friend: '2' });
  await expect(enter(at('3', 'Other', '200'), challenge)).rejects.toThrow('not-your-challenge');
  expect((await enter(guest, challenge)).challenge).toBe(challenge.id);
  expect(guest.challenge(challenge.id).friend.person.name).toBe('Guest');
});

test('a tournament’s number stays sealed away from home, and its close holds there', async () => {
  const { world, at, guest, challenge } = await post({ deal: undefined, closes: 'hour' });
  const seen = [
    await guest.acceptChallenge(challenge.id, 'code'),
    await win(guest, await enter(guest, challenge)),
  ];
  expect(JSON.stringify(seen)).not.toContain(world.dealOf(seen[1]));
  world.now += HOUR;
  await expect(enter(at('3', 'Late', 'dm'), challenge)).rejects.toThrow('challenge-closed');
});

test('the home server’s removals and voids rule its guests, and another server’s do not', async () => {
  const { at, host, guest, challenge } = await post();
  const { id } = await win(guest, await enter(guest, challenge));
  const state = () => [namesIn(guest.challenge(challenge.id)), guest.latestBoard(id).outcome.excluded];
  await at('9', 'Admin', '200').setRemoved('2', true);
  expect(state()).toEqual([['Guest'], undefined]);
  await host.setRemoved('2', true);
  expect(state()).toEqual([[], 'removed']);
  await host.setRemoved('2', false);
  await host.setVoided(id, true);
  expect(state()).toEqual([[], 'voided']);
  expect(host.rankedWins('2', 0)).toMatchObject({ name: 'Guest', wins: [{ voided: true }] });
});

test('erasure takes a guest out of the standings and the news, and gives no second try', async () => {
  const { at, host, guest, challenge } = await post();
  await lose(guest, await enter(guest, challenge));
  await guest.forget();
  expect([host.challenge(challenge.id).standings.played, await takeNews(host)]).toEqual([0, undefined]);
  const again = at('2', 'Guest', 'dm');
  expect((await again.acceptChallenge(challenge.id, 'code')).handicap).toBe('erased');
  await win(again, await enter(again, challenge));
  expect([host.challenge(challenge.id).standings.played, await takeNews(host)]).toEqual([0, undefined]);
});

test('the sender hears once of finishes that came out of sight, and of no others', async () => {
  const { world, at, host, guest, challenge } = await post();
  const [local, early] = [at('3', 'Local', '100'), at('4', 'Early', 'dm')];
  await win(local, await enter(local, challenge));
  const open = await enter(guest, challenge);
  expect(await takeNews(host)).toBeUndefined();

  await lose(guest, open);
  world.now += SECOND;
  await winNew(early, { deal: '5' });
  await enter(early, challenge);
  expect((await takeNews(host)).finishers.map(({ name }) => name)).toEqual(['Early', 'Guest']);
  expect(await takeNews(host)).toBeUndefined();
});

test('each DM is an audience of its own', async () => {
  const { at, host, challenge } = await post({}, 'dm');
  expect((await at('2', 'Friend', 'dm').acceptChallenge(challenge.id, 'button')).kind).toBe('entered');
  expect((await at('3', 'Other', 'dm', '7').acceptChallenge(challenge.id, 'button')).shown.where).toBe('dm');

  const game = await winNew(host, { deal: '33' });
  const idIn = async (channel) =>
    (await at('1', 'Host', 'dm', channel).challengeFromGame(game.id)).challenge.id;
  const ids = [await idIn('7'), await idIn('7'), await idIn('8')];
  expect(ids.map((id) => id === ids[0])).toEqual([true, true, false]);
  expect(at('1', 'Host', 'dm', '9').latestBoard(game.id).challenge).toBeUndefined();
});

test('a rematch keeps the terms, and is offered to a rival who is elsewhere', async () => {
  const { world, host, guest, challenge } = await post({
    deal: undefined,
    friend: '2',
    difficulty: 'hard',
    closes: 'hour',
  });
  await lose(guest, await enter(guest, challenge));
  world.now += 10 * MINUTE;
  const next = (await guest.rematch(challenge.id, '2')).challenge;
  expect(next).toMatchObject({
    isDuel: true,
    title: { kind: 'duel' },
    grade: { difficulty: 'hard' },
    closesAt: world.now + HOUR,
  });
  expect(await takeNews(host)).toMatchObject({ kind: 'finishes' });
  expect(await takeNews(host)).toMatchObject({ kind: 'rematch', challenge: { id: next.id } });
});
