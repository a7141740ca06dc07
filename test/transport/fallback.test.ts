import { expect, test } from 'vitest';
import { PERMISSION } from '../../src/stand-in/stand-in.ts';
import { picture, player, rows, startTransport } from './rig.ts';

const { member, invited, attachFiles, embedLinks } = PERMISSION;
const board = { content: 'Deal', picture, embed: { description: 'Advice' }, rows };
const showBoard = (responder) => responder.update(board);
const partsOf = ({ content, attachments, embeds }) => ({
  picture: [attachments.length === 1, content.includes(picture.text())],
  embed: [embeds.length === 1, content.includes('Advice')],
});

const GRANTS = [member, member | attachFiles, member | embedLinks, invited];

test.each(GRANTS.flatMap((granted) => GRANTS.map((reported) => [granted, reported])))(
  'granted %s and told %s, each part goes as it is or as text, and the next tap is one request',
  async (granted, reportedPermissions) => {
    const { discord, ask } = await startTransport();
    const actor = { ...player, appPermissions: granted, reportedPermissions };
    await ask(showBoard, { actor });
    const [message] = discord.messages(player);
    const before = discord.requests.callback;
    const next = await ask(showBoard, { actor, on: message });
    expect(discord.requests.callback - before).toBe(1);
    expect(partsOf(next.message)).toEqual(partsOf(message));

    const either = (isKept) => [!!isKept, !isKept];
    expect(partsOf(message)).toEqual({
      picture: either(granted & attachFiles),
      // Discord would drop it with no error, so an embed is not risked against what it reports.
      embed: either(granted & reportedPermissions & embedLinks),
    });
  },
);

test.each([
  ['an update', (responder) => responder.update(board)],
  ['a late update', (responder) => responder.acknowledge().then(() => responder.update(board))],
  ['a follow-up', (responder) => responder.acknowledge().then(() => responder.post(board))],
])('an embed that is dropped from %s against what Discord reports is put back as text', async (_, answer) => {
  const { discord, ask } = await startTransport();
  const actor = { ...player, appPermissions: member | attachFiles, reportedPermissions: invited };
  await ask(answer, { actor, on: (await ask()).message });
  expect(partsOf(discord.messages(player).at(-1))).toEqual({ picture: [true, false], embed: [false, true] });
});

test('a channel post that loses its embed is put back as text, also when it is sent again or edited', async () => {
  const { discord, server, channels } = await startTransport();
  server.channel(player.channelId, { botPermissions: member });
  const post = (description) => ({ embed: { description }, rows });
  const send = () => channels.send(player.channelId, post('Podium'), 'nonce');
  discord.failNext('channelEdit', { status: 503, times: Infinity });
  expect((await send()).ok).toBe(false);
  discord.clearFaults();
  const { value: id } = await send();
  expect(discord.messages(player)).toMatchObject([{ content: 'Podium', components: rows }]);

  for (const text of ['One', 'Two']) {
    await channels.edit(player.channelId, id, post(text));
    expect(discord.message(id).content).toBe(text);
  }
});

test('where uploads are limited the board is text, and keeps its embed', async () => {
  const { discord, server, ask } = await startTransport();
  server.uploadsLimited = true;
  const { message } = await ask(showBoard);
  await ask(showBoard, { on: message });
  expect(partsOf(message)).toEqual({ picture: [false, true], embed: [true, false] });
  expect(discord.refusals).toMatchObject([{ code: 400001 }]);
});

test('a late answer falls back too', async () => {
  const { server, ask, discord } = await startTransport();
  server.uploadsLimited = true;
  server.channel(player.channelId, { botPermissions: member | attachFiles });
  await ask((responder) => responder.acknowledge().then(() => responder.post(board)));
  expect(discord.messages(player).map(partsOf)).toEqual([{ picture: [false, true], embed: [false, true] }]);
});

test('the picture is back as soon as the permission is, and was never gone elsewhere', async () => {
  const { server, ask } = await startTransport();
  const hasPicture = async (actor) => (await ask(showBoard, { actor })).message.attachments.length === 1;
  server.channel(player.channelId, { botPermissions: member });
  expect([await hasPicture(player), await hasPicture({ ...player, channelId: '102' })]).toEqual([
    false,
    true,
  ]);
  server.channel(player.channelId, { botPermissions: invited });
  expect(await hasPicture(player)).toBe(true);
});

test('an embed as text keeps every part, and a long one is cut at a line', async () => {
  const { ask } = await startTransport();
  const actor = { ...player, appPermissions: member };
  const textOf = async (post) => (await ask((responder) => responder.post(post), { actor })).message.content;
  const embed = {
    title: 'Week',
    description: 'First',
    fields: [{ name: 'Wins', value: '3' }],
    footer: { text: 'Page 1' },
  };
  expect(await textOf({ embed })).toBe('### Week\nFirst\n**Wins**\n3\n-# Page 1');
  expect(await textOf({ picture, embed: { description: 'A whole line\n'.repeat(300) } })).toSatisfy(
    (text) => text.startsWith(picture.text()) && text.endsWith('\nA whole line\n…'),
  );
  expect((await textOf({ embed: { description: `.${'🦂'.repeat(1500)}` } })).isWellFormed()).toBe(true);
});
