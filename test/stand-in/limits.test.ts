import { Routes } from 'discord.js';
import { describe, expect, test } from 'vitest';
import { first, shop, startTinyBot } from './tiny-bot.ts';

const x = (length: number): string => 'x'.repeat(length);
const many = <T>(count: number, make: (name: string) => T): T[] =>
  Array.from({ length: count }, (_, index) => make(`n${index}`));

const button = (custom_id: string, more?: object): object => ({
  type: 2,
  style: 1,
  label: 'Go',
  custom_id,
  ...more,
});
const choice = (value: string, more?: object): object => ({ label: 'Pick', value, ...more });
const menu = (options: object[], more?: object): object => ({ type: 3, custom_id: 'menu', options, ...more });
const row = (...components: object[]): object => ({ type: 1, components });
const oneRow = (...components: object[]): object => ({ components: [row(...components)] });

async function reply(data: object): Promise<unknown> {
  const { client, look } = await startTinyBot();
  const { interaction, outcome } = await look();
  const route = Routes.interactionCallback(interaction.id, interaction.token);
  await client.rest.post(route, { body: { type: 4, data }, auth: false });
  return (await outcome).message;
}

describe('messages', () => {
  test('one at every limit is accepted', async () => {
    const data = {
      content: x(2000),
      components: [
        row(...many(5, button)),
        row(button(x(100), { label: x(80), emoji: { name: '♠️' } })),
        row({ type: 2, style: 5, label: 'Link', url: 'https://example.com' }),
        row(menu(many(25, choice), { placeholder: x(150) })),
        row(menu([choice(x(100), { label: x(100), description: x(100) })], { custom_id: 'other' })),
      ],
    };
    expect(await reply(data)).toMatchObject(data);
  });

  test.each([{}, { content: ' \n' }, { components: [] }])('%j is empty', async (data) => {
    await expect(reply(data)).rejects.toMatchObject({ code: 50006 });
  });

  test.each([
    ['long content', { content: x(2001) }, 'content'],
    ['six rows', { components: many(6, (id) => row(button(id))) }, 'components: Too big'],
    ['six buttons in a row', oneRow(...many(6, button)), 'components.0.components: Too big'],
    ['an empty row', oneRow(), 'components.0.components: Too small'],
    ['a repeated id', { components: [row(button('a')), row(button('a'))] }, 'repeated'],
    ['a long id', oneRow(button(x(101))), 'custom_id'],
    ['a button with no id', oneRow(button('a', { custom_id: undefined })), 'custom_id'],
    ['a link with an id', oneRow(button('a', { style: 5, url: 'https://example.com' })), 'link'],
    ['a long label', oneRow(button('a', { label: x(81) })), 'label'],
    ['a blank button', oneRow(button('a', { label: undefined })), 'label or an emoji'],
    ['a shortcode', oneRow(button('a', { emoji: { name: ':smile:' } })), 'emoji'],
    ['a bare suit sign as emoji', oneRow(button('a', { emoji: { name: '♠' } })), 'emoji'],
    ['a select beside a button', oneRow(menu([choice('a')]), button('b')), 'fills its row'],
    ['a disabled select with no options', oneRow(menu([], { disabled: true })), 'options: Too small'],
    ['26 options', oneRow(menu(many(26, choice))), 'options: Too big'],
    ['a repeated value', oneRow(menu([choice('a'), choice('a')])), 'must differ'],
    ['two defaults', oneRow(menu(many(2, (id) => choice(id, { default: true })))), 'default'],
    ['a long description', oneRow(menu([choice('a', { description: x(101) })])), 'description'],
    ['an embed', { content: 'a', embeds: [{ title: 'a' }] }, 'no embeds'],
    ['a file that was not uploaded', { attachments: [{ id: 0 }] }, 'neither uploaded'],
    ['users both parsed and listed', { allowed_mentions: { parse: ['users'], users: ['1'] } }, 'parsed'],
    ['the V2 flag', { content: 'a', flags: 1 << 15 }, 'flag'],
  ])('%s: refused', async (_, data, reason) => {
    await expect(reply(data)).rejects.toMatchObject({
      code: 50035,
      message: expect.stringContaining(reason),
    });
  });
});

describe('commands', () => {
  const option = (name: string, more?: object): object => ({
    type: 3,
    name,
    description: 'An option',
    ...more,
  });
  const choices = many(25, (name) => ({ name: x(100), value: name }));

  test.each([
    ['an upper-case name', { name: 'Shop' }, 'lower case'],
    ['a space in the name', { name: 'a shop' }, 'name'],
    ['no description', { description: undefined }, 'description'],
    ['a long description', { description: x(101) }, 'description'],
    ['26 options', { options: many(26, option) }, 'Too big'],
    ['a repeated option', { options: [option('a'), option('a')] }, 'must differ'],
    ['a late required option', { options: [option('a'), option('b', { required: true })] }, 'come first'],
    [
      'choices with autocomplete',
      { options: [option('a', { choices, autocomplete: true })] },
      'autocomplete',
    ],
    ['an option beside a subcommand', { options: [option('a'), option('b', { type: 1 })] }, 'do not mix'],
    ['too much text', { options: many(4, (name) => option(name, { choices })) }, '8000'],
  ])('%s: refused', async (_, change, reason) => {
    const { client } = await startTinyBot();
    const body = [{ ...shop, ...change }];
    await expect(client.rest.put(Routes.applicationCommands(client.user.id), { body })).rejects.toMatchObject(
      {
        code: 50035,
        message: expect.stringContaining(reason),
      },
    );
  });

  test('they are echoed with ids and defaults, and keep their ids', async () => {
    const { discord, client } = await startTinyBot();
    const route = Routes.applicationCommands(client.user.id);
    const id = discord.commands[0]?.id;
    await client.rest.put(route, { body: [{ ...shop, options: [option('a', { required: false })] }] });
    expect(await client.rest.get(route)).toEqual([
      expect.objectContaining({ id, nsfw: false, default_member_permissions: null, options: [option('a')] }),
    ]);
    expect(discord.registrations).toBe(2);
  });

  test.each([
    ['market', {}, 'There is no /market'],
    ['shop', {}, 'There is no /shop'],
    ['shop sell', {}, 'There is no /shop sell'],
    ['shop buy', {}, '"item" is required'],
    ['shop look', { item: 'a' }, 'no option "item"'],
    ['shop buy', { item: x(11) }, 'value for "item"'],
    ['shop buy', { item: 'a', size: 'Small' }, 'value for "size"'],
    ['shop buy', { item: 'a', wrapped: 'true' }, 'value for "wrapped"'],
  ])('/%s %j cannot be sent', async (path, options, reason) => {
    const { discord } = await startTinyBot();
    await expect(discord.command(first, path, options)).rejects.toThrow(reason);
  });
});
