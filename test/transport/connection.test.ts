import { expect, test, vi } from 'vitest';
import { DEFINITIONS } from '../../commands/index.ts';
import { nextGap } from '../../src/discord/transport/login-gate.ts';
import { probe } from '../../src/discord/transport/probe.ts';
import { registerCommands } from '../../src/discord/transport/register.ts';
import { createRest } from '../../src/discord/transport/rest.ts';
import { APP } from '../../src/stand-in/model.ts';
import { DAY, HOUR, MINUTE } from '../../src/support/clock.ts';
import { definitions, launch, openDiscord, startTransport, TOKEN } from './rig.ts';

const QUIET = { info() {} };
const restOf = ({ apiUrl }) => createRest({ token: TOKEN, apiUrl });
const hears = (rig, text) => vi.waitFor(() => expect(rig.said().join()).toContain(text), { timeout: 50_000 });

test('an Entry Point command is kept, and is no reason to register again', async () => {
  const { discord } = await startTransport({ entryPoint: true });
  await launch(discord).bot.ready;
  expect([discord.commands.map(({ name }) => name), discord.registrations]).toEqual([['try', 'launch'], 1]);
});

test('a start outlasts passing faults, and says Ready only with its commands in place', async () => {
  const discord = await openDiscord();
  discord.failNext('gateway', { status: 'close' });
  discord.failNext('commands', { status: 503, times: 3 });
  const { bot, said, logs } = launch(discord);
  await bot.ready;
  expect(said().join('\n')).toMatch(/^.*trying again\nRegistered.*\n.*in place\nReady$/);
  expect(logs.at(-1).invite).toMatch(/permissions=275146443776$/);
});

test('a refused registration ends a start that has no commands, but not one that has older ones', async () => {
  const discord = await openDiscord();
  const start = () => {
    discord.failNext('register', { status: 400, code: 30034 });
    return launch(discord);
  };
  const first = start();
  await expect(first.bot.ready).rejects.toThrow('nobody can use the bot');
  expect(first.said()).toEqual([]);

  await launch(discord).bot.ready;
  discord.commands[0].description = 'Older';
  const later = start();
  await later.bot.ready;
  expect(later.said()).toEqual([expect.stringContaining('could not be updated'), 'Ready']);
});

test('a gateway outage is one line when it begins and one when it ends, and a stop is none', async () => {
  const rig = await startTransport();
  rig.discord.dropGateway(undefined, 4);
  await hears(rig, 'again');
  expect((await rig.ask()).failed).toBe(false);
  await rig.bot.stop();
  expect(rig.said()).toEqual([expect.stringContaining('was lost'), 'Connected to Discord again']);
});

test('the allowance is checked before a second login too', async () => {
  const rig = await startTransport({ logins: { remaining: 100, resetAfterMs: DAY } });
  rig.discord.dropGateway(4007);
  await hears(rig, 'logins are left');
  expect(rig.discord.identifies).toBe(1);
});

test('a session that Discord ends is replaced', async () => {
  const rig = await startTransport();
  rig.discord.failNext('gateway', { status: 500 });
  rig.discord.dropGateway(4007);
  await hears(rig, 'again');
  expect([(await rig.ask()).failed, rig.discord.identifies]).toEqual([false, 2]);
});

const HOURS_LONG = { status: 429, retryAfterMs: 2 * HOUR };

test.each(['gateway', 'commands'])('a long rate limit on %s at the start is logged once', async (route) => {
  const discord = await openDiscord();
  discord.failNext(route, HOURS_LONG);
  const rig = launch(discord);
  await hears(rig, 'rate limiting this bot or its address for another 12');
  expect(rig.logs).toMatchObject([{ level: 'warn', seconds: expect.closeTo(7200, -1) }]);
  expect(discord.requests[route]).toBe(1);
});

test('one at a later login is logged too, and the bot is not called connected', async () => {
  const rig = await startTransport();
  rig.discord.failNext('gateway', HOURS_LONG);
  rig.discord.dropGateway(4007);
  await hears(rig, 'rate limiting');
  expect([rig.bot.isConnected(), rig.discord.identifies]).toEqual([false, 1]);
});

