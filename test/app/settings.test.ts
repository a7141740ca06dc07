import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { createLogger } from '../../src/app/log.ts';
import { loadSettings, playgroundSettings } from '../../src/app/settings.ts';
import { DEFAULT_RATES, UNLIMITED } from '../../src/play/core/limits.ts';
import { scratch } from '../support/scratch.ts';

const TOKEN = 'abc.DEF-123_x';
const TOKEN_SHAPED = [26, 6, 38].map((length) => 'x'.repeat(length)).join('.');
const LINE = `DISCORD_TOKEN=${TOKEN}`;

function load(contents, environment = {}, name = '.env') {
  const folder = scratch();
  writeFileSync(join(folder, name), contents);
  return loadSettings(environment, join(folder, '.env'));
}

test.each([
  ['CRLF', `# Settings\r\n${LINE}\r\n`],
  ['a byte-order mark', `\ufeff${LINE}`],
  ['UTF-16 from PowerShell', Buffer.from(`\ufeff${LINE}\r\n`, 'utf16le')],
  ['big-endian UTF-16', Buffer.from(`\ufeff${LINE}`, 'utf16le').swap16()],
  ['quotes and spaces', `  DISCORD_TOKEN = " ${TOKEN} "  # the bot`],
  ['curly quotes', `DISCORD_TOKEN=“${TOKEN}”`],
  ['Bot in front', `export DISCORD_TOKEN='Bot ${TOKEN}'`],
  ['lower case', `discord_token=${TOKEN}`],
  ['an invisible character', `${LINE}\u200b`],
  ['an empty line for it as well', `${LINE}\nDISCORD_TOKEN=`],
])('a .env with %s gives the token', (_what, contents) => {
  expect(load(contents).token).toBe(TOKEN);
});

test.each([
  [TOKEN, 'Line 1'],
  [`DISCORD_TOKEN=\n${TOKEN}`, 'Line 2'],
  [`$env:${LINE}`, 'NAME=value'],
  [`DISCORD_TOKEN=#${TOKEN}`, 'has a #'],
  [`BOT_TOKEN=${TOKEN}`, 'called DISCORD_TOKEN'],
  [`BOT_SECRET=${TOKEN}`, 'called DISCORD_TOKEN'],
  [`DISCORD_TOKEN=\nDISCORD_API_KEY=${TOKEN}`, 'called DISCORD_TOKEN'],
  [`PASSWORD=${TOKEN_SHAPED}`, 'called DISCORD_TOKEN'],
  [`${LINE} ${TOKEN}`, 'has a space'],
  [`DISCORD_TOKEN="${TOKEN}`, 'a character that no token has'],
  [`${LINE}\n${LINE}2`, 'second value'],
  [
    Buffer.concat([Buffer.from('DATABASE_PATH=x.db\n'), Buffer.from(LINE, 'utf16le')]),
    'Save it again as UTF-8',
  ],
  [Buffer.from(LINE, 'utf16le'), 'Save it again as UTF-8'],
])('a token that is there but unreadable is an error that does not quote it: %#', (contents, cause) => {
  expect(() => load(contents)).toThrow(cause);
  expect(() => load(contents)).not.toThrow(TOKEN);
});

test("Notepad's .env.txt is pointed out", () => {
  expect(() => load(LINE, {}, '.env.txt')).toThrow('Rename it');
});

test('.env.example as it comes has no token and changes no default', () => {
  expect(load(readFileSync('.env.example'))).toEqual({ ...load(''), token: undefined });
});

test('the environment wins over the file, unless it is empty', () => {
  expect(load(LINE, { DISCORD_TOKEN: '"other"\r' }).token).toBe('other');
  expect(load(LINE, { DISCORD_TOKEN: '' }).token).toBe(TOKEN);
});

test('rates can be turned off, or set one by one', () => {
  expect(load('RATE_LIMITS=OFF').rates).toEqual(UNLIMITED);
  expect(load('RATE_LIMITS=games=5, clicks=50').rates).toEqual({ ...DEFAULT_RATES, games: 5, clicks: 50 });
});

test.each([
  'RATE_LIMITS=fast',
  'RATE_LIMITS=clicks=0',
  'RATE_LIMITS=clicks=1.5',
  'DISCORD_API_URL=localhost:4000',
  'DISCORD_API_URL=http://127.0.0.1:4000/api/v10',
  'PLAYGROUND_PORT=70000',
  'DATABASE_PATH=./data/playground.db',
])('%s is refused by name', (line) => {
  expect(() => load(line)).toThrow(new RegExp(`^${line.split('=')[0]} `));
});

test('the token says where it came from', () => {
  expect(load(LINE).tokenSource).toBe('.env');
  expect(load(LINE, { DISCORD_TOKEN: 'other' }).tokenSource).toBe('the environment');
});

test.each([
  ['', 'UTC'],
  ['gmt', 'UTC'],
  ['Etc/UTC', 'UTC'],
  ['america/new york', 'America/New_York'],
  ['US/Pacific', 'America/Los_Angeles'],
  ['europe/kyiv', 'Europe/Kyiv'],
  ['Asia/Kolkata', 'Asia/Kolkata'],
  ['america/port-au-prince', 'America/Port-au-Prince'],
])('TIME_ZONE=%s is %s', (text, zone) => {
  expect(load(`TIME_ZONE=${text}`).timeZone).toBe(zone);
});

test.each([
  ['UTC-7', 'is an offset'],
  ['GMT + 1', 'is an offset'],
  ['+05:30', 'is an offset'],
  ['PST', 'is an abbreviation'],
  ['bst', 'is an abbreviation'],
  ['Mars/Olympus', 'such as America/Los_Angeles'],
  ['berlin', 'such as Europe/Berlin'],
])('TIME_ZONE=%s is refused with a cure', (text, cure) => {
  expect(() => load(`TIME_ZONE=${text}`)).toThrow(new RegExp(`^TIME_ZONE .*${cure}`));
});

const PROXY = 'http://proxy.example:3128/';

test.each(['HTTPS_PROXY', 'https_proxy'])('%s is noticed, so that the bot can say it is not used', (name) => {
  expect(load('', { [name]: PROXY }).proxyUrl).toBe(PROXY);
});

test('no credentials in an address reach the log', () => {
  const lines = [];
  const log = createLogger(TOKEN, 'info', { write: (line) => lines.push(JSON.parse(line)) });
  log.warn({ proxy: 'http://me:hunter@2@proxy.example/' }, 'Failed');
  expect(lines).toMatchObject([{ proxy: 'http://[credentials]@proxy.example/' }]);
});

test('the playground keeps the good settings beside a broken one', () => {
  const environment = { PLAYGROUND_PORT: '0', RATE_LIMITS: 'off', TIME_ZONE: 'PST', DISCORD_TOKEN: 'a b' };
  expect(playgroundSettings(environment, join(scratch(), '.env'))).toEqual({
    port: 0,
    rates: UNLIMITED,
    timeZone: 'UTC',
  });
});
