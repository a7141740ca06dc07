// The set-up panel and the page's own words, with the real bot on a small phone.
import type { Locator, Page } from 'playwright-core';
import { expect, test } from 'vitest';
import { LANGUAGES } from '../../src/words/index.ts';
import { openPage, send, settled } from './chromium.ts';
import { PHONE } from './shop.ts';
import { button, start, stop, storeDailies } from './table.ts';

const { en, de } = LANGUAGES;
const postsOn = (page: Page): Locator => page.getByRole('article', { name: 'Post' });

async function pick(page: Page, menu: string, option: string): Promise<void> {
  await page.getByRole('combobox', { name: menu }).click();
  await page.getByRole('option', { name: option }).click();
  await settled(page);
}

test('an owner sets a server up without typing, and has the day’s post again after a restart', async () => {
  await storeDailies();
  const page = await openPage(await start(), PHONE);
  const { choose } = en.setUp;
  const ping = page.getByRole('combobox', { name: choose.ping });
  await button(page, en.playground.page.tools).click();
  await button(page, en.playground.examples.setUp).click();
  await pick(page, choose.ping, '@Daily');
  await pick(page, choose.ping, '@Bot');
  await page.getByRole('article').getByText(en.common.nothingChanged).waitFor();
  expect(await ping.innerText()).toBe('@Daily');
  await button(page, new RegExp(`Clear.*${choose.ping}`)).click();
  await page.getByRole('article').getByText('Ping role: off').waitFor();
  await pick(page, choose.channel, '#playground');
  await postsOn(page).waitFor();

  await stop();
  await page.goto(await start());
  await send(page, '/scorpion-admin setup channel:#playground');
  await page.getByRole('article').getByText(en.setUp.headlines.saved).waitFor();
  await postsOn(page).waitFor();
  expect(await page.getByRole('article').count()).toBe(2);
});

test('the page’s own words follow the chosen language, and a choice goes by its short name or its value', async () => {
  const page = await openPage(await start(), PHONE);
  await send(page, '/scorpion play difficulty:Any private:True');
  await page.getByRole('article').getByRole('img').waitFor();
  await button(page, en.playground.page.tools).click();
  await page.getByRole('combobox', { name: 'Language' }).selectOption(de.language.name);
  await button(page, de.playground.page.dismiss).waitFor();

  const html = await page.locator('html').evaluate((root) => root.outerHTML.replace(/data-\w+="\w+"/g, ''));
  const english = Object.entries(en.playground.page).filter(
    ([key, text]) => text !== de.playground.page[key],
  );
  expect(english.filter(([, text]) => html.includes(`>${text}<`) || html.includes(`"${text}" `))).toEqual([]);
  expect([await page.title(), await page.locator('html').getAttribute('lang')]).toEqual([
    de.playground.page.title,
    'de',
  ]);

  for (const [line, answer] of Object.entries({
    hello: de.playground.page.notACommand,
    '/scorpion-admin setup hour:25': de.playground.invalid({ option: 'hour' }),
    '/scorpion-admin wins': de.playground.required({ option: 'player' }),
    '/scorpion-admin setup language:DE': de.setUp.headlines.saved,
  })) {
    await page.getByRole('combobox', { name: de.playground.page.command }).fill(line);
    await button(page, de.playground.page.send).click();
    await page.getByText(answer).first().waitFor();
  }
});
