import { once } from 'node:events';
import {
  type ChatInputCommandInteraction,
  Events,
  GatewayIntentBits,
  PermissionFlagsBits,
  Routes,
  type StringSelectMenuInteraction,
} from 'discord.js';
import { describe, expect, test } from 'vitest';
import { PERMISSION } from '../../src/stand-in/stand-in.ts';
import { first, logIn, nextInteraction, openStandIn, second, startTinyBot } from './tiny-bot.ts';

describe('interactions', () => {
  test('a command arrives with its options, sender and place', async () => {
    const { discord, client } = await startTinyBot();
    const manager = { ...first, permissions: PERMISSION.manageServer };
    discord.command(manager, 'shop buy', { item: 'hat', wrapped: true, for: second.user });
    const interaction = await nextInteraction<ChatInputCommandInteraction>(client);

    expect(interaction).toMatchObject({ guildId: '201', channelId: '301', user: { id: '101' } });
    expect(interaction.memberPermissions?.has(PermissionFlagsBits.ManageGuild)).toBe(true);
    expect(interaction.options.getSubcommand()).toBe('buy');
    expect(interaction.options.getString('item')).toBe('hat');
    expect(interaction.options.getBoolean('wrapped')).toBe(true);
    expect(interaction.options.getUser('for')?.displayName).toBe('Player 2');
  });

  test('a pick in a DM arrives with its message, and again when redelivered', async () => {
    const { discord, client, post } = await startTinyBot();
    const alone = { user: first.user, channelId: '302' };
    const message = await post('one', alone);
    discord.select(alone, message, 'menu', 'a');
    const pick = await nextInteraction<StringSelectMenuInteraction>(client);
    expect(pick).toMatchObject({
      guildId: null,
      customId: 'menu',
      values: ['a'],
      message: { id: message.id },
    });
    discord.redeliver();
    expect(await nextInteraction(client)).toMatchObject({ id: pick.id, token: pick.token });
  });

  test('each server belongs to one shard', async () => {
    const { client, look } = await startTinyBot({ shards: 2 });
    const shards: number[] = [];
    client.on(Events.Raw, (_, shard) => shards.push(shard));
    for (const guildId of [String(1 << 22), String(2 << 22), undefined]) await look({ ...first, guildId });
    expect(shards).toEqual([1, 0, 0]);
  });
});

describe('sessions', () => {
  test.each([undefined, 4000])('after close code %s, a resume replays what was missed', async (code) => {
    const { discord, look } = await startTinyBot();
    await look();
    discord.dropGateway(code);
    expect((await look(second)).interaction.user.id).toBe(second.user.id);
    expect(discord.identifies).toBe(1);
  });

  test('a fatal close code reaches the client', async () => {
    const { discord, client } = await startTinyBot();
    discord.dropGateway(4004);
    expect(await once(client, Events.ShardDisconnect)).toMatchObject([{ code: 4004 }, 0]);
  });

  test('a new login takes over, and uses up the allowance', async () => {
    const { discord } = await startTinyBot({ logins: { remaining: 5, resetAfterMs: 600_000 } });
    const successor = await logIn(discord.apiUrl, 'token');
    discord.command(first, 'shop look');
    expect(await nextInteraction(successor)).toMatchObject({ commandName: 'shop' });
    expect(await successor.rest.get(Routes.gatewayBot())).toMatchObject({
      session_start_limit: { remaining: 3 },
    });
  });

  test('a wrong token and privileged intents are refused', async () => {
    const { apiUrl } = await openStandIn({ token: 'right' });
    await expect(logIn(apiUrl, 'wrong')).rejects.toMatchObject({ code: 'TokenInvalid' });
    const intents = [GatewayIntentBits.MessageContent];
    await expect(logIn(apiUrl, 'right', { intents })).rejects.toThrow('disallowed intents');
  });

  test('a web page cannot use the API', async () => {
    const { apiUrl } = await openStandIn();
    const headers = { authorization: 'Bot token', origin: 'https://example.com' };
    expect((await fetch(`${apiUrl}/v10/gateway/bot`, { headers })).status).toBe(403);
  });
});

describe('injected faults', () => {
  test.each([500, 429])('the client gets past two answers of %i', async (status) => {
    const { discord, post } = await startTinyBot();
    discord.failNext('callback', { status, times: 2, retryAfterMs: 1 });
    expect((await post('one')).content).toBe('one');
    expect(discord.requests.callback).toBe(3);
    expect(discord.refusals).toEqual([]);
  });

  test('an applied fault does the work, so the retry is a second acknowledgement', async () => {
    const { discord, post } = await startTinyBot();
    discord.failNext('callback', { status: 500, applied: true });
    const applied = discord.until(() => discord.messages(first)[0]);
    await expect(post('one')).rejects.toMatchObject({ code: 40060 });
    expect((await applied).content).toBe('one');
  });
});
