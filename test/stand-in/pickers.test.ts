import type { AnySelectMenuInteraction } from 'discord.js';
import { expect, test } from 'vitest';
import { first, nextInteraction, startTinyBot } from './tiny-bot.ts';

const CHANNELS = { type: 8, custom_id: 'channels', channel_types: [0], min_values: 0 };
const ROLES = { type: 6, custom_id: 'roles', default_values: [{ id: '5', type: 'role' }] };
const rowsOf = (...menus) => ({ components: menus.map((menu) => ({ type: 1, components: [menu] })) });

test('discord.js reads a picked channel or role, and a picker that was cleared', async () => {
  const { discord, client, post } = await startTinyBot();
  const message = await post(rowsOf(CHANNELS, ROLES));
  const pick = (id, choice) => {
    void discord.select(first, message, id, choice);
    return nextInteraction<AnySelectMenuInteraction>(client);
  };
  const channel = await pick('channels', { channel: '9' });
  expect([channel.values, channel.channels.first().appPermissions.has('SendMessages')]).toEqual([
    ['9'],
    true,
  ]);
  expect((await pick('roles', { role: '6' })).roles.first().name).toBe('role-6');
  const cleared = await pick('channels', null);
  expect([cleared.isChannelSelectMenu(), cleared.values]).toEqual([true, []]);
});

test('a choice that Discord’s client would not offer is rejected', async () => {
  const { discord, post } = await startTinyBot();
  const message = await post(rowsOf(CHANNELS, ROLES));
  discord.server(first.guildId).channel('9', { type: 2 });
  for (const [id, choice, reason] of [
    ['channels', { channel: '9' }, 'does not list'],
    ['channels', { role: '6' }, 'does not list'],
    ['roles', { role: first.guildId }, 'does not list'],
    ['roles', null, 'cannot be cleared'],
    ['other', { role: '6' }, 'no such menu'],
  ])
    await expect(discord.select(first, message, id, choice)).rejects.toThrow(reason);
});

test.each([
  ['of another kind', [{ id: '5', type: 'channel' }]],
  ['too many', ['5', '6'].map((id) => ({ id, type: 'role' }))],
])('default values that are %s are refused', async (_, default_values) => {
  const { post } = await startTinyBot();
  await expect(post(rowsOf({ ...ROLES, default_values }))).rejects.toMatchObject({ code: 50035 });
});
