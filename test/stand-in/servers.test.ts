import { Routes } from 'discord.js';
import { expect, test } from 'vitest';
import { PERMISSION } from '../../src/stand-in/stand-in.ts';
import { first, startTinyBot } from './tiny-bot.ts';

const messages = Routes.channelMessages(first.channelId);

test('a nonce repeats the first message for a few minutes, if it is enforced', async () => {
  let now = Date.now();
  const { discord, client } = await startTinyBot({ clock: () => now });
  const post = async (enforce_nonce = true) =>
    (await client.rest.post(messages, { body: { content: 'Hello', nonce: 'n', enforce_nonce } })).id;
  const id = await post();
  expect(await post()).toBe(id);
  discord.deleteMessage(id);
  await expect(post()).rejects.toMatchObject({ code: 10008 });
  now += 5 * 60_000;
  await post();
  await post(false);
  expect(discord.messages(first)).toHaveLength(2);
});

test('a post pings by default, as far as the bot may', async () => {
  const { discord, client } = await startTinyBot();
  const server = discord.server(first.guildId);
  server.channel(first.channelId);
  server.role('8', { mentionable: false });
  const post = () => client.rest.post(messages, { body: { content: '@everyone <@1> <@&7> <@&8>' } });
  await post();
  server.botRole.permissions |= PERMISSION.mentionEveryone;
  await post();
  expect(discord.messages(first).map(({ pings }) => pings)).toEqual([
    ['1', '7'],
    ['everyone', '1', '7', '8'],
  ]);
});

test('a channel lists its public messages, newest first, to a bot that may read its history', async () => {
  const { discord, client, post } = await startTinyBot();
  const [, , last] = [await post('One'), await post({ content: 'Hidden', flags: 64 }), await post('Two')];
  const list = async () => (await client.rest.get(messages)).map(({ content }) => content);
  expect(await list()).toEqual(['Two', 'One']);
  await client.rest.delete(Routes.channelMessage(first.channelId, last.id));
  expect(await list()).toEqual(['One']);
  discord.server(first.guildId).channel(first.channelId, { botPermissions: PERMISSION.viewChannel });
  expect(await list()).toEqual([]);
});

test('the fifty-first request in a second is refused, and counted', async () => {
  const { discord } = await startTinyBot();
  const ask = () => fetch(`${discord.apiUrl}/v10/users/@me`, { headers: { authorization: 'Bot token' } });
  const answers = await Promise.all(Array.from({ length: 200 }, ask));
  const refused = answers.filter(({ status }) => status === 429);
  expect(refused[0].headers.get('x-ratelimit-global')).toBe('true');
  expect(discord.globalLimit.exceeded).toBe(refused.length);
  expect(discord.globalLimit.peak).toBeGreaterThan(50);
});

test('a registration may not leave out the Entry Point', async () => {
  await expect(startTinyBot({ entryPoint: true })).rejects.toMatchObject({ code: 50240 });
});

test('a fault can be kept to one channel, and a 429 can understate its wait in the header', async () => {
  const { discord } = await startTinyBot();
  const fault = { status: 429, retryAfterMs: 900_000, headerRetryAfterMs: 1000 };
  discord.failNext('channelList', { ...fault, channel: '8', times: Infinity });
  const list = (channel) =>
    fetch(`${discord.apiUrl}/v10/channels/${channel}/messages`, { headers: { authorization: 'Bot token' } });
  const answers = [await list('9'), await list('8'), await list('8')];
  expect(answers.map(({ status }) => status)).toEqual([200, 429, 429]);
  expect([answers[1].headers.get('retry-after'), (await answers[1].json()).retry_after]).toEqual(['1', 900]);
});

test('a request that is held arrives after those that were sent later', async () => {
  const { discord, client, post } = await startTinyBot();
  const hold = discord.holdNext('channelPost');
  const slow = client.rest.post(messages, { body: { content: 'Slow' } });
  await hold.sent;
  await post('Quick');
  hold.release();
  await slow;
  expect(discord.messages(first).map(({ content }) => content)).toEqual(['Quick', 'Slow']);
});
