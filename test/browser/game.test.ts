import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtemp, rm } from 'node:fs/promises';
import { createRequire } from 'node:module';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { fileURLToPath, pathToFileURL } from 'node:url';
import type { Locator, Page } from 'playwright-core';
import { afterEach, beforeEach, expect, test } from 'vitest';
import { cardLabel } from '../../src/engine/cards.ts';
import { openingOf } from '../../src/engine/deal.ts';
import type { Move } from '../../src/engine/rules.ts';
import { solve } from '../../src/solver/search.ts';
import { openPage, playAs, send, settled } from './chromium.ts';

const MAIN = fileURLToPath(new URL('../../src/main.ts', import.meta.url));
const TSX = pathToFileURL(createRequire(import.meta.url).resolve('tsx')).href;

let folder: string;
let stop: () => Promise<unknown>;

beforeEach(async () => {
  folder = await mkdtemp(join(tmpdir(), 'scorpion-'));
});

afterEach(async () => {
  await stop();
  await rm(folder, { recursive: true });
});

/** Runs the real entry point, and returns the address that it prints. */
function start(port = '0'): Promise<string> {
  const bot = spawn(process.execPath, ['--import', TSX, MAIN, 'playground'], {
    cwd: folder,
    env: { ...process.env, PLAYGROUND_PORT: port, RATE_LIMITS: 'off' },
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

const board = (page: Page): Locator => page.getByRole('article').first();
const button = (page: Page, name: string | RegExp): Locator => page.getByRole('button', { name });

async function dealFive(viewport?: { width: number; height: number }): Promise<Page> {
  const page = await openPage(await start(), viewport);
  await send(page, '/scorpion play deal:5');
  await board(page).getByText('Deal #5').waitFor();
  return page;
}

/** Does something, and waits for the board that the bot draws in answer. */
async function turn(page: Page, act: () => Promise<void>): Promise<void> {
  const before = await board(page).getByRole('img').getAttribute('src');
  await act();
  await board(page).locator(`img:not([src="${before}"])`).waitFor();
}

async function choose(page: Page, menu: string, option: string): Promise<void> {
  await page.getByRole('combobox', { name: menu }).click();
  await turn(page, () => page.getByRole('option', { name: option }).click());
}

async function play(page: Page, move: Move): Promise<void> {
  const control = button(page, move === 'deal' ? 'Deal reserve' : new RegExp(`^${cardLabel(move.card)} →`));
  const label = await control.innerText();
  await turn(page, () => control.click());
  if (move !== 'deal' && label.endsWith('…')) await choose(page, 'to column', `Column ${move.to + 1}`);
}

test('deal 5 is played to the win, with a reload on the way', async () => {
  const solution = solve(openingOf('5'));
  const page = await dealFive();
  for (const [index, move] of (solution.verdict === 'winnable' ? solution.moves : []).entries()) {
    if (index === 10) await page.reload();
    await play(page, move);
  }
  expect(await board(page).innerText()).toContain('You won');
  expect(await page.getByRole('article').count()).toBe(1);
});

test('a move is made by menus, 375 px wide', async () => {
  const page = await dealFive({ width: 375, height: 667 });
  await choose(page, 'pick a card', '5♥');
  await choose(page, 'to column', 'Column 3');
  expect(await board(page).innerText()).toContain('Moved 5♥');
  for (const part of await board(page).locator('img, .control').all()) {
    const box = await part.boundingBox();
    expect(box && box.x + box.width).toBeLessThanOrEqual(375);
  }
});

test('a second player is refused in private, and is still that player after a reload', async () => {
  const page = await dealFive();
  const note = page.getByText('Only you can see this');
  await playAs(page, 'Player 2');
  await button(page, '5♥ →').click();
  await note.waitFor();
  await settled(page);
  expect(await board(page).innerText()).toContain('0 moves');

  await page.reload();
  await note.waitFor();
  await playAs(page, 'Player 1');
  expect(await note.count()).toBe(0);
});

test('a first visitor starts a game and plays by keyboard alone', async () => {
  const page = await openPage(await start());
  const focused = page.locator(':focus');
  async function tabTo(name: RegExp): Promise<void> {
    do await page.keyboard.press('Tab');
    while ((await focused.filter({ hasText: name }).count()) === 0);
  }
  await tabTo(/^Start with/);
  await page.keyboard.press('Enter');
  await board(page).getByRole('img').waitFor();

  await tabTo(/^Deal reserve/);
  await turn(page, () => page.keyboard.press('Enter'));
  expect(await focused.innerText()).toBe('Deal reserve');
  await tabTo(/^Undo/);
  await turn(page, () => page.keyboard.press('Enter'));
  expect(await board(page).innerText()).toContain('0 moves · 1 rewind');
});

test('the page finds a restarted playground, and the game is still there', async () => {
  const page = await dealFive();
  await play(page, { card: '5H', to: 2 });
  await stop();
  await page.getByText('The playground has stopped').waitFor();
  await start(new URL(page.url()).port);
  await page.getByText('your games are kept').waitFor();
  await button(page, 'Continue with /scorpion resume').click();
  expect(await board(page).innerText()).toMatch(/Deal #5.*1 move/s);
});
