// The pictures here are finished only when a test says so, and nothing is timed.
import { expect, test } from 'vitest';
import { AT_ONCE, MAX_WAITING } from '../../src/discord/transport/easel.ts';
import { picture as board, player, rows, startTransport } from './rig.ts';

const someone = (index) => ({ ...player, user: { id: String(50 + index), name: `Asker ${index}` } });

/** A bot whose command answers with a full-colour picture, and `overflow` more askers than it has room for. */
async function startBurst(overflow) {
  const rig = await startTransport();
  const { message: tapped } = await rig.ask((responder) => responder.post({ content: 'Deal', rows }));
  let finish = () => {};
  const finished = new Promise((resolve) => {
    finish = () => resolve(undefined);
  });
  const begun = [];
  const slow = (name) => ({
    content: name,
    picture: {
      file: () => {
        begun.push(name);
        return finished.then(() => board.file());
      },
      altText: () => 'A card',
      standIn: () => 'In words',
    },
  });
  rig.answer = (responder) => responder.post(slow('answer'));
  const count = AT_ONCE + MAX_WAITING + overflow;
  for (let index = 0; index < count; index++) void rig.discord.command(someone(index), 'try');
  const answers = () => rig.discord.messages(player).filter(({ content }) => content.startsWith('answer'));
  await rig.discord.until(() => answers().length === overflow);
  await expect.poll(() => begun).toHaveLength(AT_ONCE);
  return { rig, tapped, slow, begun, answers, finish };
}

test('a burst has few pictures under way, and its overflow is answered in text before any is done', async () => {
  const { rig, answers, finish } = await startBurst(30);
  expect(new Set(answers().map(({ content }) => content))).toEqual(new Set(['answer\nIn words']));
  finish();
  await rig.bot.idle();
  expect(answers().filter(({ attachments }) => attachments.length === 1)).toHaveLength(AT_ONCE + MAX_WAITING);
  // An overflow is no refusal by Discord, so the next answer has its picture again.
  expect((await rig.ask()).message.attachments).toHaveLength(1);
  expect(rig.logs).toEqual([]);
});

test('a tap on a board gets its picture while a burst waits', async () => {
  const { rig, tapped, finish } = await startBurst(1);
  rig.answer = (responder) => responder.update({ picture: board, rows });
  expect((await rig.discord.click(player, tapped, 'go')).message.attachments).toHaveLength(1);
  finish();
});

test('a win goes before a burst, and posts that the bot keeps wait for their pictures', async () => {
  const { rig, tapped, slow, begun, finish } = await startBurst(1);
  const sending = rig.channels.send(player.channelId, slow('unasked'), 'nonce');
  let asked = 0;
  rig.answer = (responder, interaction) => {
    asked++;
    return interaction.isButton() ? responder.update(slow('win')) : responder.postAndLocate(slow('kept'));
  };
  void rig.discord.command(player, 'try');
  void rig.discord.click(player, tapped, 'go');
  await expect.poll(() => asked).toBe(2);
  finish();
  await Promise.all([sending, rig.bot.idle()]);
  expect(begun.slice(AT_ONCE)).toEqual(['win', ...Array(MAX_WAITING).fill('answer'), 'kept', 'unasked']);
  const pictured = rig.discord.messages(player).filter(({ attachments }) => attachments.length === 1);
  expect(pictured.map(({ content }) => content)).toEqual(expect.arrayContaining(['win', 'kept', 'unasked']));
});

test('a tap is handled before most of the commands that arrived just ahead of it', async () => {
  const rig = await startTransport();
  const { message } = await rig.ask();
  const handled = [];
  rig.answer = (responder, interaction) => {
    handled.push(interaction.isButton());
    return responder.update({ content: 'Hello' });
  };
  const commands = Array.from({ length: 100 }, () => rig.discord.command(someone(0), 'try'));
  await Promise.all([...commands, rig.discord.click(player, message, 'go')]);
  expect(handled.indexOf(true)).toBeLessThan(commands.length / 2);
});

test('an unasked post waits for an avatar that is too slow for an answer', async () => {
  const { discord, channels } = await startTransport();
  const path = 'avatars/1/slow';
  discord.cdn.serve('slow', { delayMs: 700 });
  const faces = [];
  const file = async (avatars) => {
    faces.push(await avatars.get(path));
    return board.file();
  };
  const picture = { file, faces: [path], altText: () => 'A face', standIn: () => '' };
  await channels.send(player.channelId, { picture }, 'nonce');
  expect(faces).toEqual([expect.any(Buffer)]);
});
