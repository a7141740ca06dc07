import { expect, test } from 'vitest';
import { en } from '../../src/words/en/index.ts';
import { openPage, playAs, send } from './chromium.ts';
import { PHONE } from './shop.ts';
import { board, button, start, turn } from './table.ts';

test('two people on phones play one board, which fits the screen', async () => {
  const url = await start();
  const [first, second] = [await openPage(url, PHONE), await openPage(url, PHONE)];
  await playAs(second, 'Player 2');
  await send(first, '/scorpion play together:True deal:5');
  await board(second).getByText(en.sharedBoard.invitation).waitFor();

  for (const [mover, watcher, name] of [
    [second, first, 'Player 2'],
    [first, second, 'Player 1'],
  ] as const) {
    await turn(watcher, () => turn(mover, () => button(mover, /→/).first().click()));
    expect(await board(watcher).innerText()).toContain(`${name}:`);
    const screen = await watcher.locator('#scroller').boundingBox();
    const picture = await board(watcher).getByRole('img').boundingBox();
    expect(picture?.y).toBeGreaterThanOrEqual(screen?.y ?? Infinity);
  }

  await button(second, en.sharedBoard.buttons.endOrRestart).click();
  await expect.poll(() => second.getByRole('article').count()).toBe(2);
  expect(await first.getByRole('article').count()).toBe(1);
});

test('a challenge is carried from a server to the group DM', async () => {
  const page = await openPage(await start());
  await button(page, 'Post a challenge').click();
  const line = await board(page).locator('code').innerText();
  await playAs(page, 'Player 2');
  await page.getByRole('combobox', { name: 'Place' }).selectOption('Group DM');
  await board(page).waitFor({ state: 'detached' });
  await send(page, line);
  await board(page).locator('.control').first().click();
  await button(page, /→/).first().waitFor();

  await page.getByRole('combobox', { name: 'Place' }).selectOption('First server');
  await board(page)
    .getByRole('img', { name: `Player 2 · ${en.results.guest}` })
    .waitFor();
});
