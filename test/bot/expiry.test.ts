// An old post is left alone, whatever changes, until an erasure has to reach it.
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { DAY, HOUR, MINUTE } from '../../src/support/clock.ts';
import { textOf } from '../support/player.ts';
import { winNew } from '../support/plays.ts';
import { startRig } from '../support/rig.ts';

/** Ann is named in one post of each kind that erasure must reach. */
async function startPosts() {
  const rig = await startRig();
  const [ann, bob] = [rig.admin('Ann'), rig.player('Bob')];
  const duel = await ann.run('challenge', { deal: '5', friend: bob.user });
  const tournament = await ann.run('challenge', { closes: 'hour' });
  for (const post of [duel, tournament]) await ann.giveUp(await ann.press(post, 'accept'));
  const shared = await ann.press(await ann.run('play', { together: true, deal: '6' }), 'sharedMove');
  await winNew(rig.behind(ann));
  await ann.press(await ann.admin('season'), 'startSeason');
  await rig.pass(HOUR);
  const tracked = () =>
    rig.db.prepare('SELECT message FROM outbox ORDER BY id').pluck().all().map(rig.discord.message);
  const naming = (name) => tracked().filter((post) => textOf(post).includes(name)).length;
  const rename = async (name) => {
    await rig.as(ann.user.id, '100', name).refreshName();
    await rig.pass(MINUTE);
  };
  expect(naming('Ann')).toBe(6);
  return { rig, ann, bob, duel, shared, tracked, naming, rename };
}

test('posts follow a rename for two weeks, and then nothing but an erasure', async () => {
  const { rig, ann, bob, duel, tracked, naming, rename } = await startPosts();
  for (const name of ['Anna', 'Annette']) rig.player(name);
  await rig.pass(13 * DAY);
  await rename('Anna');
  expect(naming('Anna')).toBe(6);

  await rig.pass(365 * DAY);
  const edits = () => tracked().map((post) => post.edits);
  const before = edits();
  await rename('Annette');
  await rig.behind(ann).changeSetUp({ language: 'fr' });
  await rig.pass(MINUTE);
  await rig.behind(ann).changeSetUp({ language: null });
  await rig.pass(MINUTE);
  await bob.giveUp(await bob.press(rig.discord.message(duel.id), 'accept'));
  await rig.pass(MINUTE);
  expect(edits().slice(0, before.length)).toEqual(before);

  await rig.behind(ann).forget();
  await rig.pass(MINUTE);
  expect(naming('Ann')).toBe(0);
  await rig.pass(15 * DAY);
  expect(rig.db.prepare('SELECT kind FROM outbox WHERE expired_at IS NULL').all()).toEqual([]);
});

test('a clock that was far ahead expires nothing for good', async () => {
  const { rig, naming, rename } = await startPosts();
  rig.player('Anna');
  await rig.pass(30 * DAY);
  await rig.pass(-30 * DAY);
  await rename('Anna');
  expect(naming('Anna')).toBe(6);
});

test('an upgrade edits no old post', async () => {
  const posts = Array.from(
    { length: 50 },
    (_, day) =>
      `INSERT INTO outbox (kind, place, subject, channel, message) VALUES ('day', '100', ${21_000 + day}, '101', ${day + 5000});`,
  );
  const dump = readFileSync(new URL('../store/formats/2.sql', import.meta.url), 'utf8');
  const rig = await startRig({ dump: `${dump} DELETE FROM homes; DELETE FROM outbox; ${posts.join('')}` });
  const requests = { ...rig.discord.requests };
  await rig.pass();
  const unexpired = rig.db.prepare('SELECT * FROM outbox WHERE expired_at IS NULL').all();
  expect([rig.discord.requests, unexpired]).toEqual([requests, []]);
});
