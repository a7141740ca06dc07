import { expect, test } from 'vitest';
import { LANGUAGES } from '../../src/words/index.ts';
import { playAs } from './chromium.ts';
import { openShop, PHONE, receive } from './shop.ts';

const [en, de] = [LANGUAGES.en.playground, LANGUAGES.de.playground];
const examples = [
  { label: 'puzzle', line: '/shop look' },
  { label: 'setUp', line: '/office channel:#playground' },
];

test('a phone reaches each place, a language for each player, and the examples that they may run', async () => {
  const { page, client } = await openShop(PHONE, { examples, skipDay: async () => {} });
  const openTools = (said = en) => page.getByRole('button', { name: said.page.tools }).click();
  async function browse(said = en) {
    await openTools(said);
    const interaction = await receive(
      client,
      page.getByRole('button', { name: said.examples.puzzle }).click(),
    );
    await interaction.reply('Hats');
    await page.getByRole('article').waitFor();
    return [interaction.inGuild(), interaction.locale];
  }
  await playAs(page, 'Player 2');
  expect((await page.getByRole('complementary').boundingBox())?.height).toBeLessThan(50);
  await openTools();
  expect(await page.getByRole('button', { name: en.examples.setUp }).isDisabled()).toBe(true);
  await page.getByRole('combobox', { name: 'Language' }).selectOption('Deutsch');
  expect(await browse(de)).toEqual([true, 'de']);

  await playAs(page, 'Player 1');
  await openTools();
  await page.getByRole('combobox', { name: 'Place' }).selectOption('Group DM');
  await page.getByRole('article').waitFor({ state: 'detached' });
  expect(await browse()).toEqual([false, 'en-US']);
});
