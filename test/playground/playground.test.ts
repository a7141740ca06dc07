import { once } from 'node:events';
import { get } from 'node:http';
import { type ChatInputCommandInteraction, MessageFlags, PermissionFlagsBits } from 'discord.js';
import { expect, onTestFinished, test } from 'vitest';
import { WebSocket } from 'ws';
import { type Playground, startPlayground } from '../../src/playground/playground.ts';
import type { View } from '../../src/playground/view.ts';
import { LANGUAGES } from '../../src/words/index.ts';
import { logIn, nextInteraction } from '../stand-in/tiny-bot.ts';
import { startRig } from '../support/rig.ts';

async function open(port = 0): Promise<Playground> {
  const playground = await startPlayground({ port, firstCommand: 'shop look' });
  onTestFinished(() => playground.close());
  return playground;
}

const act = (url: string, player: string, action: object): Promise<Response> =>
  fetch(`${url}/act?player=${player}`, { method: 'POST', body: JSON.stringify(action) });

const view = async (url: string, player = ''): Promise<View> =>
  (await (await fetch(`${url}/view?player=${player}`)).json()) as View;

test('it takes a free port when its own is busy', async () => {
  const { url } = await open();
  const other = await open(Number(new URL(url).port));
  expect(other.url).toMatch(/^http:\/\/127\.0\.0\.1:\d+$/);
  expect(other.url).not.toBe(url);
  expect((await fetch(other.url)).headers.get('content-security-policy')).toContain("default-src 'none'");
});

test.each([
  ['/view', { origin: 'https://example.com' }, 403],
  ['/view', { origin: 'http://127.0.0.1:1' }, 403],
  ['/view', { origin: 'null' }, 403],
  ['/view', { host: 'localhost.example.com' }, 403],
  ['/view?player=9', {}, 400],
  ['/view?place=9', {}, 400],
  ['/view?language=xx', {}, 400],
  ['/../chat.ts', {}, 404],
  ['/tsconfig.json', {}, 404],
  ['/main.js', {}, 200],
  ['/avatar.png', {}, 200],
])('%s with %j gets %i', async (path, headers, status) => {
  const [response] = await once(get((await open()).url, { path, headers }), 'response');
  expect(response.resume().statusCode).toBe(status);
});

test('only its own page hears of changes', async () => {
  const { url } = await open();
  const connect = (origin: string) =>
    once(new WebSocket(`${url.replace('http', 'ws')}/changes`, { origin }), 'open');
  await expect(connect(url)).resolves.toEqual([]);
  await expect(connect('https://example.com')).rejects.toThrow('socket hang up');
});

test('a private message, its file and its controls are out of reach of other players', async () => {
  const { url, apiUrl, token } = await open();
  const client = await logIn(apiUrl, token);
  const [owner = '', other = ''] = (await view(url)).players.map(({ id }) => id);
  const sent = act(url, owner, { kind: 'command', path: 'shop look', options: {} });
  const interaction = await nextInteraction<ChatInputCommandInteraction>(client);
  await interaction.reply({ files: [Buffer.from('secret')], flags: MessageFlags.Ephemeral });
  expect(await (await sent).json()).toEqual({ failed: false });
  expect(interaction.memberPermissions?.has(PermissionFlagsBits.ManageGuild)).toBe(true);

  const [message] = (await view(url, owner)).messages;
  const file = url + message?.attachments[0]?.url;
  expect(await (await fetch(file)).text()).toBe('secret');
  expect((await fetch(file.replace(owner, other))).status).toBe(404);
  expect((await view(url, other)).messages).toEqual([]);
  expect((await act(url, other, { kind: 'click', messageId: message?.id, customId: 'a' })).status).toBe(400);
});

test('each place has its own messages, and the bot is told the place and the language', async () => {
  const { url, apiUrl, token } = await open();
  const client = await logIn(apiUrl, token);
  const { places } = await view(url);
  const heard = [];
  for (const { id, name } of places) {
    const sent = act(url, `&place=${id}&language=fr`, { kind: 'command', path: 'shop look', options: {} });
    const interaction = await nextInteraction<ChatInputCommandInteraction>(client);
    await interaction.reply(name);
    await sent;
    heard.push([interaction.guildId, interaction.context, interaction.locale]);
    expect((await view(url, `&place=${id}`)).messages.map(({ content }) => content)).toEqual([name]);
  }
  expect(heard).toEqual([
    [places[0]?.guildId, 0, 'fr'],
    [places[1]?.guildId, 0, 'fr'],
    [null, 2, 'fr'],
  ]);
});

test('the help of options, and their choices, are in the player’s language', async () => {
  const playground = await startPlayground({ port: 0, firstCommand: 'scorpion play' });
  await startRig({ playground });
  const { commands } = await view(playground.url, '&language=fr');
  const { options } = commands.find(({ path }) => path === 'scorpion play');
  const { description, choices } = options.find(({ name }) => name === 'difficulty');
  const { fr } = LANGUAGES;
  expect(description).toBe(fr.commands.play.difficulty);
  expect(choices.map(({ name }) => name)).toContain(fr.common.grades.easy);
});
