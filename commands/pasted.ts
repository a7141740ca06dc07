// The `deal` option takes a deal's number, a challenge's code, or a whole pasted message that has one of
// them.

import { type APIApplicationCommandBasicOption, ApplicationCommandOptionType } from 'discord.js';
import type { InteractionContext } from '../src/discord/context.ts';
import { note, type Post } from '../src/discord/message/post.ts';
import { badDealNote } from '../src/discord/refusals.ts';
import type { DealNumber } from '../src/engine/deal-number.ts';
import type { ChallengeView } from '../src/play/index.ts';
import { Refusal } from '../src/play/index.ts';
import { readText } from '../src/reader/index.ts';
import { described, type Text } from './described.ts';

/**
 * The option is a string, since a deal's number can have twenty digits, which Discord's integers cannot hold.
 */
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
  // A text that has a code and a different deal's number is refused. While the challenge's own number is
  // sealed the two are not compared, since the answer would tell a player whether they had guessed it.
  const [{ beside }, { title }] = [reading, challenge];
  return beside && title.kind === 'deal' && title.deal !== beside
    ? refused(badDealNote(words, { code: 'several', deals: [beside, title.deal] }))
    : { kind: 'challenge', challenge };
}

/**
 * Tells the player which of their options had no effect, such as a difficulty beside a deal's number. Each
 * key of `given` whose value is truthy is named. Call this after the answer, so that the note follows it.
 */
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
