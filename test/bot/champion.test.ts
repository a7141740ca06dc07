// The week's champion is named once the week has closed, and the role follows every later ruling.
import { expect, test } from 'vitest';
import { DAY, HOUR, MINUTE } from '../../src/support/clock.ts';
import { CHAMPION, dayOf, HOME, startHome, WEDNESDAY } from '../support/home.ts';
import { win, winDaily, winNew } from '../support/plays.ts';

const MONDAY = WEDNESDAY + 5;
const holders = (server) => server.holders(CHAMPION);

test('Monday’s post and the role wait for a daily that is finished in the grace', async () => {
  const { rig, server, posts } = await startHome();
  const mondays = () => posts().filter((post) => dayOf(post) === MONDAY);
  for (const id of ['1', '2']) await winNew(rig.as(id), { difficulty: 'easy' });
  await rig.pass(4 * DAY + 12 * HOUR - MINUTE);
  const game = await rig.as('3').joinDaily();
  await rig.pass(MINUTE);
  await rig.pass(6 * MINUTE);
  expect([mondays(), holders(server)]).toEqual([[], []]);
  await win(rig.as('3'), game);
  await rig.pass(24 * MINUTE);
  expect([mondays().map(({ pings }) => pings.filter((id) => id.length === 1)), holders(server)]).toEqual([
    [['3']],
    ['3'],
  ]);
});

test.each([
  ['removed', (rig) => rig.as('9').setRemoved('1', true)],
  ['voided', (rig, game) => rig.as('9').setVoided(game.id, true)],
  ['erased', (rig) => rig.as('1').forget()],
])('a champion who is %s on the day that the role was set loses it at once', async (_how, rule) => {
  const { rig, admin, server } = await startHome({}, { channel: { channel: HOME } });
  const game = await winDaily(rig.as('1'));
  await winNew(rig.as('2'), { difficulty: 'easy' });
  await rig.pass(7 * DAY);
  await admin.admin('setup', { champion: { role: CHAMPION } });
  await rig.pass();
  expect(holders(server)).toEqual(['1']);
  await rule(rig, game);
  await rig.pass(MINUTE);
  expect(holders(server)).toEqual(['2']);
});

test('a new avatar adds no champion to a post that is two weeks old', async () => {
  const { rig, posts } = await startHome();
  await winDaily(rig.as('1'));
  for (let day = WEDNESDAY + 1; day <= MONDAY + 15; day++) {
    await rig.pass(DAY);
    await rig.as('2').joinDaily();
    await rig.pass(MINUTE);
  }
  const tuesdays = () => posts().find((post) => dayOf(post) === MONDAY + 1).content;
  const before = tuesdays();
  await rig.as('1', '100', 'Player 1', 'new-face').refreshName();
  await rig.pass(MINUTE);
  expect(tuesdays()).toBe(before);
  expect(before).not.toContain('<@1>');
});
