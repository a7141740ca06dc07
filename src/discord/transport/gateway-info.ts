// The bot's first request asks Discord about its gateway. That uses up no login, and shows whether the
// network, the token and the clock are sound.
import {
  DiscordAPIError,
  type REST,
  type RESTGetAPIGatewayBotResult,
  RequestMethod,
  Routes,
} from 'discord.js';
import { SECOND } from '../../support/clock.ts';
import { codeOf, messageOf } from '../../support/setup-error.ts';
import type { Account } from './rest.ts';

export interface GatewayInfo {
  readonly gateway: RESTGetAPIGatewayBotResult;
  /** The host's clock is this far ahead of Discord's, to within a second. */
  readonly clockOffsetMs?: number;
}

export async function askGateway(rest: REST): Promise<GatewayInfo> {
  const response = await rest.queueRequest({ method: RequestMethod.Get, fullRoute: Routes.gatewayBot() });
  // The Date header is rounded down to a whole second, so on average it is half a second behind.
  const offset = Date.now() - Date.parse(response.headers.get('date') ?? '') - SECOND / 2;
  const gateway = (await response.json()) as RESTGetAPIGatewayBotResult;
  return { gateway, clockOffsetMs: Number.isNaN(offset) ? undefined : offset };
}

export const isRefusedToken = (error: unknown): boolean =>
  error instanceof DiscordAPIError && error.status === 401;

export function refusedToken({ tokenSource }: Account): string {
  const refusal = tokenSource
    ? `Discord refused the token from ${tokenSource}.`
    : 'Discord refused the token.';
  return `${refusal} Copy a fresh one from the Developer Portal (Bot, Reset Token) into DISCORD_TOKEN.`;
}

export function unreachable({ apiUrl, proxyUrl }: Account, error: unknown): string {
  // When a host name has several addresses and all of them fail, Node gives an error with a code and no
  // message.
  const cause = messageOf(error) || codeOf(error);
  const advice = `Cannot reach Discord at ${new URL(apiUrl).origin} (${cause}). Check the network and DISCORD_API_URL.`;
  return proxyUrl ? `${advice} HTTPS_PROXY is not used: the bot needs a direct connection.` : advice;
}
