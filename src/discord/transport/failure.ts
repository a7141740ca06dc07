import { RESTJSONErrorCodes as Codes, DiscordAPIError } from 'discord.js';
import { isTransient } from './retry.ts';

/** Only `unavailable` is worth trying again. A removed bot or a deleted server is `no-access`. */
export type Failure =
  | 'no-channel'
  | 'no-message'
  | 'no-access'
  | 'no-permission'
  | 'no-role'
  | 'no-member'
  | 'two-factor'
  | 'archived'
  | 'refused'
  | 'unavailable';

export type RequestResult<T> =
  | { readonly ok: true; readonly value: T }
  /** `waitMs` is how long Discord has asked the bot to wait. */
  | { readonly ok: false; readonly trouble: Failure; readonly waitMs?: number };

const FAILURES: Record<string, Failure> = {
  [Codes.UnknownChannel]: 'no-channel',
  [Codes.UnknownMessage]: 'no-message',
  [Codes.UnknownGuild]: 'no-access',
  [Codes.MissingAccess]: 'no-access',
  [Codes.MissingPermissions]: 'no-permission',
  [Codes.InvalidActionOnArchivedThread]: 'archived',
  [Codes.ThreadLocked]: 'archived',
  [Codes.UnknownRole]: 'no-role',
  [Codes.UnknownMember]: 'no-member',
  [Codes.UnknownUser]: 'no-member',
  [Codes.TwoFactorAuthenticationIsRequired]: 'two-factor',
};

/** A refused token is no fault of the request, which will do once the host has replaced it. */
export function failureOf(error: unknown): Failure {
  if (!(error instanceof DiscordAPIError) || error.status === 401 || isTransient(error)) return 'unavailable';
  return FAILURES[error.code] ?? 'refused';
}
