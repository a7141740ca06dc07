import { Routes } from 'discord.js';
import { expect, test } from 'vitest';
import { DAY } from '../../src/support/clock.ts';
import { playAs } from './chromium.ts';
import { openShop, PHONE } from './shop.ts';

const [PLAYER, SERVER, CHANNEL, DAILY] = ['11', '12', '13', '14'].map(
  (kind) => `${kind}00000000000000001`,
) as [string, string, string, string];

test("the bot's own post names roles and channels, and pings those who hold the role", async () => {
  const { page, client } = await openShop(PHONE);
  await client.rest.put(Routes.guildMemberRole(SERVER, PLAYER, DAILY));
  await client.rest.post(Routes.channelMessages(CHANNEL), {
    body: { content: `<@&${DAILY}> in <#${CHANNEL}>, not <#9>` },
  });
  const post = page.getByRole('article', { name: 'Post' });
  const roles = page.getByRole('list', { name: 'Your roles' }).getByRole('listitem');
  expect(await post.locator('.content').innerText()).toBe('@Daily in #playground, not #unknown');
  expect(await post.getAttribute('class')).toBe('pinged');
  await expect.poll(() => roles.allInnerTexts()).toEqual(['@Daily']);
  expect(await page.getByRole('button', { name: 'Start with' }).isVisible()).toBe(true);
  expect(await page.getByRole('button', { name: 'Skip to next day' }).count()).toBe(0);

  await playAs(page, 'Player 2');
  expect(await page.locator('.pinged').count()).toBe(0);
  expect(await roles.count()).toBe(0);
});

test('skipping a day moves the relative times with the clock', async () => {
  let skipped = 0;
  const { page, client } = await openShop(PHONE, {
    clock: () => Date.now() + skipped,
    async skipDay() {
      skipped += DAY;
    },
  });
  const content = `<t:${Math.floor((Date.now() + 3 * DAY) / 1000)}:R>`;
  await client.rest.post(Routes.channelMessages(CHANNEL), { body: { content } });
  expect(await page.locator('.content').innerText()).toBe('in 3 days');
  await page.getByRole('button', { name: 'Skip to next day' }).click();
  await expect.poll(() => page.locator('.content').innerText()).toBe('in 2 days');
});
