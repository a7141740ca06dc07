import { expect, test } from 'vitest';
import { commandBox, playAs, send } from './chromium.ts';
import { openShop, receive } from './shop.ts';

test('the command box completes commands, options and choices', async () => {
  const { page, client } = await openShop();
  for (const typed of ['/bu', 'it', 'top hat si', '', 'wr', 'f', 'fo', '2']) {
    await page.keyboard.type(typed);
    await page.keyboard.press('Tab');
  }
  expect(await commandBox(page).inputValue()).toBe(
    '/shop buy item:top hat size:Small wrapped:False for:@Player 2 ',
  );

  const { options } = await receive(client, page.keyboard.press('Enter'));
  expect(options.data[0]?.options?.map(({ value }) => value)).toEqual([
    'top hat',
    's',
    false,
    '1100000000000000002',
  ]);
});

test.each([
  ['hello', 'That is not a command'],
  ['/shop buy hat', 'Start each value with its option'],
  ['/shop buy', '"item" is required'],
  ['/shop buy item:hat wrapped:', 'Choose a value for wrapped: True, False'],
  ['/shop buy wrapped: item:hat', 'Choose a value for wrapped'],
  ['/shop buy item:hat wrapped:maybe', 'Choose a value for wrapped'],
  ['/shop buy item: size:Small', 'Give item a value'],
])('"%s" is explained and kept for correction', async (line, reason) => {
  const { page } = await openShop();
  await commandBox(page).fill(line);
  await page.getByRole('button', { name: 'Send' }).click();
  await expect.poll(() => page.locator('#notice').innerText()).toContain(reason);
  expect(await commandBox(page).inputValue()).toBe(line);
});

test('case, spacing and backticks do not matter, and a value may hold its own name', async () => {
  const { page, client } = await openShop();
  for (const [line, item] of Object.entries({
    '/Shop BUY Item:Hat': 'Hat',
    '  /shop   buy  item: hat  ': 'hat',
    '`/shop buy item:hat`': 'hat',
    '```shop buy item:hat size:small```': 'hat',
    '/shop buy item:a item:b': 'a item:b',
  })) {
    const interaction = await receive(client, send(page, line));
    expect(interaction.options.getString('item')).toBe(item);
    await interaction.reply('Sold');
  }
});

test('a channel and a role are given by name', async () => {
  const { page, client } = await openShop();
  const { options } = await receive(client, send(page, '/office channel:#playground staff:champion'));
  expect([options.getChannel('channel')?.name, options.getRole('staff')?.name]).toEqual([
    'playground',
    'Champion',
  ]);
});

test('a command is suggested only to those who may run it', async () => {
  const { page } = await openShop();
  async function suggestions(): Promise<string[]> {
    await commandBox(page).fill('/');
    return page.getByRole('option').locator('b').allInnerTexts();
  }
  expect(await suggestions()).toEqual(['/shop look', '/shop buy', '/office']);
  await playAs(page, 'Player 2');
  await commandBox(page).clear();
  expect(await suggestions()).toEqual(['/shop look', '/shop buy']);
});
