import { createCanvas } from '@napi-rs/canvas';
import {
  type ChatInputCommandInteraction,
  type Client,
  type InteractionReplyOptions,
  type MessageComponentInteraction,
  MessageFlags,
} from 'discord.js';
import type { Page } from 'playwright-core';
import { expect, onTestFinished, test } from 'vitest';
import { startPlayground } from '../../src/playground/playground.ts';
import { logIn, nextInteraction } from '../stand-in/tiny-bot.ts';
import { commandBox, openPage, playAs, send, settled } from './chromium.ts';

/** The page with a bot that is not Scorpion, and that each test answers for. */
async function openShop(): Promise<{ page: Page; client: Client }> {
  const playground = await startPlayground({ port: 0, firstCommand: 'shop look' });
  onTestFinished(() => playground.close());
  const client = await logIn(playground.apiUrl, playground.token);
  return { page: await openPage(playground.url), client };
}

async function receive<T = ChatInputCommandInteraction>(client: Client, action: Promise<void>): Promise<T> {
  const [interaction] = await Promise.all([nextInteraction<T>(client), action]);
  return interaction;
}

async function show(reply: InteractionReplyOptions): ReturnType<typeof openShop> {
  const { page, client } = await openShop();
  await (await receive(client, page.getByRole('button', { name: '/shop look' }).click())).reply(reply);
  await page.getByRole('article').waitFor();
  return { page, client };
}

const buttons = (...labels: string[]): InteractionReplyOptions['components'] => [
  { type: 1, components: labels.map((label) => ({ type: 2, style: 2, label, custom_id: label })) },
];

test('markdown and embeds are drawn', async () => {
  const inThreeDays = Math.floor(Date.now() / 1000) + 3 * 86_400;
  const { page } = await show({
    content: [
      '## Head',
      '***both*** and \\*stars\\* in snake_case_name, `**code**`',
      '- one\n  - inner\n- [two](https://example.com)',
      `> <@1100000000000000002> <t:${inThreeDays}:R>`,
      '-# small',
      '```\n# block\n```',
    ].join('\n'),
    embeds: [{ title: 'Title', fields: [{ name: 'Name', value: '__value__' }], footer: { text: '*plain*' } }],
  });
  const expected = {
    h4: 'Head',
    'strong em': 'both',
    code: '**code**',
    'li li': 'inner',
    'li a[href="https://example.com"]': 'two',
    blockquote: '@Player 2 in 3 days',
    '.subtext': 'small',
    pre: '# block',
    '.embed .field u': 'value',
    '.embed > small': '*plain*',
  };
  for (const [selector, text] of Object.entries(expected)) {
    expect(await page.locator(`article ${selector}`).innerText()).toBe(text);
  }
  expect(await page.locator('.content').innerText()).toContain('and *stars* in snake_case_name');
});

test('text stays text', async () => {
  const markup = '<img src=x onerror=alert(1)> [link](javascript:alert(1))';
  const { page } = await show({ content: markup, embeds: [{ title: markup }], components: buttons(markup) });
  expect(await page.getByRole('article').getByText(markup).count()).toBe(3);
  expect(await page.locator('article :is(img, a)').count()).toBe(0);
});

test('a picture is shown at the inline size, with its description', async () => {
  const attachment = createCanvas(1100, 700).toBuffer('image/png');
  const { page } = await show({ files: [{ attachment, name: 'a.png', description: 'Nothing' }] });
  expect(await page.getByAltText('Nothing').boundingBox()).toMatchObject({ width: 550, height: 350 });
});

test('a private message is for its owner, who can dismiss it', async () => {
  const { page } = await show({ content: 'Secret', flags: MessageFlags.Ephemeral });
  await playAs(page, 'Player 2');
  expect(await page.getByRole('article').count()).toBe(0);
  await playAs(page, 'Player 1');
  await page.getByRole('button', { name: 'Dismiss message' }).click();
  await expect.poll(() => page.getByRole('article').count()).toBe(0);
});

test('a click that the bot ignores is shown as failed', async () => {
  const { page } = await show({ components: buttons('Go') });
  await page.getByRole('button', { name: 'Go', exact: true }).click();
  await settled(page);
  expect(await page.getByRole('article').getByRole('alert').innerText()).toBe('This interaction failed');
});

test('an edit keeps the focus and the scroll position', async () => {
  const { page, client } = await show({ content: 'line\n'.repeat(20), components: buttons('A', 'B', 'C') });
  await (await receive(client, send(page, '/shop look'))).reply('later\n'.repeat(60));
  await page.getByRole('article').nth(1).waitFor();
  await page.getByRole('button', { name: 'B', exact: true }).focus();
  const place = await page.locator(':focus').boundingBox();

  const click = await receive<MessageComponentInteraction>(client, page.keyboard.press('Enter'));
  await click.update({ components: buttons('D', 'E') });
  await settled(page);
  expect(await page.locator(':focus').innerText()).toBe('E');
  expect(await page.locator(':focus').boundingBox()).toEqual(place);
});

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
])('"%s" is explained and kept for correction', async (line, reason) => {
  const { page } = await openShop();
  await send(page, line);
  await expect.poll(() => page.locator('#notice').innerText()).toContain(reason);
  expect(await commandBox(page).inputValue()).toBe(line);
});
