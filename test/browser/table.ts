// The real playground, and the ways to play on its page.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtemp, rm, writeFile } from 'node:fs/promises';
import { createRequire } from 'node:module';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { fileURLToPath, pathToFileURL } from 'node:url';
import type { Locator, Page } from 'playwright-core';
import { afterEach, beforeEach } from 'vitest';
import { PLAYGROUND_DATABASE } from '../../src/app/settings.ts';
import { cardLabel } from '../../src/engine/cards.ts';
import type { Move } from '../../src/engine/rules.ts';
import { openDatabase } from '../../src/store/database.ts';
import { createStore } from '../../src/store/store.ts';
import { DAY, HOUR } from '../../src/support/clock.ts';
import { en } from '../../src/words/en/index.ts';
import { openPage, send } from './chromium.ts';

const MAIN = fileURLToPath(new URL('../../src/main.ts', import.meta.url));
const TSX = pathToFileURL(createRequire(import.meta.url).resolve('tsx')).href;

let folder: string;
export let stop: () => Promise<unknown>;

beforeEach(async () => {
  folder = await mkdtemp(join(tmpdir(), 'scorpion-'));
});

afterEach(async () => {
  await stop();
  await rm(folder, { recursive: true });
});

/** Finding a fair deal can take minutes on a busy machine, so a test that plays the daily brings its own. */
export async function storeDailies(): Promise<void> {
  const db = openDatabase(join(folder, PLAYGROUND_DATABASE));
  const today = Math.floor(Date.now() / DAY);
  await createStore(db).write(({ dailies }) => {
    for (const [index, deal] of ['33', '37', '323932224'].entries())
      dailies.insert(today + index, { deal, difficulty: 'hard', verdict: 'winnable', fair: true });
  });
  db.close();
  // The day's post waits until 00:30, so a test that runs just after midnight starts with the clock an hour on.
  if (Date.now() % DAY < HOUR) await writeFile(join(folder, `${PLAYGROUND_DATABASE}.skipped`), String(HOUR));
}

/** Runs the real entry point, and returns the address that it prints. */
export function start(port = '0', limits = 'off'): Promise<string> {
  const bot = spawn(process.execPath, ['--import', TSX, MAIN, 'playground'], {
    cwd: folder,
    env: { ...process.env, PLAYGROUND_PORT: port, RATE_LIMITS: limits },
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  const exited = once(bot, 'exit');
  stop = () => {
    bot.kill();
    return exited;
  };
  return new Promise((resolve, reject) => {
    createInterface(bot.stdout).on('line', (line) => {
      const url = line.match(/http:\/\/127\.0\.0\.1:\d+$/)?.[0];
      if (url) resolve(url);
      else console.log(line);
    });
    exited.then(() => reject(new Error('The playground printed no address')));
  });
}

export const newest = (page: Page): Locator => page.getByRole('article').last();
export const board = (page: Page): Locator => page.getByRole('article').first();
export const button = (page: Page, name: string | RegExp): Locator => page.getByRole('button', { name });

export async function dealFive(viewport?: { width: number; height: number }, limits?: string): Promise<Page> {
  const page = await openPage(await start('0', limits), viewport);
  await send(page, '/scorpion play deal:5');
  await board(page).getByText('Deal #5').waitFor();
  return page;
}

/** Does something, and waits for the board that the bot draws in answer. */
export async function turn(page: Page, act: () => Promise<void>): Promise<void> {
  const before = await newest(page).getByRole('img').getAttribute('src');
  await act();
  await newest(page).locator(`img:not([src="${before}"])`).waitFor();
}

export async function choose(page: Page, menu: string, option: string): Promise<void> {
  await page.getByRole('combobox', { name: menu }).click();
  await turn(page, () => page.getByRole('option', { name: option }).click());
}

/** Makes a move on the newest board. */
export async function play(page: Page, move: Move, words = en): Promise<void> {
  const tap = (name: string | RegExp): Promise<void> =>
    turn(page, () => newest(page).getByRole('button', { name }).click());
  if (move === 'deal') return tap(words.cards.dealReserve);
  const card = cardLabel(move.card);
  if (
    (await newest(page)
      .getByRole('button', { name: `${card} → …` })
      .count()) > 0
  )
    await tap(`${card} → …`);
  await tap(new RegExp(`^${card} → ${move.to + 1}`));
}
