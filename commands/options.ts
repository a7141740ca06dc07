// Options that several subcommands take.
import { type APIApplicationCommandBasicOption, ApplicationCommandOptionType } from 'discord.js';
import type { Options } from '../src/discord/call.ts';
import type { DealNumber } from '../src/engine/deal-number.ts';
import { parseDealNumber } from '../src/engine/deal-number.ts';
import { accept, type Result } from '../src/engine/result.ts';

type Option = APIApplicationCommandBasicOption;

/** A string, since Discord's integers stop short of twenty digits. */
export const dealOption: Option = {
  type: ApplicationCommandOptionType.String,
  name: 'deal',
  description: 'A deal number, for the same layout as anyone else who plays it',
  max_length: 200,
};

export function readDeal(options: Options): Result<DealNumber | undefined> {
  const typed = options.getString('deal');
  return typed === null ? accept(undefined) : parseDealNumber(typed);
}

export const DIFFICULTY_NAMES = { easy: 'Easy', medium: 'Medium', hard: 'Hard' };

export const choiceOption = (name: string, description: string, choices: Record<string, string>): Option => ({
  type: ApplicationCommandOptionType.String,
  name,
  description,
  choices: Object.entries(choices).map(([value, label]) => ({ name: label, value })),
});

export const readChoice = <Choice extends string>(
  options: Options,
  name: string,
  choices: readonly Choice[],
): Choice | undefined => choices.find((choice) => choice === options.getString(name));

export const userOption = (name: string, description: string, required = false): Option => ({
  type: ApplicationCommandOptionType.User,
  name,
  description,
  required,
});
