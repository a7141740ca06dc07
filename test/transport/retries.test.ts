import { expect, onTestFinished, test, vi } from 'vitest';
import { Outage } from '../../src/discord/transport/outage.ts';
import { retry, wasNeverSent } from '../../src/discord/transport/retry.ts';
import { en } from '../../src/words/en/index.ts';
import { launch, picture, player, rows, startTransport } from './rig.ts';

const say =
  (content, more = {}) =>
  (responder) =>
    responder.post({ content, rows, ...more });
const show = (content) => (responder) => responder.update({ content, rows, picture });
const FAULTS = [500, 'close', 'reset', 'hang'].flatMap((status) =>
  [false, true].map((applied) => ({ status, applied })),
);

test.each(FAULTS)('a reply that meets %j is posted once', async (fault) => {
  const { discord, ask, contents, logs } = await startTransport();
  discord.failNext('callback', fault);
  await ask(say('Answer'));
  expect(discord.messages(player)).toMatchObject([{ visibleTo: undefined }]);
  expect([contents(), logs]).toEqual([['Answer'], []]);
});

test.each(FAULTS)('an update that meets %j shows the board, and no apology', async (fault) => {
  const { discord, ask, logs } = await startTransport();
  const { message } = await ask();
  discord.failNext('callback', fault);
  await ask(show('Moved'), { on: message });
  expect([discord.messages(player), logs]).toMatchObject([[{ content: 'Moved', attachments: [{}] }], []]);
});

test.each(['command', 'click'])(
  'a %s is answered when its answer hangs and the deferral is in doubt',
  async (kind) => {
    const { discord, ask, contents } = await startTransport({ deferralWaitMs: 1 });
    const on = kind === 'click' ? (await ask()).message : undefined;
    discord.failNext('callback', { status: 'hang' });
    discord.failNext('callback', { status: 500, applied: true });
    await ask(show('Moved'), { on });
    expect(contents()).toEqual(['Moved']);
  },
);

test.each([
  ['edit', { status: 'close' }, ['Late']],
  ['edit', { status: 502, times: 2 }, ['Late']],
  ['followUp', { status: 500, applied: true }, ['Hello', 'Late', en.transport.undelivered]],
  ['followUp', { status: 'reset', applied: true }, ['Hello', 'Late', en.transport.undelivered]],
])('a late %s that meets %j never posts twice', async (route, fault, expected) => {
  const { discord, ask, contents } = await startTransport();
  const { message } = await ask();
  discord.failNext(route, fault);
  const send = route === 'edit' ? show('Late') : say('Late');
  await ask((responder) => responder.acknowledge().then(() => send(responder)), { on: message });
  expect(contents()).toEqual(expected);
});

test('retries pause for longer each time, and only a failure to connect counts as never sent', async () => {
  const times = [];
  const refused = Object.assign(new Error('refused'), { code: 'ECONNREFUSED' });
  const connect = async () => {
    if (times.push(performance.now()) < 4) throw refused;
  };
  await retry(connect, Infinity, wasNeverSent);
  expect(times[3] - times[2]).toBeGreaterThan(190);
  expect(wasNeverSent(Object.assign(new Error('closed'), { code: 'UND_ERR_SOCKET' }))).toBe(false);
});

test('an outage takes a few requests an answer, and one line in the log', async () => {
  const { discord, bot, said } = await startTransport();
  discord.failNext('callback', { status: 503, times: Infinity });
  for (let count = 0; count < 3; count++) void discord.command(player, 'try');
  await discord.until(() => discord.requests.callback >= 3);
  await bot.idle();
  expect(said()).toEqual(['Requests to Discord are failing']);
  expect(discord.requests.callback).toBeLessThan(3 * 20);
});

test('an outage ends once, and not while it still flickers', () => {
  const lines = [];
  const write = (fields, message) => lines.push([message, fields.failures]);
  for (const calmMs of [0, Infinity]) {
    const outage = new Outage({ info: write, warn: write }, { began: 'down', ended: 'up' }, calmMs);
    for (const event of ['worked', 'failed', 'failed', 'worked', 'worked']) outage[event]({});
  }
  expect(lines).toEqual([
    ['down', undefined],
    ['up', 2],
    ['down', undefined],
  ]);
});

test.each([2000, -2000, 3_600_000])('a host clock that is %i ms fast defers nothing', async (offset) => {
  const { ask } = await startTransport({ clock: () => Date.now() - offset });
  const first = await ask();
  const second = await ask(show('Moved'), { on: first.message });
  expect([first, second].map(({ callback }) => callback)).toEqual([4, 7]);
});

test('a click that comes late is answered at once if it can be, and otherwise soon deferred', async () => {
  const { discord, ask, contents } = await startTransport();
  const late = { on: (await ask()).message, actor: { ...player, lagMs: 2500 } };
  expect((await ask(show('Quick'), late)).callback).toBe(7);

  const timeouts = vi.spyOn(globalThis, 'setTimeout');
  onTestFinished(() => timeouts.mockRestore());
  const slowly = (responder) => {
    const [, patienceMs] = timeouts.mock.lastCall;
    expect(patienceMs).toBeLessThan(3000 - late.actor.lagMs);
    return discord.until(() => discord.requests.callback === 3).then(() => show('Slow')(responder));
  };
  expect([(await ask(slowly, late)).callback, contents()]).toEqual([6, ['Slow']]);
});

test('an answer does not wait out a long rate limit, and the bot is unwell until one gets through', async () => {
  const { discord, bot, ask, logs } = await startTransport();
  discord.failNext('callback', { status: 429, retryAfterMs: 3_600_000 });
  void discord.command(player, 'try');
  await discord.until(() => discord.requests.callback === 1);
  await bot.idle();
  expect(logs).toMatchObject([{ level: 'warn', limit: expect.stringContaining('rate limiting') }]);
  expect([bot.isConnected(), discord.requests.callback]).toEqual([false, 1]);
  await ask();
  expect(bot.isConnected()).toBe(true);
});

test('a second copy on the same token is named once, and posts nothing of its own', async () => {
  const slower = await startTransport();
  const faster = launch(slower.discord);
  await faster.bot.ready;
  for (const count of [1, 2]) {
    const second = slower.discord.until(() => slower.discord.refusals.length === count);
    await slower.ask(async (responder) => {
      await slower.discord.until(() => slower.contents().length === count);
      await responder.post({ content: 'Twice' });
    });
    await second;
  }
  await slower.bot.idle();
  expect(slower.contents()).toEqual(['Hello', 'Hello']);
  expect(slower.said()).toEqual([expect.stringContaining('Another copy')]);
});
