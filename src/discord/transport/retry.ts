import { setTimeout as sleep } from 'node:timers/promises';
import { DiscordAPIError, HTTPError, RESTJSONErrorCodes } from 'discord.js';
import { SECOND } from '../../support/clock.ts';
import { codeOf } from '../../support/setup-error.ts';

const FIRST_PAUSE_MS = 50;
const LONGEST_PAUSE_MS = 60 * SECOND;
/** These errors mean that no connection was made, so the request cannot have arrived. */
const NEVER_SENT = /^(ECONNREFUSED|ENOTFOUND|EAI_AGAIN|UND_ERR_CONNECT_TIMEOUT)$/;
const NETWORK = /^(UND_ERR_|EAI_|E[A-Z]+$)/;

export const hasCode = (error: unknown, code: RESTJSONErrorCodes): boolean =>
  error instanceof DiscordAPIError && error.code === code;

/**
 * Says whether Cloudflare, which guards Discord, turned the request away. It answers 403 with a code of its
 * own, or with a web page that has no code.
 */
const isBlocked = (error: unknown): boolean =>
  error instanceof DiscordAPIError &&
  error.status === 403 &&
  (error.code === undefined || error.code === RESTJSONErrorCodes.CloudflareIsBlockingYourRequest);

/**
 * Says whether Discord or the network failed, in which case the request may or may not have been carried out.
 */
export function isTransient(error: unknown): boolean {
  if (error instanceof HTTPError || isBlocked(error)) return true;
  return error instanceof Error && (error.name === 'AbortError' || NETWORK.test(codeOf(error)));
}

export const wasNeverSent = (error: unknown): boolean => isBlocked(error) || NEVER_SENT.test(codeOf(error));

/**
 * Repeats a failed request, with pauses that double, for as long as another try can begin within `withinMs`.
 */
export async function retry<T>(
  request: () => Promise<T>,
  withinMs: number,
  mayRepeat: (error: unknown) => boolean = isTransient,
): Promise<T> {
  const giveUpAt = performance.now() + withinMs;
  for (let pause = FIRST_PAUSE_MS; ; pause = Math.min(2 * pause, LONGEST_PAUSE_MS)) {
    try {
      return await request();
    } catch (error) {
      // The pause is partly random, so that requests which failed together are not retried together.
      const wait = pause * (1 + Math.random() / 2);
      if (!mayRepeat(error) || performance.now() + wait > giveUpAt) throw error;
      await sleep(wait);
    }
  }
}
