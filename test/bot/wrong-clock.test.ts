// A clock that is wrong for a while rewrites nothing.

import { expect, test } from 'vitest';
import { choresOf } from '../../src/app/chores.ts';
import { DAY, HOUR } from '../../src/support/clock.ts';
import { dayOf, startHome, WEDNESDAY } from '../support/home.ts';
import { win, winNew } from '../support/plays.ts';
import { startRig } from '../support/rig.ts';

test('two hours behind leaves a closed tournament’s close and finishers as they were', async () => {
  const rig = await startRig();
  const [early, late] = [rig.as('1'), rig.as('2')];
  const { id, closesAt } = (await early.createChallenge({ closes: 'hour' })).challenge;
  rig.now += HOUR / 2;
  await win(early, (await early.acceptChallenge(id, 'agreed')).game);
  const { game } = await late.acceptChallenge(id, 'agreed');
  await rig.pass(HOUR);
  await rig.pass(-2 * HOUR);
  await win(late, game);
  const closed = { isClosed: true, closesAt, standings: { finished: 1, own: { rank: 1 } } };
  expect(early.challenge(id)).toMatchObject(closed);
  await rig.pass(2 * HOUR);
  expect(early.challenge(id)).toMatchObject(closed);
});

test.each(['a jump', 'a start'])('a day behind at %s posts nothing, though someone plays', async (how) => {
  const { rig, posts } = await startHome();
  rig.now -= DAY;
  if (how === 'a start') await choresOf(rig.services, rig.bot.channels).posts();
  await winNew(rig.as('1'));
  await rig.pass();
  await rig.pass(DAY);
  expect(posts().map(dayOf)).toEqual([WEDNESDAY]);
  await rig.pass(DAY);
  expect(posts().map(dayOf)).toEqual([WEDNESDAY, WEDNESDAY + 1]);
});
