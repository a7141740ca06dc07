import { Routes } from 'discord.js';
import { expect, test } from 'vitest';
import { first, nextInteraction, startTinyBot } from './tiny-bot.ts';

const roll = (option = {}) => ({
  name: 'roll',
  description: 'Roll a die',
  options: [{ type: 4, name: 'sides', description: 'How many', min_value: 2, max_value: 20, ...option }],
});

async function start() {
  const bot = await startTinyBot();
  const route = Routes.applicationCommands(bot.client.application.id);
  const register = (command) => bot.client.rest.put(route, { body: [command] });
  const fetch = async (query) => (await bot.client.rest.get(route, { query: new URLSearchParams(query) }))[0];
  async function run(options, actor = first) {
    const outcome = bot.discord.command(actor, 'roll', options);
    return { outcome, interaction: await nextInteraction(bot.client) };
  }
  await register(roll());
  return { ...bot, register, fetch, run };
}

test('an integer option takes whole numbers within its bounds, given or typed', async () => {
  const { discord, run } = await start();
  for (const sides of [2, '20']) {
    expect((await run({ sides })).interaction.options.getInteger('sides')).toBe(Number(sides));
  }
  for (const sides of [1, 21, 2.5, 'six', '', true]) {
    await expect(discord.command(first, 'roll', { sides })).rejects.toThrow('not a valid value');
  }
});

test("a command's options can be read on its first answer", async () => {
  const { discord, run } = await start();
  const { interaction } = await run({ sides: 6 });
  await interaction.reply('Four');
  await interaction.followUp('Again?');
  expect(discord.messages(first).map(({ cause }) => cause.options)).toEqual([{ sides: 6 }, undefined]);
});

test("an interaction carries its sender's language and its server's", async () => {
  const { discord, run } = await start();
  expect((await run()).interaction).toMatchObject({ locale: 'en-US', guildLocale: 'en-US' });
  discord.server(first.guildId).locale = 'de';
  const french = { ...first, locale: 'fr' };
  expect((await run({}, french)).interaction).toMatchObject({ locale: 'fr', guildLocale: 'de' });
  expect((await run({}, { ...french, guildId: undefined })).interaction.guildLocale).toBeNull();
});

test('translations come back only when asked for, less those that equal the default', async () => {
  const { register, fetch } = await start();
  await register(roll({ description_localizations: { de: 'Wie viele', fr: 'How many' } }));
  expect(JSON.stringify(await fetch())).not.toContain('localizations');
  expect((await fetch('with_localizations=true')).options[0].description_localizations).toEqual({
    de: 'Wie viele',
  });
});

test('translations keep to the limits, and the longest of each counts towards the size', async () => {
  const { register } = await start();
  const refuses = (command, why) => expect(register(command)).rejects.toThrow(why);
  const long = 'x'.repeat(100);
  await refuses(roll({ description_localizations: { es: 'Cuántas' } }), 'Unknown locale');
  await refuses(roll({ description_localizations: { de: `${long}x` } }), '100');

  const choices = Array.from({ length: 25 }, (_, value) => ({
    name: 'A',
    name_localizations: { de: long, fr: long },
    value,
  }));
  const options = [...'abcd'].map((name) => ({ type: 4, name, description: 'A', choices }));
  await register({ ...roll(), options: options.slice(1) });
  await refuses({ ...roll(), options }, '8000');
});

test('an app that was added without the bot scope gets commands, and cannot post', async () => {
  const { discord, client, register, run } = await start();
  await register({ ...roll(), options: [{ type: 7, name: 'to', description: 'Where' }] });
  discord.server(first.guildId).installWithoutBot();
  const { interaction } = await run({ to: { channel: first.channelId } });
  expect(interaction.authorizingIntegrationOwners[0]).toBe(first.guildId);
  expect(interaction.options.getChannel('to').appPermissions).toBeNull();
  const post = client.rest.post(Routes.channelMessages(first.channelId), { body: { content: 'Hello' } });
  await expect(post).rejects.toMatchObject({ code: 50001 });
});