test('a probe waits out a short rate limit, and names a long one', async () => {
  const discord = await openDiscord();
  const look = () => probe({ token: TOKEN, apiUrl: discord.apiUrl }, definitions);
  discord.failNext('gateway', { status: 429, retryAfterMs: 1 });
  expect((await look()).status).toBe('accepted');
  discord.failNext('gateway', HOURS_LONG);
  expect(await look()).toEqual({ status: 'limited', problem: expect.stringContaining('rate limiting') });
});

test('translated commands are registered once, and again when any translation changes', async () => {
  const discord = await openDiscord();
  const translated = ([command, option, choice]) => [
    {
      ...definitions[0],
      description_localizations: { de: command },
      options: [
        {
          type: 3,
          name: 'size',
          description: 'How big',
          description_localizations: { de: option },
          choices: [{ name: 'Small', name_localizations: { de: choice }, value: 's' }],
        },
      ],
    },
  ];
  const counts = [];
  for (const texts of ['abc', 'abc', 'Abc', 'ABc', 'ABC', 'ABC']) {
    await registerCommands(restOf(discord), APP.id, translated(texts), new AbortController().signal, QUIET);
    counts.push(discord.registrations);
  }
  expect(counts).toEqual([1, 1, 2, 3, 4, 4]);
});

test("the game's own commands are up to date as soon as they are registered", async () => {
  const discord = await openDiscord();
  await registerCommands(restOf(discord), APP.id, DEFINITIONS, new AbortController().signal, QUIET);
  expect((await probe({ token: TOKEN, apiUrl: discord.apiUrl }, DEFINITIONS)).commands).toBe('current');
});

test('sessions that keep failing take less than the allowance in a day, and a settled one starts afresh', () => {
  let logins = 0;
  let gap = nextGap(0, Infinity);
  for (let time = 0; time < DAY; time += gap, gap = nextGap(gap, gap)) logins++;
  expect(logins).toBeLessThan(1000);
  expect(nextGap(gap, 60 * MINUTE)).toBe(nextGap(0, Infinity));
});

test('a refused token is named by its source, at the start and later', async () => {
  const discord = await openDiscord();
  await expect(launch(discord, { token: 'old', tokenSource: '.env' }).bot.ready).rejects.toThrow(
    'token from .env.',
  );
  const { bot } = launch(discord, { tokenSource: 'the environment' });
  await bot.ready;
  discord.dropGateway(4004);
  await expect(bot.lost).rejects.toThrow('token from the environment.');
});

test('an unused proxy and a wrong clock are each said at the start', async () => {
  const discord = await openDiscord({ clock: () => Date.now() - 10 * MINUTE });
  const { bot, logs } = launch(discord, { proxyUrl: discord.apiUrl });
  await bot.ready;
  expect(logs.slice(0, 2)).toMatchObject([
    { msg: expect.stringContaining('HTTPS_PROXY') },
    { secondsAhead: expect.closeTo(600, -2) },
  ]);
});

test('a probe reports on everything, changes nothing and uses no login', async () => {
  const discord = await openDiscord({ entryPoint: true, clock: () => Date.now() + 10 * MINUTE });
  const look = (token = TOKEN) => probe({ token, apiUrl: discord.apiUrl }, definitions);
  expect(await look()).toMatchObject({
    status: 'accepted',
    commands: 'missing',
    logins: { remaining: 1000 },
    clockOffsetMs: expect.closeTo(-10 * MINUTE, -5),
  });
  expect([discord.identifies, discord.registrations]).toEqual([0, 0]);

  const { bot } = launch(discord);
  await bot.ready;
  await bot.stop();
  expect(await look()).toMatchObject({ commands: 'current', logins: { remaining: 999 } });
  discord.commands[0].description = 'Older';
  expect((await look()).commands).toBe('outdated');
  expect((await look('old')).status).toBe('refused');
  await discord.close();
  expect(await look()).toMatchObject({
    status: 'unreachable',
    problem: expect.stringContaining('Cannot reach'),
  });
});
