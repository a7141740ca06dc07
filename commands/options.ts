// Options that several subcommands take.

import { type APIApplicationCommandBasicOption, ApplicationCommandOptionType } from 'discord.js';
import type { InteractionContext, Options } from '../src/discord/context.ts';
import { note, type Post } from '../src/discord/message/post.ts';
import { titleWords } from '../src/discord/message/titles.ts';
import { badDealNote } from '../src/discord/refusals.ts';
import { type DealNumber, parseDealNumber } from '../src/engine/deal-number.ts';
import { Refusal, readCode } from '../src/play/index.ts';
import type { Words } from '../src/words/index.ts';
import { choice, described, type Text } from './described.ts';

type Option = APIApplicationCommandBasicOption;

/** A string, since Discord's integers stop short of twenty digits. */
export const dealOption = (text: Text): Option => ({
  ...described('deal', text),
  type: ApplicationCommandOptionType.String,
  // The most that Discord allows, so that a whole pasted message fits.
  max_length: 6000,
});

type DealReading =
  | { readonly kind: 'deal'; readonly deal?: DealNumber }
  | { readonly kind: 'challenge'; readonly id: string }
  | { readonly kind: 'refused'; readonly note: Post };

/** A number wins over a code that stands loose beside it, which may be only a player's name. */
export function readDealOrCode({ words, player }: InteractionContext, options: Options): DealReading {
  const typed = options.getString('deal');
  if (typed === null) return { kind: 'deal' };
  const [code, number] = [readCode(typed), parseDealNumber(typed, titleWords())];
  if (code?.kind === 'code' && (code.isInItsLine || !number.ok)) {
    return player.hasChallenge(code.id)
      ? { kind: 'challenge', id: code.id }
      : { kind: 'refused', note: note(words.challenge.unknownCode) };
  }
  if (number.ok) return { kind: 'deal', deal: number.value };
  return { kind: 'refused', note: code ? note(words.challenge.badCode) : badDealNote(words, number.problem) };
}

/** Where there is no challenge to enter, a code stands for its deal, unless that is still sealed. */
export function readDeal(
  context: InteractionContext,
  options: Options,
): Exclude<DealReading, { kind: 'challenge' }> {
  const reading = readDealOrCode(context, options);
  if (reading.kind !== 'challenge') return reading;
  const { title, closesAt } = context.player.challenge(reading.id);
  if (title.kind !== 'deal') throw new Refusal('tournament-sealed', closesAt);
  return title;
}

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
