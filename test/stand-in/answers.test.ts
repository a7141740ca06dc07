import { type ChatInputCommandInteraction, MessageFlags, Routes } from 'discord.js';
import { describe, expect, test } from 'vitest';
import { PERMISSION } from '../../src/stand-in/stand-in.ts';
import { MINUTE } from '../../src/support/clock.ts';
import { first, second, startTinyBot } from './tiny-bot.ts';

const file = (name: string): { name: string; attachment: Buffer; description: string } => ({
  name,
  attachment: Buffer.from(`\r\n--${name}\r\n\r\n\xff`, 'latin1'),
  description: `About ${name}`,
});

/** Sends a callback past the library's own checks. */
const callBack = ({ client, id, token }: ChatInputCommandInteraction, body: object): Promise<unknown> =>
  client.rest.post(Routes.interactionCallback(id, token), { body, auth: false });

describe('acknowledging', () => {
  test('a reply makes a message, and an update makes a new snapshot of it', async () => {
    const { discord, post, press } = await startTinyBot();
    const components = [{ type: 1, components: [{ type: 2, style: 2, label: 'Kept', custom_id: 'button' }] }];
    const before = await post({ content: 'one', components });
    const { interaction, outcome } = await press(before);
    await interaction.update('two');

    const after = { id: before.id, content: 'two', components, edits: 1 };
    expect(await outcome).toMatchObject({ failed: false, callback: 7, message: after });
    expect(discord.messages(second)).toMatchObject([after]);
    expect(before.content).toBe('one');
    expect(discord.refusals).toEqual([]);
  });

  test('only the first acknowledgement counts', async () => {
    const { discord, look } = await startTinyBot();
    const { interaction } = await look();
    await interaction.reply('one');
    await expect(callBack(interaction, { type: 5 })).rejects.toMatchObject({ code: 40060 });
    expect(discord.refusals).toMatchObject([{ route: 'callback', code: 40060 }]);
  });

  test('an interaction fails at its deadline, counted from when it was made', async () => {
    const now = Date.now();
    const { look } = await startTinyBot({ deadlineMs: 3000, clock: () => now });
    const { interaction, outcome } = await look({ ...first, lagMs: 2999 });
    expect(interaction.createdTimestamp).toBe(now - 2999);
    expect(await outcome).toEqual({ failed: true });
    await expect(interaction.reply('late')).rejects.toMatchObject({ status: 404, code: 10062 });
  });

  test.each([
    ['a silent acknowledgement', { type: 6 }],
    ['an update', { type: 7, data: { content: 'x' } }],
    ['a deferral with a flag other than ephemeral', { type: 5, data: { flags: 4 } }],
  ])('a command refuses %s, and can still be answered', async (_, body) => {
    const { interaction, outcome } = await (await startTinyBot()).look();
    await expect(callBack(interaction, body)).rejects.toMatchObject({ code: 50035 });
    const response = await interaction.reply({ content: 'fine', withResponse: true });
    expect(response.resource?.message?.id).toBe((await outcome).message?.id);
  });

  test.each(['editReply', 'followUp'] as const)('%s fills in a deferred reply', async (method) => {
    const { discord, look } = await startTinyBot();
    const { interaction, outcome } = await look();
    await interaction.deferReply({ flags: MessageFlags.Ephemeral });
    expect(discord.messages(first)).toMatchObject([{ thinking: true }]);
    await interaction[method]('done');
    expect(await outcome).toMatchObject({ callback: 5, message: { content: 'done', thinking: false } });
    expect(discord.messages(first)).toHaveLength(1);
    expect(discord.messages(second)).toEqual([]);
  });

  test('a deferral that nothing follows still has an outcome', async () => {
    const { post, press } = await startTinyBot({ deferralWaitMs: 0 });
    const { interaction, outcome } = await press(await post('one'));
    await interaction.deferUpdate();
    expect(await outcome).toEqual({ failed: false, callback: 6 });
  });
});

