import { randomInt } from 'node:crypto';
import type { Level } from 'pino';
import { COMMANDS, DEFINITIONS } from '../../commands/index.ts';
import { createDispatch } from '../discord/dispatch.ts';
import type { Account } from '../discord/transport/client.ts';
import { DEFAULT_RATES, Limits, type Rates } from '../play/limits.ts';
import { warmUp } from '../render/draw.ts';
import { startSolver } from '../solver/pool.ts';
import { openDatabase } from '../store/database.ts';
import { createStore } from '../store/store.ts';
import { startBot } from './bot.ts';
import { startHeartbeat } from './health.ts';
import { createLogger } from './log.ts';
import { PLAYGROUND_DATABASE } from './settings.ts';

interface Service extends Account {
  readonly databasePath: string;
  readonly rates: Rates;
}

/** Listens for good, since npm and the terminal may each pass on the same Ctrl-C. */
const stopSignal = (): Promise<string> =>
  new Promise((resolve) => {
    process.on('SIGTERM', resolve).on('SIGINT', resolve);
  });

/** Runs the bot until a signal stops it or Discord refuses it, and closes everything either way. */
export async function serve(service: Service, level: Level = 'info', onReady?: () => void): Promise<void> {
  const log = createLogger(service.token, level);
  // Node's own report would print every field of an API error, tokens among them.
  process.on('uncaughtException', (err) => {
    log.error({ err }, 'The bot crashed');
    process.exit(1);
  });
  const signal = stopSignal();
  const db = openDatabase(service.databasePath);
  const solver = startSolver();
  warmUp();

  const clock = Date.now;
  const limits = new Limits(service.rates, clock);
  const services = { store: createStore(db), solver, limits, clock, random: randomInt };
  const bot = startBot(
    service,
    { definitions: DEFINITIONS, dispatch: () => createDispatch(COMMANDS, services, log) },
    log,
  );
  let stopHeartbeat: (() => void) | undefined;
  const running = bot.ready.then(() => {
    stopHeartbeat = startHeartbeat(service.databasePath, bot.isConnected, log);
    onReady?.();
    return bot.lost;
  });
  try {
    log.info({ signal: await Promise.race([signal, running]) }, 'Stopping');
  } finally {
    stopHeartbeat?.();
    await bot.stop();
    await solver.close();
    db.close();
  }
}

/** The same bot, against a stand-in Discord with a page in front of it. */
export async function servePlayground(port: number): Promise<void> {
  const { startPlayground } = await import('../playground/playground.ts');
  const { url, apiUrl, token, close } = await startPlayground({ port, firstCommand: 'scorpion play' });
  const service = { token, apiUrl, databasePath: PLAYGROUND_DATABASE, rates: DEFAULT_RATES };
  try {
    await serve(service, 'warn', () => console.log(`Play in your browser at ${url}`));
  } finally {
    await close();
  }
}
