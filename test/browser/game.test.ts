import { expect, test } from 'vitest';
import { openingOf } from '../../src/engine/deal.ts';
import { solve } from '../../src/solver/search.ts';
import { en } from '../../src/words/en/index.ts';
import { openPage, playAs, settled } from './chromium.ts';
import { board, button, choose, dealFive, play, start, stop, turn } from './table.ts';

test('deal 5 is played to the win, with a reload on the way', async () => {
  const solution = solve(openingOf('5'));
  const page = await dealFive();
  for (const [index, move] of (solution.verdict === 'winnable' ? solution.moves : []).entries()) {
    if (index === 10) await page.reload();
    await play(page, move);
  }
  expect(await board(page).innerText()).toContain('Your first win');
  expect(await page.getByRole('article').count()).toBe(1);
});

test('a move is made by menus, 375 px wide', async () => {
  const page = await dealFive({ width: 375, height: 667 });
  await choose(page, en.board.menus.pickCard, '5♥');
  expect(await page.getByRole('status').textContent()).toMatch(/Column 1:.*Column 3:/s);
  await choose(page, 'to column', 'Column 3');
  expect(await page.getByRole('status').textContent()).toMatch(/Moved 5♥.*Column 1:/s);
  expect(await page.locator(':focus').innerText()).toContain('→');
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
  expect(await board(page).innerText()).toContain('0 of 48');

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
  expect(await board(page).locator(':focus').count()).toBe(1);
  await tabTo(/^Undo/);
  await turn(page, () => page.keyboard.press('Enter'));
  expect(await board(page).innerText()).toContain('Took back dealing the reserve');
});

test('the page finds a restarted playground, and the game is still there', async () => {
  const page = await dealFive();
  await play(page, { card: '5H', to: 2 });
  await stop();
  await page.getByText('The playground has stopped').waitFor();
  await start(new URL(page.url()).port);
  await page.getByText('your games are kept').waitFor();
  await button(page, 'Continue with /scorpion resume').click();
  expect(await board(page).innerText()).toMatch(/Deal #5.*Moved 5♥/s);
});
