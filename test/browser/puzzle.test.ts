// The lesson and a puzzle on a small phone, where every step must fit the screen.
import type { Page } from 'playwright-core';
import { expect, test } from 'vitest';
import { LESSON_STEPS } from '../../src/play/index.ts';
import { en } from '../../src/words/en/index.ts';
import { PUZZLE } from '../support/puzzles.ts';
import { openPage, send, settled } from './chromium.ts';
import { button, newest, start, turn } from './table.ts';

const PHONE = { width: 360, height: 640 };

async function expectToFit(page: Page): Promise<void> {
  await settled(page);
  const [message, screen] = [await newest(page).boundingBox(), await page.getByRole('main').boundingBox()];
  expect(message.height).toBeLessThanOrEqual(screen.height);
}

async function tap(page: Page, name: string | RegExp): Promise<void> {
  await turn(page, () => newest(page).getByRole('button', { name }).first().click());
  await expectToFit(page);
}

test('the help leads through the lesson to the day’s games, and on to a puzzle', async () => {
  const page = await openPage(await start(), PHONE);
  await send(page, '/scorpion help');
  await button(page, en.lesson.start).waitFor();
  await expectToFit(page);
  await button(page, en.lesson.start).click();
  await newest(page).getByRole('img').waitFor();
  await expectToFit(page);
  for (const _step of LESSON_STEPS.slice(1)) await tap(page, /→|Next|Why|Undo|Finish/);
  // The picture is a button too, and its description holds these words.
  for (const name of [en.today.title, en.today.names.puzzles, en.five.buttons.begin])
    await newest(page).getByRole('button', { name, exact: true }).click();
  await newest(page).getByText(en.puzzle.task).waitFor();
  await expectToFit(page);
  expect(await newest(page).innerText()).toContain(en.puzzle.task);
});

test('a puzzle is missed, tried again, solved and shared', async () => {
  const page = await openPage(await start(), PHONE);
  await send(page, `/scorpion puzzle number:${PUZZLE}`);
  await button(page, 'J♦ →').waitFor();
  await expectToFit(page);
  for (const name of ['J♦ →', en.puzzle.buttons.tryAgain, '2♦ →', '8♦ →', '10♦ →', 'A♦ →']) {
    await tap(page, name);
  }
  await button(page, en.common.share).click();
  await button(page, en.puzzle.buttons.tryIt).waitFor();
  await expectToFit(page);
});