describe('the token', () => {
  test('edits and deletes its own messages, and no others', async () => {
    const { discord, post, press } = await startTinyBot();
    const [clicked, other] = [await post('clicked'), await post('other')];
    const { interaction } = await press(clicked);
    await interaction.deferUpdate();
    const followUp = await interaction.followUp('more');
    await interaction.editReply({ message: followUp.id, content: 'much more' });
    await interaction.deleteReply();

    expect(discord.messages(first).map(({ content }) => content)).toEqual(['other', 'much more']);
    await expect(interaction.fetchReply()).rejects.toMatchObject({ code: 10008 });
    await expect(interaction.deleteReply(other.id)).rejects.toMatchObject({ code: 10008 });
  });

  test('cannot update a deleted message, but can reply instead', async () => {
    const { discord, post, press } = await startTinyBot();
    const message = await post('one');
    discord.deleteMessage(message.id);
    const { interaction, outcome } = await press(message);
    await expect(interaction.update('two')).rejects.toMatchObject({ code: 10008 });
    await interaction.reply('two');
    expect((await outcome).callback).toBe(4);
  });

  test('works from the acknowledgement until 15 minutes are up', async () => {
    let now = Date.now();
    const { interaction } = await (await startTinyBot({ clock: () => now })).look();
    await expect(interaction.webhook.send('early')).rejects.toMatchObject({ code: 10015 });
    await interaction.reply('one');
    now += 15 * MINUTE;
    await interaction.editReply('two');
    now += 1;
    await expect(interaction.editReply('three')).rejects.toMatchObject({ status: 401, code: 50027 });
  });

  test('allows five follow-ups on a user install', async () => {
    const { interaction } = await (await startTinyBot()).look({ ...first, userInstall: true });
    await interaction.reply('one');
    for (let count = 0; count < 5; count++) await interaction.followUp('more');
    await expect(interaction.followUp('more')).rejects.toMatchObject({ code: 40094 });
  });
});

describe('files', () => {
  test('an upload arrives byte for byte, and the next one replaces it', async () => {
    const { post, press } = await startTinyBot();
    const { interaction, outcome } = await press(await post({ files: [file('a.png')] }));
    await interaction.update({ files: [file('b.png')] });
    expect((await outcome).message?.attachments).toMatchObject([
      { filename: 'b.png', description: 'About b.png', data: file('b.png').attachment },
    ]);
  });

  test('old files stay unless a list leaves them out', async () => {
    const { discord, client, look } = await startTinyBot();
    const names = (): unknown => discord.messages(first)[0]?.attachments.map(({ filename }) => filename);
    const { interaction } = await look();
    await interaction.reply({ content: 'one', files: [file('a.png')] });
    const route = Routes.webhookMessage(interaction.applicationId, interaction.token);
    await client.rest.patch(route, { files: [{ name: 'b c.png', data: 'b' }] });
    expect(names()).toEqual(['a.png', 'b_c.png']);
    const kept = discord.messages(first)[0]?.attachments[0]?.id;
    await client.rest.patch(route, { body: { attachments: [{ id: kept }] } });
    expect(names()).toEqual(['a.png']);
    await interaction.editReply({ attachments: [] });
    expect(names()).toEqual([]);
  });

  test('files need their permission in a server, but not in a DM', async () => {
    const { post } = await startTinyBot();
    const restricted = { ...first, appPermissions: PERMISSION.member };
    const files = [file('a.png')];
    await expect(post({ files }, restricted)).rejects.toMatchObject({ code: 50013 });
    expect((await post({ files }, { ...restricted, guildId: undefined })).attachments).toHaveLength(1);
  });

  test('a message takes ten files of 10 MiB at most', async () => {
    const { post } = await startTinyBot();
    await expect(post({ files: [Buffer.alloc(10 * 2 ** 20 + 1)] })).rejects.toMatchObject({ code: 40005 });
    await expect(post({ files: Array(11).fill(file('a.png')) })).rejects.toMatchObject({ code: 50035 });
  });
});

describe('pings', () => {
  const content = '<@101> <@!102> <@&7> @here';

  test.each([
    [undefined, ['101', '102']],
    [{ parse: [] }, []],
    [{ users: ['102', '103'] }, ['102']],
    [{ parse: ['roles', 'everyone'] }, ['7', 'everyone']],
  ] as const)('allowed mentions of %j ping %j', async (allowedMentions, pings) => {
    const { post } = await startTinyBot();
    const trusted = { ...first, appPermissions: PERMISSION.invited | PERMISSION.mentionEveryone };
    expect((await post({ content, allowedMentions }, trusted)).pings).toEqual(pings);
  });

  test('an edit forgets the earlier setting', async () => {
    const { post, press } = await startTinyBot();
    const { interaction, outcome } = await press(await post({ content, allowedMentions: { parse: [] } }));
    await interaction.update(content);
    expect((await outcome).message?.pings).toEqual(['101', '102']);
  });
});

test('an edit is stamped by the clock that stamps clicks', async () => {
  let now = Date.now();
  const { post, press } = await startTinyBot({ clock: () => now });
  const before = await press(await post('One'));
  expect(before.interaction.message.editedTimestamp).toBeNull();
  now += 700;
  await before.interaction.update('Two');
  now += 200;
  const { interaction } = await press((await before.outcome).message);
  expect(interaction.createdTimestamp - interaction.message.editedTimestamp).toBe(200);
});
