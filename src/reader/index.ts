// The one reader of whatever is pasted or typed where a deal, a puzzle or a challenge is asked for.
import type { DealNumber } from '../engine/deal-number.ts';
import { accept, type Result, reject } from '../engine/result.ts';
import { findCode } from './codes.ts';
import { mentionsIn } from './mentions.ts';
import { parseNumber } from './numbers.ts';
import type { DealProblem } from './problems.ts';
import { normalise } from './text.ts';
import { vocabulary } from './vocabulary.ts';

export { type DealProblem, dealProblemText } from './problems.ts';

/** A `number` came with no noun, and so is whatever was asked for. */
type Numbered = { readonly kind: 'deal' | 'puzzle' | 'number'; readonly digits: string };
type Unclear = { readonly kind: 'unclear'; readonly problem: DealProblem };

export type Reading =
  | Numbered
  | Unclear
  /** `beside` is a deal that the text names too, and that may or may not be the challenge's. */
  | { readonly kind: 'challenge'; readonly id: string; readonly beside?: DealNumber };

const unclear = (problem: DealProblem): Unclear => ({ kind: 'unclear', problem });

function readNumbered(text: string): Numbered | Unclear {
  const known = vocabulary();
  const [alone, mentions] = [parseNumber(text, known), mentionsIn(text, known)];
  if (alone.ok) {
    const kind = mentions[0]?.kind;
    return { kind: kind === 'deal' || kind === 'puzzle' ? kind : 'number', digits: alone.value };
  }
  let found: Numbered | undefined;
  for (const mention of mentions) if (!('digits' in mention)) return unclear({ code: mention.kind });
  for (const { kind, digits } of mentions.filter((mention) => 'digits' in mention)) {
    const number = parseNumber(digits, known);
    if (!number.ok) return unclear(number.problem);
    if (found && found.digits !== number.value)
      return unclear({ code: 'several', deals: [found.digits, number.value] });
    found = { kind, digits: number.value };
  }
  return found ?? unclear(alone.problem);
}

/** Says what a text names. Where several things remain, it picks none. */
export function readText(typed: string): Reading {
  const [code, numbered] = [findCode(typed), readNumbered(normalise(typed))];
  const digits = numbered.kind === 'unclear' ? undefined : numbered.digits;
  if (!code || (digits && code.standsAsName && !code.isSure)) return numbered;
  if (!code.id) return unclear({ code: 'cut-code' });
  return { kind: 'challenge', id: code.id, beside: code.isSure ? undefined : digits };
}

/** Reads a text where only a deal's number will do. */
export function readDealNumber(typed: string): Result<DealNumber, DealProblem> {
  const reading = readText(typed);
  if (reading.kind === 'unclear') return reject(reading.problem);
  return reading.kind === 'puzzle' || reading.kind === 'challenge'
    ? reject({ code: reading.kind })
    : accept(reading.digits);
}
