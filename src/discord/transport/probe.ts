import { type APIApplication, RateLimitError, Routes } from 'discord.js';
import { askGateway, isRefusedToken, refusedToken, unreachable } from './gateway-info.ts';
import { isLong, limitAdvice } from './long-limit.ts';
import { compareCommands, type Definitions, fetchCommands, type Registration } from './register.ts';
import { type Account, createRest } from './rest.ts';

export type Probe =
  /** `problem` is a whole message for the host, which also says what to do. */
  | { readonly status: 'unreachable' | 'refused' | 'limited'; readonly problem: string }
  | {
      readonly status: 'accepted';
      readonly logins: { readonly remaining: number; readonly total: number; readonly resetAfterMs: number };
      readonly commands: Registration;
      /** The host's clock is this far ahead of Discord's, to within a second. */
      readonly clockOffsetMs?: number;
    };

/** Checks the connection, the token and the registered commands. It changes nothing and uses up no login. */
export async function probe(account: Account, definitions: Definitions): Promise<Probe> {
  const rest = createRest(account, { rejectOnRateLimit: isLong });
  try {
    const { gateway, clockOffsetMs } = await askGateway(rest);
    const { remaining, total, reset_after } = gateway.session_start_limit;
    const { id } = (await rest.get(Routes.currentApplication())) as APIApplication;
    const commands = compareCommands(await fetchCommands(rest, id), definitions);
    return {
      status: 'accepted',
      logins: { remaining, total, resetAfterMs: reset_after },
      commands,
      clockOffsetMs,
    };
  } catch (error) {
    if (error instanceof RateLimitError) return { status: 'limited', problem: limitAdvice(error) };
    if (isRefusedToken(error)) return { status: 'refused', problem: refusedToken(account) };
    return { status: 'unreachable', problem: unreachable(account, error) };
  }
}
