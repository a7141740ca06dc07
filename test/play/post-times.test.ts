import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { closeWhatIsDue } from '../../src/play/chores/closings.ts';
import { readDelivery } from '../../src/play/chores/deliveries.ts';
import { Calendar } from '../../src/support/calendar.ts';
import { DAY } from '../../src/support/clock.ts';
import { NOON, startServices } from '../support/services.ts';

test.each([
  ['Asia/Kathmandu', '2030-05-15', 23, '2030-05-15T17:15Z'],
  // Clocks skip from 02:00 to 03:00.
  ['America/Los_Angeles', '2030-03-10', 1, '2030-03-10T09:00Z'],
  ['America/Los_Angeles', '2030-03-10', 2, '2030-03-10T10:00Z'],
  ['America/Los_Angeles', '2030-03-10', 9, '2030-03-10T16:00Z'],
  // They show 01:00 twice.
  ['America/Los_Angeles', '2030-11-03', 1, '2030-11-03T08:00Z'],
  ['America/Los_Angeles', '2030-11-03', 9, '2030-11-03T17:00Z'],
  ['America/Havana', '2030-03-10', 0, '2030-03-10T05:00Z'],
])('in %s on %s, a post for hour %i comes at %s', (zone, date, hour, time) => {
  expect(new Calendar([{ day: 0, zone }]).hourOf(Date.parse(date) / DAY, hour)).toBe(Date.parse(time));
});

test('an upgraded server keeps its English and its midnight, and is still owed what it was', async () => {
  const dump = readFileSync(new URL('../store/formats/2.sql', import.meta.url), 'utf8');
  const world = await startServices({ dump });
  const admin = world.as('1', '200');
  expect([await admin.serverLanguage('fr'), admin.setUp().hour]).toEqual(['en', 0]);
  expect(await world.as('1', '300').serverLanguage('fr')).toBe('fr');

  const due = world.services.store.outbox.due(world.now, 10, []);
  const readings = await Promise.all(due.map((each) => readDelivery(world.services, each)));
  expect(
    Object.fromEntries(due.map(({ kind, message }, at) => [kind, [message, readings[at].turnsAt]])),
  ).toEqual({
    day: [null, expect.any(Number)],
    crown: [null, undefined],
    card: ['900', NOON + DAY],
  });
  world.now += DAY;
  await closeWhatIsDue(world.services);
  expect(world.services.store.outbox.due(world.now, 10, [])).toContainEqual(
    expect.objectContaining({ kind: 'podium', channel: '201' }),
  );
});
