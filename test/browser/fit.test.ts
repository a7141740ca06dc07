// The board is on a small phone's screen, from its heading to its last button, in every language.
// One language: npm run test:browser -- fit -t "in de". SCREENS=folder keeps a picture of each screen.
import type { Page } from 'playwright-core';
import { describe, expect, test } from 'vitest';
import { LANGUAGES } from '../../src/words/index.ts';
import { losingLine, winningLine } from '../support/lines.ts';
import { openPage, playAs, send, settled } from './chromium.ts';
import { PHONE } from './shop.ts';
import { button, newest, play, start, storeDailies } from './table.ts';

describe.each(Object.entries(LANGUAGES))('in %s', (code, words) => {
  async function speak(page: Page, player: string): Promise<void> {
    await playAs(page, player);
    await button(page, 'Places, languages and examples').click();
    const locale = words.language.locales[0];
    await page.getByRole('combobox', { name: 'Language' }).selectOption(code === 'en' ? 'en-US' : locale);
  }

  /** Where the rows may be more than usual, only the text above the picture may be cut. */
  async function expectToFit(
    page: Page,
    screen: string,
    from: '.content' | 'img' = '.content',
  ): Promise<void> {
    await settled(page);
    if (process.env.SCREENS) await page.screenshot({ path: `${process.env.SCREENS}/${code}-${screen}.png` });
    const view = await page.locator('#scroller').boundingBox();
    const [first, last] = await Promise.all(
      [from, '.control'].map((part) => newest(page).locator(part).last().boundingBox()),
    );
    expect.soft(first.y, `the top of ${screen}`).toBeGreaterThanOrEqual(view.y);
    expect.soft(last.y + last.height, `the end of ${screen}`).toBeLessThanOrEqual(view.y + view.height);
  }

  async function open(page: Page, act: () => Promise<void>): Promise<void> {
    const before = await page.locator('article img').count();
    await act();
    await page.locator('article img').nth(before).waitFor();
  }

  test('a newcomer’s first board fits, from every entrance', async () => {
    await storeDailies();
    const page = await openPage(await start(), PHONE);
    await speak(page, 'Player 1');
    for (const command of ['play', 'daily']) {
      await open(page, () => send(page, `/scorpion ${command}`));
      await expectToFit(page, command, 'img');
    }
    await send(page, '/scorpion challenge deal:5');
    // A challenge's post is in the server's language, and Accept is its first button.
    await open(page, () => page.locator('article:not(:has(img)) .row .button').first().click());
    await expectToFit(page, 'accept');
  });

  test('busy turns fit, and so do a pick, a lock and a dead end', async () => {
    const page = await openPage(await start(), PHONE);
    await speak(page, 'Player 1');
    await open(page, () => send(page, '/scorpion play deal:5'));
    await expectToFit(page, 'move-0');
    for (const [index, each] of winningLine('5').slice(0, 9).entries()) {
      await play(page, each, words);
      await expectToFit(page, `move-${index + 1}`);
    }

    await speak(page, 'Player 2');
    await open(page, () => send(page, '/scorpion play deal:5'));
    await page.getByRole('combobox', { name: words.board.menus.pickCard }).last().click();
    await page.getByRole('option').first().click();
    await expectToFit(page, 'picked', 'img');
    for (const [index, each] of losingLine('5').entries()) {
      await play(page, each, words);
      await expectToFit(page, `losing-${index + 1}`);
    }
  });
});
