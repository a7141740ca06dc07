import type { Browser, BrowserContext, Locator, Page } from 'playwright-core';
import { afterAll, expect, onTestFinished } from 'vitest';
import { launchChromium } from '../../scripts/lib/chromium.ts';

let browser: Browser | undefined;
afterAll(() => browser?.close());

/**
 * Opens a page for one test, which fails if the page throws or breaks its content security policy.
 * Pages of one `context` are tabs, and share the browser's connections.
 */
export async function openPage(
  url: string,
  viewport = { width: 1100, height: 900 },
  context?: BrowserContext,
): Promise<Page> {
  browser ??= await launchChromium();
  const page = await (context ?? (await browser.newContext({ viewport }))).newPage();
  const errors: string[] = [];
  page.on('pageerror', (error) => errors.push(error.message));
  page.on('console', (line) => line.text().includes('Content Security Policy') && errors.push(line.text()));
  onTestFinished(async ({ task }) => {
    if (task.result?.state === 'fail') console.log(await page.getByRole('main').ariaSnapshot());
    await page.close();
    expect(errors).toEqual([]);
  });
  await page.goto(url);
  await page.getByText('Start with /').waitFor({ state: 'attached' });
  return page;
}

export const commandBox = (page: Page): Locator => page.getByRole('combobox', { name: 'Command' });

export async function send(page: Page, line: string): Promise<void> {
  await commandBox(page).fill(line);
  await page.keyboard.press('Enter');
}

export async function playAs(page: Page, name: string): Promise<void> {
  await page.getByRole('radio', { name }).check();
  await page.getByPlaceholder(name).waitFor();
}

/** Waits until the answers to all clicks are on the page. */
export const settled = (page: Page): Promise<void> =>
  page.locator('article[aria-busy=true]').waitFor({ state: 'detached' });
