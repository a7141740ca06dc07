import { RESTJSONErrorCodes as Codes, DiscordAPIError } from 'discord.js';
import type { Trouble as AnyTrouble } from '../../play/index.ts';

/** Only `unavailable` is worth trying again. A removed bot or a deleted server is `no-access`. */
export type Trouble = Exclude<AnyTrouble, 'unsafe-role'>;

export type Result<T> =
  { readonly ok: true; readonly value: T } | { readonly ok: false; readonly trouble: Trouble };

const TROUBLES: Record<string, Trouble> = {
  [Codes.UnknownChannel]: 'no-channel',
  [Codes.UnknownMessage]: 'no-message',
  [Codes.UnknownGuild]: 'no-access',
  [Codes.MissingAccess]: 'no-access',
  [Codes.MissingPermissions]: 'no-permission',
  [Codes.UnknownRole]: 'no-role',
  [Codes.UnknownMember]: 'no-member',
  [Codes.UnknownUser]: 'no-member',
  [Codes.TwoFactorAuthenticationIsRequired]: 'two-factor',
};

/** A refused token is no fault of the request, which will do once the host has replaced it. */
export function troubleOf(error: unknown): Trouble {
  if (!(error instanceof DiscordAPIError) || error.status === 401) return 'unavailable';
  return TROUBLES[error.code] ?? 'refused';
}
