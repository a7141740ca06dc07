import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { type Services, today } from '../play/core/context.ts';
import { closeOf } from '../play/core/counting.ts';
import { SERVERS } from '../playground/community.ts';
import { startPlayground } from '../playground/playground.ts';
import type { Example } from '../playground/view.ts';
import { serve } from './serve.ts';
import { PLAYGROUND_DATABASE, type PlaygroundSettings } from './settings.ts';

/**
 * This file holds how far the clock has been skipped ahead. Without it, a restart would go back to days that
 * have been played.
 */
const SKIPPED = `${PLAYGROUND_DATABASE}.skipped`;

const EXAMPLES: readonly Example[] = [
  { label: 'together', line: '/scorpion play together:True' },
  { label: 'challenge', line: '/scorpion challenge' },
  { label: 'puzzle', line: '/scorpion puzzle' },
  { label: 'setUp', line: '/scorpion-admin setup' },
];

/** The chat is empty at each start, so the day's posts that the bot remembers are gone, and today's is due again. */
const forgetDayPosts = (services: Services): Promise<void> =>
  services.store.write(({ dayPosts }) => {
    for (const server of SERVERS) dayPosts.dropBefore(server, today(services) + 1);
  });

/**
 * Runs the real bot against a stand-in Discord, with a web page to play on and a clock that can skip ahead.
 */
export async function servePlayground({ port, ...settings }: PlaygroundSettings): Promise<void> {
  let skipped =
    existsSync(PLAYGROUND_DATABASE) && existsSync(SKIPPED) ? Number(readFileSync(SKIPPED, 'utf8')) || 0 : 0;
  let running: Services | undefined;
  const clock = (): number => Date.now() + skipped;

  async function skipDay(): Promise<void> {
    if (!running) return;
    const { calendar, store } = running;
    const day = today(running);
    // The clock skips to the day's close, so that its reviews open, or to the next day's post if that is
    // later.
    const posts = SERVERS.map((id) => calendar.hourOf(day + 1, store.setUps.get(id)?.hour ?? 0));
    skipped += Math.max(closeOf(calendar, day), ...posts) - clock();
    writeFileSync(SKIPPED, String(skipped));
  }

  const { url, apiUrl, cdnUrl, token, close } = await startPlayground({
    port,
    firstCommand: 'scorpion play',
    examples: EXAMPLES,
    clock,
    skipDay,
  });
  const onReady = (services: Services): void => {
    running = services;
    console.log(`Play in your browser at ${url}`);
  };
  try {
    await serve(
      { ...settings, token, apiUrl, cdnUrl, databasePath: PLAYGROUND_DATABASE },
      { level: 'warn', clock, prepare: forgetDayPosts, onReady },
    );
  } finally {
    await close();
  }
}
