// Threads, and the refusals of Discord's that pass.

import { expect, test } from 'vitest';
import { PERMISSION } from '../../src/stand-in/stand-in.ts';
import { DAY, HOUR, MINUTE } from '../../src/support/clock.ts';
import { startHome } from '../support/home.ts';
import { namesOf } from '../support/player.ts';
import { startRig } from '../support/rig.ts';
import { plain, words } from '../support/words.ts';

const THREAD = '150';
const said = words.setUp;

async function startThread(botPermissions = undefined) {
  const rig = await startRig({ refusals: [50013, 50083, 160005] });
  const thread = rig.discord.server('100').channel(THREAD, { type: 11, botPermissions });
  const admin = rig.admin('Admin', { channelId: THREAD });
  const post = await admin.run('challenge', { closes: 'hour' });
  await rig.pass();
  const told = async (sentence) => {
    const outside = admin.at({ channelId: '101' });
    await outside.run('help');
    return outside.sees(plain(sentence));
  };
  return { rig, thread, admin, told, controls: () => namesOf(rig.discord.message(post.id)) };
}

test.each(['a command', 'a message'])(
  'an archived thread is named, and its post is edited once %s reopens it',
  async (how) => {
    const { rig, thread, admin, told, controls } = await startThread();
    thread.state = 'archived';
    await rig.pass(HOUR);
    expect(controls()).toContain('accept');
    await told(said.challengeTroubles.archived({ channel: `<#${THREAD}>` }));
    thread.state = 'open';
    if (how === 'a command') await admin.run('help');
    await rig.pass(how === 'a command' ? 0 : 10 * MINUTE);
    expect(controls()).not.toContain('accept');
  },
);

test('in a thread, the warning and the advice name the threads’ own permission', async () => {
  const { rig, admin, told } = await startThread(PERMISSION.invited & ~PERMISSION.sendInThreads);
  await admin.sees(plain(said.challenge.noPodium({ inThread: true })));
  const [{ id }] = rig.db.prepare('SELECT id FROM challenges').all();
  await rig.as('1').acceptChallenge(id, 'agreed');
  await rig.pass(HOUR);
  await told(said.challengeTroubles.podium({ channel: `<#${THREAD}>`, inThread: true }));
});

test('Send Messages is not asked for in a thread', async () => {
  const { rig, admin } = await startThread(PERMISSION.invited & ~PERMISSION.sendMessages);
  expect(rig.discord.messages(admin.actor).at(-1).content).toBe(words.challenge.yoursToPlay);
});

test.each([{ code: 40333 }, { html: true }])('a 403 from Cloudflare, %j, costs no post', async (fault) => {
  const { rig, posts, told } = await startHome();
  rig.discord.failNext('channelPost', { status: 403, times: 100, ...fault });
  await rig.pass(DAY);
  rig.discord.clearFaults();
  await rig.pass(MINUTE);
  expect([posts().length, await told()]).toEqual([2, '']);
});

test.each([true, false])(
  'with no Attach Files a player gets a board, if a refusal uses the interaction up: %s',
  async (refusalsUseUp) => {
    const rig = await startRig({ refusals: [50013, 40060] });
    Object.assign(rig.discord.server('100'), { refusalsUseUp });
    const player = rig.player('Player', { appPermissions: PERMISSION.invited & ~PERMISSION.attachFiles });
    expect(namesOf(await player.run('play', { deal: '5' }))).toContain('move');
    const refused = rig.discord.refusals.length;
    expect(namesOf(await player.run('resume'))).toContain('move');
    expect(rig.discord.refusals).toHaveLength(refused);
    expect(rig.logs.filter(({ level }) => level !== 'info')).toEqual([]);
  },
);

test('an edit keeps a picture that has not changed, and uploads one that has', async () => {
  const rig = await startRig();
  const post = (content, bytes) => ({
    content,
    picture: { file: () => ({ name: 'a.png', data: Buffer.from(bytes) }), altText: () => content },
  });
  const { value: id } = await rig.bot.channels.send('101', post('1', 'a'), 'nonce');
  const files = [rig.discord.message(id).attachments[0].id];
  for (const next of [post('2', 'a'), post('3', 'b')]) {
    await rig.bot.channels.edit('101', id, next);
    files.push(...rig.discord.message(id).attachments.map((file) => file.id));
  }
  expect(files.map((file) => file === files[0])).toEqual([true, true, false]);
});
