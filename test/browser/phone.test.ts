// The real bot on a small phone, with real double taps.
import type { Locator, Page } from 'playwright-core';
import { expect, test } from 'vitest';
import { en } from '../../src/words/en/index.ts';
import { losingLine } from '../support/lines.ts';
import { openPage, send, settled } from './chromium.ts';
import { PHONE } from './shop.ts';
import { board, button, dealFive, play, start, storeDailies } from './table.ts';

const USUAL_LIMITS = 'clicks=600';
/** Longer than the bot takes for a double tap. */
const READING_MS = 500;

/** Two taps on one point of the screen, whatever has come to lie there by the second. */
async function doubleTap(page: Page, control: Locator): Promise<void> {
  await page.waitForTimeout(READING_MS);
  await control.scrollIntoViewIfNeeded();
  const { x, y, width, height } = await control.boundingBox();
  await page.mouse.click(x + width / 2, y + height / 2);
  await page.waitForTimeout(150);
  await page.mouse.click(x + width / 2, y + height / 2);
  await settled(page);
}

async function isOnScreen(page: Page, part: Locator): Promise<boolean> {
  const [box, view] = [await part.boundingBox(), await page.getByRole('main').boundingBox()];
  return box.y >= view.y && box.y + box.height <= view.y + view.height;
}

test('a double tap plays one card, gives nothing up, and deals no reserve', async () => {
  const page = await dealFive(PHONE, USUAL_LIMITS);
  await doubleTap(page, button(page, '5♥ →'));
  await expect.poll(() => board(page).innerText()).toContain('1 of 48');

  await doubleTap(page, button(page, 'More'));
  await doubleTap(page, button(page, 'Give up'));
  await expect.poll(() => board(page).innerText()).toContain('Give up this game for good?');

  await doubleTap(page, button(page, 'Yes, give up'));
  await doubleTap(page, button(page, 'New deal'));
  const boards = page.getByRole('article');
  await expect.poll(() => boards.count()).toBe(2);
  await doubleTap(page, button(page, 'Hint'));
  await doubleTap(page, button(page, 'Show hint'));
  await expect.poll(() => boards.last().innerText()).toContain('💡');
  expect(await boards.last().innerText()).toContain('Deal reserve');
  expect(await boards.count()).toBe(2);
});

test('what Hint says of a lost line is on the screen, and the bottom row is one line', async () => {
  const page = await dealFive(PHONE);
  for (const move of losingLine('5').slice(0, -1)) await play(page, move);
  await button(page, 'Hint').click();
  const words = board(page).getByText(/lost this game/);
  await words.waitFor();
  expect([await isOnScreen(page, words), await isOnScreen(page, button(page, 'More'))]).toEqual([true, true]);
  const tops = await Promise.all(
    ['Undo', 'Redo', 'Hint', 'More'].map(async (name) => (await button(page, name).boundingBox()).y),
  );
  expect(new Set(tops).size).toBe(1);
});

test('the channel gets the day’s post, and the next one when the day is skipped', async () => {
  await storeDailies();
  const page = await openPage(await start(), PHONE);
  await send(page, '/scorpion-admin setup channel:#playground');
  const posts = page.getByRole('article', { name: 'Post' });
  await posts.getByRole('button', { name: 'Play', exact: true }).click();
  await posts.getByText(en.daily.post.played({ count: 1 })).waitFor();
  await button(page, 'Skip to next day').click();
  await posts.getByRole('button', { name: en.daily.post.review }).waitFor();
  expect(await posts.count()).toBe(2);
});
