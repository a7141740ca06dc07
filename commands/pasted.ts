// The options that take a number, a code or a whole pasted message.

import { type APIApplicationCommandBasicOption, ApplicationCommandOptionType } from 'discord.js';
import type { InteractionContext } from '../src/discord/context.ts';
import { note, type Post } from '../src/discord/message/post.ts';
import { badDealNote } from '../src/discord/refusals.ts';
import type { DealNumber } from '../src/engine/deal-number.ts';
import type { ChallengeView } from '../src/play/index.ts';
import { Refusal } from '../src/play/index.ts';
import { readText } from '../src/reader/index.ts';
import { described, type Text } from './described.ts';

/** It is a string, since Discord's integers stop short of twenty digits. */
export const dealOption = (text: Text): APIApplicationCommandBasicOption => ({
  ...described('deal', text),
  type: ApplicationCommandOptionType.String,
  // This is the most that Discord allows, so that a whole pasted message fits.
  max_length: 6000,
});

type Asked =
  | { readonly kind: 'deal'; readonly deal?: DealNumber }
  | { readonly kind: 'puzzle'; readonly digits: string }
  | { readonly kind: 'challenge'; readonly challenge: ChallengeView }
  | { readonly kind: 'refused'; readonly note: Post };

const refused = (note: Post): Asked => ({ kind: 'refused', note });

export function readDealOption({ words, player }: InteractionContext, typed: string | null): Asked {
  if (typed === null) return { kind: 'deal' };
  const reading = readText(typed);
  if (reading.kind === 'unclear') return refused(badDealNote(words, reading.problem));
  if (reading.kind === 'puzzle') return { kind: 'puzzle', digits: reading.digits };
  if (reading.kind !== 'challenge') return { kind: 'deal', deal: reading.digits };

  if (!player.hasChallenge(reading.id)) return refused(note(words.challenge.unknownCode));
  const challenge = player.challenge(reading.id);
  // A sealed number is never compared, since that would confirm a guess.
  const [{ beside }, { title }] = [reading, challenge];
  return beside && title.kind === 'deal' && title.deal !== beside
    ? refused(badDealNote(words, { code: 'several', deals: [beside, title.deal] }))
    : { kind: 'challenge', challenge };
}

/** Tells the player which of those options they gave in vain. Call it after the answer. */
export async function nameIgnored(
  { words, answer }: InteractionContext,
  given: Record<string, unknown>,
): Promise<void> {
  const options = Object.entries(given).flatMap(([name, value]) => (value ? `\`${name}\`` : []));
  if (options.length > 0) await answer.post(note(words.refusals.ignored({ options })));
}

/** Gives the deal that a code stands for, unless that is still sealed. */
export function dealOf({ title, closesAt }: ChallengeView): DealNumber {
  if (title.kind !== 'deal') throw new Refusal('tournament-sealed', closesAt);
  return title.deal;
}
