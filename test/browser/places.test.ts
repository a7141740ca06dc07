import { expect, test } from 'vitest';
import { playAs } from './chromium.ts';
import { openShop, PHONE, receive } from './shop.ts';

const examples = [
  { label: 'Browse', line: '/shop look' },
  { label: 'Manage', line: '/office channel:#playground' },
];

test('a phone reaches each place, a language for each player, and the examples that they may run', async () => {
  const { page, client } = await openShop(PHONE, { examples, skipDay: async () => {} });
  const openTools = () => page.getByRole('button', { name: 'Places, languages and examples' }).click();
  async function browse() {
    await openTools();
    const interaction = await receive(client, page.getByRole('button', { name: 'Browse' }).click());
    await interaction.reply('Hats');
    await page.getByRole('article').waitFor();
    return [interaction.inGuild(), interaction.locale];
  }
  await playAs(page, 'Player 2');
  expect((await page.getByRole('complementary').boundingBox())?.height).toBeLessThan(50);
  await openTools();
  expect(await page.getByRole('button', { name: 'Manage' }).isDisabled()).toBe(true);
  await page.getByRole('combobox', { name: 'Language' }).selectOption('Deutsch');
  expect(await browse()).toEqual([true, 'de']);

  await playAs(page, 'Player 1');
  await openTools();
  await page.getByRole('combobox', { name: 'Place' }).selectOption('Group DM');
  await page.getByRole('article').waitFor({ state: 'detached' });
  expect(await browse()).toEqual([false, 'en-US']);
});
