import { expect, test } from 'vitest';
import { botPermissionsIn, isBotPresent, rolesOf } from '../../src/discord/transport/origin.ts';
import { PERMISSION } from '../../src/stand-in/stand-in.ts';
import { en } from '../../src/words/en/index.ts';
import { player, startTransport } from './rig.ts';

const guest = { ...player, userInstall: true };
const muted = { ...guest, permissions: PERMISSION.member & ~PERMISSION.useExternalApps };
const card = { content: 'Card', needsAudience: true };

test.each([false, true])(
  'an author is told when Discord hides their post (deferred: %s)',
  async (isDeferred) => {
    const { ask, contents } = await startTransport();
    const share = async (responder) => {
      if (isDeferred) await responder.acknowledge();
      await responder.post(card);
    };
    await ask(share, { actor: guest });
    await ask((responder) => responder.post({ content: 'Board' }), { actor: muted });
    await ask(share, { actor: muted });
    expect(contents()).toEqual(['Card', 'Board', 'Card', en.transport.unseen]);
  },
);

test.each([
  ['at once', {}, true],
  ['after a deferral', { isDeferred: true }, true],
  ['when the response is lost', { fault: { status: 'close', applied: true } }, true],
  ['that is private', { post: { ...card, private: true } }, false],
  ['where the bot is not', { actor: guest }, false],
  ['in a DM', { actor: { ...player, guildId: undefined } }, false],
])('locating a post %s', async (_how, { isDeferred, fault, post = card, actor = player }, isFound) => {
  const { discord, ask } = await startTransport();
  if (fault) discord.failNext('callback', fault);
  let place = null;
  await ask(
    async (responder) => {
      if (isDeferred) await responder.acknowledge();
      place = await responder.postAndLocate(post);
    },
    { actor },
  );
  const [{ id }] = discord.messages(player);
  expect(place).toEqual(isFound ? { channel: player.channelId, message: id } : undefined);
});

test.each([
  ['100', true],
  ['999', false],
])("a member's roles and the options are read in server %s", async (guildId, isStub) => {
  const { discord, ask } = await startTransport();
  const server = discord.server(guildId);
  server.setHolder(player.user.id, '7', true);
  server.channel('8', { botPermissions: PERMISSION.viewChannel });
  const read = (responder, interaction) => {
    const { guild, options } = interaction;
    const channel = options.getChannel('channel');
    const seen = [!!guild, isBotPresent(interaction), rolesOf(interaction), options.getRole('role').id];
    return responder.post({ content: JSON.stringify([...seen, channel.id, botPermissionsIn(channel)]) });
  };
  const options = { channel: { channel: '8' }, role: { role: '9' } };
  const { message } = await ask(read, { actor: { ...player, guildId }, options });
  expect(JSON.parse(message.content)).toEqual([isStub, true, ['7'], '9', '8', '1024']);
});
