import { type APIApplicationCommandBasicOption, ApplicationCommandOptionType } from 'discord.js';
import type { Options } from '../src/discord/context.ts';
import type { Words } from '../src/words/index.ts';
import { choice, described, type Text } from './described.ts';

type Option = APIApplicationCommandBasicOption;

export const choiceOption = <Choice extends string>(
  name: string,
  text: Text,
  choices: readonly Choice[],
  label: (words: Words, choice: Choice) => string,
): Option => ({
  ...described(name, text),
  type: ApplicationCommandOptionType.String,
  choices: choices.map((value) => choice(value, (words) => label(words, value))),
});

export const readChoice = <Choice extends string>(
  options: Options,
  name: string,
  choices: readonly Choice[],
): Choice | undefined => choices.find((each) => each === options.getString(name));

export const flagOption = (name: string, text: Text): Option => ({
  ...described(name, text),
  type: ApplicationCommandOptionType.Boolean,
});

export const userOption = (name: string, text: Text, required = false): Option => ({
  ...described(name, text),
  type: ApplicationCommandOptionType.User,
  required,
});
