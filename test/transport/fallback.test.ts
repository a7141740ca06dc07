import { expect, test } from 'vitest';
import { PERMISSION } from '../../src/stand-in/stand-in.ts';
import { picture, player, rows, startTransport } from './rig.ts';

const { member, invited } = PERMISSION;
const board = { content: 'Deal', picture, rows };
const showBoard = (responder) => responder.update(board);
/** The forms in which a message has the board. */
const formsOf = ({ content, attachments }) => [
  ...attachments.map(() => 'picture'),
  ...(content.includes(picture.text()) ? ['text'] : []),
];

const GRANTS = [member, invited];

test.each(GRANTS.flatMap((granted) => GRANTS.map((reported) => [granted, reported])))(
  'granted %s and told %s, the board is a picture or text, and the next tap is one request',
  async (granted, reportedPermissions) => {
    const { discord, ask } = await startTransport();
    const actor = { ...player, appPermissions: granted, reportedPermissions };
    await ask(showBoard, { actor });
    const [message] = discord.messages(player);
    const before = discord.requests.callback;
    const next = await ask(showBoard, { actor, on: message });
    expect(discord.requests.callback - before).toBe(1);
    const form = granted === invited ? 'picture' : 'text';
    expect([message, next.message].map(formsOf)).toEqual([[form], [form]]);
  },
);

test('where text is refused too, the picture is tried again with the next post', async () => {
  const { discord, server, channels } = await startTransport();
  const send = () => channels.send(player.channelId, board, 'nonce');
  server.channel(player.channelId, { botPermissions: invited & ~PERMISSION.sendMessages });
  expect((await send()).trouble).toBe('no-permission');
  server.channel(player.channelId, { botPermissions: invited });
  expect(formsOf(discord.message((await send()).value))).toEqual(['picture']);
});

test('where uploads are limited the board is text', async () => {
  const { discord, server, ask } = await startTransport();
  server.uploadsLimited = true;
  const { message } = await ask(showBoard);
  await ask(showBoard, { on: message });
  expect(formsOf(message)).toEqual(['text']);
  expect(discord.refusals).toMatchObject([{ code: 400001 }]);
});

test('a late answer falls back too', async () => {
  const { server, ask, discord } = await startTransport();
  server.uploadsLimited = true;
  await ask((responder) => responder.acknowledge().then(() => responder.post(board)));
  expect(discord.messages(player).map(formsOf)).toEqual([['text']]);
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

test('a long text is cut at a line, and never within a character', async () => {
  const { ask } = await startTransport();
  const sent = async (content) => (await ask((responder) => responder.post({ content }))).message.content;
  expect(await sent('A whole line\n'.repeat(300))).toMatch(/\nA whole line\n…$/);
  expect((await sent(`.${'🦂'.repeat(1500)}`)).isWellFormed()).toBe(true);
});
