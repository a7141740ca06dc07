// Options that several subcommands take.
import { type APIApplicationCommandBasicOption, ApplicationCommandOptionType } from 'discord.js';
import type { Options } from '../src/discord/context.ts';
import type { DealNumber } from '../src/engine/deal-number.ts';
import { parseDealNumber } from '../src/engine/deal-number.ts';
import { describeProblem } from '../src/render/problems.ts';

type Option = APIApplicationCommandBasicOption;

/** A string, since Discord's integers stop short of twenty digits. */
export const dealOption: Option = {
  type: ApplicationCommandOptionType.String,
  name: 'deal',
  description: 'A deal number, for the same layout as anyone else who plays it',
  // The most that Discord allows, so that a whole pasted message fits.
  max_length: 6000,
};

type DealReading =
  | { readonly ok: true; readonly value: DealNumber | undefined }
  | { readonly ok: false; readonly reason: string };

export function readDeal(options: Options): DealReading {
  const typed = options.getString('deal');
  if (typed === null) return { ok: true, value: undefined };
  const deal = parseDealNumber(typed);
  return deal.ok ? deal : { ok: false, reason: describeProblem(deal.problem) };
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
