import { createCanvas } from '@napi-rs/canvas';
import { type MessageComponentInteraction, MessageFlags } from 'discord.js';
import { expect, test } from 'vitest';
import { openPage, playAs, send, settled } from './chromium.ts';
import { buttons, openShop, PHONE, receive, show } from './shop.ts';

test('markdown is drawn', async () => {
  const inThreeDays = Math.floor(Date.now() / 1000) + 3 * 86_400;
  const { page } = await show({
    content: [
      '## Head',
      '***both*** and \\*stars\\* in snake_case_name, `**code**`',
      '- one\n  - inner\n- [two](https://example.com)',
      `> <@1100000000000000002> <t:${inThreeDays}:R>`,
      '-# small __value__',
      '```\n# block\n```',
    ].join('\n'),
  });
  const expected = {
    h4: 'Head',
    'strong em': 'both',
    code: '**code**',
    'li li': 'inner',
    'li a[href="https://example.com"]': 'two',
    blockquote: '@Player 2 in 3 days',
    '.subtext': 'small value',
    u: 'value',
    pre: '# block',
  };
  for (const [selector, text] of Object.entries(expected)) {
    expect(await page.locator(`article ${selector}`).innerText()).toBe(text);
  }
  expect(await page.locator('.content').innerText()).toContain('and *stars* in snake_case_name');
});

test('text stays text', async () => {
  const markup = '<img src=x onerror=alert(1)> [link](javascript:alert(1))';
  const { page } = await show({ content: markup, components: buttons(markup) });
  expect(await page.getByRole('article').getByText(markup).count()).toBe(2);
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

test('a choice that failed can be made again', async () => {
  const menu = { type: 3, custom_id: 'size', placeholder: 'Size', options: [{ label: 'Large', value: 'l' }] };
  const { page, client } = await show({ components: [{ type: 1, components: [menu] }] });
  async function choose(): Promise<void> {
    await page.getByRole('combobox', { name: 'Size' }).click();
    await page.getByRole('option', { name: 'Large' }).click();
  }
  await choose();
  await page.getByText('This interaction failed').waitFor();
  await (await receive<MessageComponentInteraction>(client, choose())).update('Sold');
  await page.getByRole('article').getByText('Sold').waitFor();
});

test('a screen reader hears all of a new message, and what an edit changed', async () => {
  const post = (news: string) => ({ content: `Shop\nOpen\n${news}` });
  const { page, client } = await show({ ...post('Welcome'), components: buttons('Buy') });
  expect(await page.getByRole('status').textContent()).toBe('Shop\nOpen\nWelcome');
  const buying = page.getByRole('button', { name: 'Buy' }).click();
  await (await receive<MessageComponentInteraction>(client, buying)).update(post('Sold'));
  await settled(page);
  expect(await page.getByRole('status').textContent()).toBe('Sold');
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

test('the focus follows a new message, so a second Enter presses nothing', async () => {
  const { page, client } = await show({ components: buttons('Again') });
  await page.getByRole('button', { name: 'Again' }).focus();
  const click = await receive<MessageComponentInteraction>(client, page.keyboard.press('Enter'));
  await click.reply({ content: 'Fresh', components: buttons('Again') });
  await settled(page);
  expect(await page.locator('article:focus').innerText()).toContain('Fresh');
});

test('eight tabs of one browser all stay live', async () => {
  const { page, client, playground } = await openShop();
  const tabs = [page];
  while (tabs.length < 8) tabs.push(await openPage(playground.url, undefined, page.context()));
  await (await receive(client, send(page, '/shop look'))).reply('Open');
  for (const tab of tabs) expect(await tab.locator('.content').innerText()).toBe('Open');
});

test("switching player while the playground is down takes the last one's private messages away", async () => {
  const { page, client, playground } = await show({ content: 'Secret', flags: MessageFlags.Ephemeral });
  await (await receive(client, send(page, '/shop look'))).reply('Public');
  await page.getByRole('article').nth(1).waitFor();
  await client.destroy();
  await playground.close();
  await page.getByText('The playground has stopped').waitFor();
  await page.getByRole('radio', { name: 'Player 2' }).check();
  expect(await page.locator('.content').allInnerTexts()).toEqual(['Public']);
});

test('a suit sign turns into an emoji, unless the text selector follows it or it is in code', async () => {
  const { page } = await show({ content: 'A♠ 2♣\ufe0f \\♦ 3♥\ufe0e `4♥`', components: buttons('5♠') });
  expect((await page.locator('.suit-emoji').allInnerTexts()).map(([sign]) => sign)).toEqual(['♠', '♣', '♦']);
});

const SQUARE = {
  attachment: createCanvas(720, 700).toBuffer('image/png'),
  name: 'a.png',
  description: 'Board',
};

test('on a phone, an enlarged picture has its full size and pans', async () => {
  const { page } = await show({ files: [SQUARE] }, PHONE);
  await page.getByAltText('Board').click();
  const large = page.getByRole('dialog').getByAltText('Board');
  expect(await large.boundingBox()).toEqual({ x: 0, y: 0, width: 720, height: 700 });
  await page.mouse.wheel(1000, 0);
  await expect.poll(async () => (await large.boundingBox())?.x).toBe(PHONE.width - 720);
  await page.getByRole('button', { name: 'Close' }).click();
  await expect.poll(() => large.count()).toBe(0);
});

test("on a phone, the newest message's controls stay put as it grows, and in view above a keyboard", async () => {
  const { page, client } = await show(
    {
      content: 'line\n'.repeat(20),
      files: [SQUARE],
      components: buttons('Go', 'x'.repeat(80), 'y'.repeat(80), 'z'.repeat(80)),
    },
    PHONE,
  );
  const go = page.getByRole('button', { name: 'Go', exact: true });
  await page.locator('#scroller').evaluate((scroller) => scroller.scrollBy(0, -60));
  const place = await go.boundingBox();
  const click = await receive<MessageComponentInteraction>(client, go.click());
  await click.update({
    content: 'line\n'.repeat(22),
    attachments: [...click.message.attachments.values()],
  });
  await settled(page);
  expect((await go.boundingBox())?.y).toBeCloseTo(place?.y ?? 0, -0.5);

  const tops = [];
  for (const part of ['.content', 'img', '.row']) {
    tops.push((await page.locator(`article ${part}`).boundingBox())?.y ?? 0);
  }
  expect(tops).toEqual(tops.toSorted((a, b) => a - b));

  await page.setViewportSize({ ...PHONE, height: 400 });
  await expect.poll(async () => (await go.boundingBox())?.y).toBeLessThan(320);
});
