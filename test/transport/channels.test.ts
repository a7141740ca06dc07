import { expect, test } from 'vitest';
import { PERMISSION } from '../../src/stand-in/stand-in.ts';
import { picture, player, rows, startTransport } from './rig.ts';

const { channelId, guildId } = player;
const { member, invited, viewChannel, manageRoles, mentionEveryone, manageServer, administrator } =
  PERMISSION;
const post = { content: 'Today', rows };
const failure = (trouble) => ({ ok: false, trouble });

test('a post pings only whom it names, and can be found and edited', async () => {
  const { discord, server, channels } = await startTransport();
  server.botRole.permissions |= mentionEveryone;
  const loud = { content: '@everyone <@1> <@2> <@&7> <@&8>', ping: '2', pingRole: '7', picture, rows };
  const { value: id } = await channels.send(channelId, loud, 'a nonce far longer than Discord would take');
  expect(discord.message(id)).toMatchObject({ pings: ['2', '7'], attachments: [{}] });
  expect(discord.message(id).cause).toBeUndefined();
  expect(await channels.find(channelId, 'go')).toEqual({ ok: true, value: id });
  expect(await channels.find(channelId, 'other')).toEqual({ ok: true, value: undefined });
  await channels.edit(channelId, id, { content: 'Edited <@&7>' });
  expect(discord.message(id)).toMatchObject({
    content: 'Edited <@&7>',
    pings: [],
    attachments: [],
    components: [],
  });
});

test('an answer can be edited once its token is dead, unless it is private or deleted', async () => {
  let now = Date.now();
  const { discord, channels, ask } = await startTransport({ clock: () => now });
  const { message } = await ask();
  const hidden = await ask((responder) => responder.post({ ...post, private: true }));
  now += 3_600_000;
  expect((await channels.edit(channelId, message.id, post)).ok).toBe(true);
  discord.deleteMessage(message.id);
  for (const { id } of [message, hidden.message]) {
    expect(await channels.edit(channelId, id, post)).toEqual(failure('no-message'));
  }
});

test.each([500, 'close', 429])(
  'a post that is carried out and then meets %s appears once',
  async (status) => {
    const { discord, channels, contents } = await startTransport();
    discord.failNext('channelPost', { status, applied: true });
    const first = await channels.send(channelId, post, 'day 1');
    expect(await channels.send(channelId, post, 'day 1')).toEqual(first);
    await channels.send('102', post, 'day 1');
    expect([first.ok, contents(), discord.messages({ ...player, channelId: '102' }).length]).toEqual([
      true,
      ['Today'],
      1,
    ]);
  },
);

test.each([
  ['no-channel', ({ server }) => server.deleteChannel(channelId)],
  ['no-access', ({ server }) => Object.assign(server, { hasBot: false })],
  ['no-access', ({ server }) => server.channel(channelId, { botPermissions: 0n })],
  ['no-permission', ({ server }) => server.channel(channelId, { botPermissions: viewChannel })],
  ['refused', ({ discord }) => discord.failNext('channelPost', { status: 400, code: 200000 })],
  ['unavailable', ({ discord }) => discord.failNext('channelPost', { status: 429, retryAfterMs: 60_000 })],
])('a post gives %s after one request (%#)', async (trouble, spoil) => {
  const rig = await startTransport();
  spoil(rig);
  expect(await rig.channels.send(channelId, post, 'n')).toMatchObject(failure(trouble));
  expect(rig.discord.requests.channelPost).toBe(1);
});

test('a lasting 500 is unavailable', async () => {
  const { discord, channels } = await startTransport();
  discord.failNext('channelPost', { status: 500, times: Infinity });
  expect(await channels.send(channelId, post, 'n')).toEqual(failure('unavailable'));
});

test('without Attach Files a picture is text, and edits are not refused again and again', async () => {
  const { discord, server, channels, contents } = await startTransport();
  server.channel(channelId, { botPermissions: member });
  const { value: id } = await channels.send(channelId, { picture }, 'n');
  for (const content of ['One', 'Two']) await channels.edit(channelId, id, { content, picture });
  expect([contents(), discord.refusals.length]).toEqual([[`Two\n${picture.standIn()}`], 2]);
});

test('a crowd of posts keeps under the global limit, and holds up no answer', async () => {
  const { discord, channels, ask } = await startTransport();
  const posts = Array.from({ length: 70 }, (_, index) => channels.send(String(1000 + index), post, 'n'));
  await ask((responder) => responder.post(post));
  expect(discord.requests.channelPost).toBeLessThan(70);
  expect((await Promise.all(posts)).every(({ ok }) => ok)).toBe(true);
  expect(discord.globalLimit.exceeded).toBe(0);
});

test('an answer under way can still post while the bot stops, and nothing can afterwards', async () => {
  const { bot, channels, ask, contents } = await startTransport();
  let stopped = Promise.resolve();
  await ask(async (responder) => {
    stopped = bot.stop();
    await bot.client.destroy();
    await channels.send(channelId, { content: 'Last' }, 'n');
    await responder.post(post);
  });
  await stopped;
  expect(await channels.send(channelId, post, 'later')).toEqual(failure('unavailable'));
  expect(contents()).toEqual(['Last', 'Today']);
});

test('a role is given and taken', async () => {
  const { server, channels } = await startTransport();
  for (const [user, held] of [
    ['1', true],
    ['2', true],
    ['1', false],
  ])
    await channels.setRole(guildId, user, '7', held);
  expect(server.holders('7')).toEqual(['2']);
});

test.each([
  ['no-role', (server) => server.deleteRole('7')],
  ['no-member', (server) => server.leave('1')],
  ['no-permission', (server) => server.role('7', { position: 11 })],
  ['two-factor', (server) => Object.assign(server, { needsTwoFactor: true })],
  ['no-access', (server) => Object.assign(server, { hasBot: false })],
])('giving a role fails with %s', async (trouble, spoil) => {
  const { server, channels } = await startTransport();
  spoil(server);
  expect(await channels.setRole(guildId, '1', '7', true)).toEqual(failure(trouble));
});

test.each([
  [[], {}, invited],
  [[], { permissions: member }, invited],
  [['powers'], { permissions: manageServer }, invited],
  [['managed', 'too-high'], { managed: true, position: 11 }, invited],
  [['cannot-manage', 'unmentionable'], { mentionable: false }, invited & ~manageRoles],
  [[], { mentionable: false }, invited | mentionEveryone],
  [['too-high'], { mentionable: false, position: 11 }, administrator],
])('a role check finds %j (%#)', async (faults, role, permissions) => {
  const { server, channels } = await startTransport();
  server.role('7', role);
  server.botRole.permissions = permissions;
  expect(await channels.checkRole(guildId, '7')).toEqual({ ok: true, value: faults });
});

test("a role check knows @everyone, the bot's own role and one that is gone", async () => {
  const { server, channels } = await startTransport();
  const checks = await Promise.all(
    [guildId, server.botRole.id, '7'].map((id) => channels.checkRole(guildId, id)),
  );
  expect(checks.map(({ value }) => value[0])).toEqual(['everyone', 'managed', 'gone']);
});
