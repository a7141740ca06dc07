import { RESTJSONErrorCodes as Codes, DiscordAPIError } from 'discord.js';
import { isTransient } from './retry.ts';

/**
 * This says why a request failed. Only `unavailable` is worth trying again. `no-access` includes a bot that
 * was removed and a server that was deleted.
 */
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

/**
 * A refused token counts as `unavailable`, since the same request will work once the host has replaced the
 * token.
 */
export function failureOf(error: unknown): Failure {
  if (!(error instanceof DiscordAPIError) || error.status === 401 || isTransient(error)) return 'unavailable';
  return FAILURES[error.code] ?? 'refused';
}
