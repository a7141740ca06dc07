// Announcements, private news and an admin's troubles follow an answer, and are true when they do.

import { expect, test } from 'vitest';
import { HOUR } from '../../src/support/clock.ts';
import { ELSEWHERE, GROUP_DM, giveUpIn, having, newsFor, startDuellists, winIn } from '../support/duels.ts';
import { textOf } from '../support/player.ts';
import { startRig } from '../support/rig.ts';
import { plain, words } from '../support/words.ts';

test('a timed duel that closes with no verdict is not called a tournament', async () => {
  const rig = await startRig();
  const [host, guest] = [rig.as('9'), rig.player('Guest', ELSEWHERE)];
  const { challenge } = await host.createChallenge({ closes: 'hour', friend: guest.user.id });
  await rig.behind(guest).acceptChallenge(challenge.id, 'agreed');
  await host.forget();
  await rig.pass(HOUR);
  const news = (await newsFor(rig, guest)).map(textOf).join('\n');
  expect(news).toContain(plain(words.challenge.resultGone));
  expect(news).not.toContain(plain(words.challenge.hasClosed));
});

test('a command that is refused still brings the result that waits in a DM', async () => {
  const { rig, ann, bob } = await startDuellists(GROUP_DM);
  const post = await ann.run('challenge', { deal: '5', friend: bob.user });
  await giveUpIn(ann, post);
  await rig.bot.idle();
  rig.discord.failNext('followUp', { status: 500 });
  await winIn(rig, bob, post);
  expect(having(await rig.shown(ann), 'results')).toEqual([]);
  const refusal = await ann.run('challenge', { friend: ann.user });
  expect(textOf(refusal)).toContain(plain(words.refusals.because['challenge-self']));
  expect(having(await rig.shown(ann), 'results')).toHaveLength(1);
});

test('an admin whose note of a trouble fails is shown no fault, and hears of it once at their next command', async () => {
  const rig = await startRig();
  const admin = rig.admin('Admin');
  await rig.behind(admin).reportPingTrouble('no-permission');
  const heard = async () => (await newsFor(rig, admin)).map(textOf);
  rig.discord.failNext('followUp', { status: 500 });
  expect(await heard()).toEqual([]);
  expect(await heard()).toEqual([expect.stringContaining(plain(words.setUp.forAdmins))]);
  expect(await heard()).toEqual([]);
});
