import { expect, test } from 'vitest';
import { compareCommands } from '../../src/discord/transport/register.ts';
import { register } from '../../src/stand-in/command-schema.ts';

const SIZE = {
  type: 4,
  name: 'size',
  description: 'How big',
  min_value: 0,
  choices: [{ name: 'Small', value: 1 }],
};
const WHERE = { type: 7, name: 'where', description: 'Where', channel_types: [0, 5] };
const COMMAND = {
  name: 'try',
  description: 'Try it',
  description_localizations: { de: 'Los', fr: 'Allez' },
  default_member_permissions: '32',
  contexts: [0, 1],
  options: [SIZE, WHERE],
};
const withSize = (change) => ({ options: [{ ...SIZE, ...change }, WHERE] });

test.each([
  ['a description', { description: 'Other' }],
  ['a language', { description_localizations: { de: 'Los' } }],
  ['who may use it', { default_member_permissions: undefined }],
  ['where it works', { contexts: [0] }],
  ['an option', { options: [SIZE] }],
  ['the order of options', { options: [WHERE, SIZE] }],
  ['a required option', withSize({ required: true })],
  ['a limit of zero', withSize({ min_value: undefined })],
  ['a choice', withSize({ choices: [{ name: 'Small', value: 2 }] })],
  ['a kind of channel', { options: [SIZE, { ...WHERE, channel_types: [0, 11] }] }],
])('commands that differ in %s are outdated, whichever is registered', (_what, change) => {
  const changed = { ...COMMAND, ...change };
  expect(compareCommands(register([], [COMMAND]), [changed])).toBe('outdated');
  expect(compareCommands(register([], [changed]), [COMMAND])).toBe('outdated');
});

test('what Discord adds, leaves out or reorders is no difference', () => {
  const wanted = { ...COMMAND, ...withSize({ required: false, name_localizations: {} }) };
  const [echo] = register([], [wanted]);
  const present = { ...echo, contexts: [1, 0], name_localizations: null, a_future_field: 1 };
  expect(compareCommands([present], [wanted])).toBe('current');
});
