// The values that many sentences take. Names, cards, mentions and times come as text that is ready to show.
import type { Attempt } from '../play/index.ts';

export type Count = { readonly count: number };
export type Day = { readonly day: number };
/** The name of a difficulty, as on its button. */
export type Level = { readonly level: string };
export type Name = { readonly name: string };
/**
 * One of Discord's timestamps, which each reader sees in their own language and time zone. It is a time of day,
 * such as "18:00". For a challenge or a season it has the date too, such as "3 May 2027 18:00". It is never
 * relative, since "closes in an hour" would turn into "closes an hour ago".
 */
export type When = { readonly when: string };
export type OneCard = { readonly card: string };
export type Cards = { readonly cards: readonly string[] };

/** Columns count from 1. */
export type NamedMove = { readonly card: string; readonly column: number } | 'deal';
export type OneMove = { readonly move: NamedMove };

export interface NamedResult extends Pick<Attempt, 'advantage' | 'rewinds' | 'joined'> {
  readonly won: boolean;
  /** As signs, such as `★★☆`. */
  readonly stars: string;
  readonly time: string;
  /** The joins that a win takes. */
  readonly of: number;
  /** A daily that ended after its close. */
  readonly isLate: boolean;
}

export type Traps = { readonly avoided: number; readonly met: number };
