import { randomInt } from 'node:crypto';
import type { Level } from 'pino';
import type { Account } from '../discord/transport/client.ts';
import type { Services } from '../play/core/context.ts';
import type { Rates } from '../play/core/limits.ts';
import { noteUptime } from '../play/scores/streaks.ts';
import { createServices } from '../play/services.ts';
import { warmUp } from '../render/draw.ts';
import { startSolver } from '../solver/pool.ts';
import { isUnavailable, openDatabase } from '../store/database.ts';
import { createStore } from '../store/store.ts';
import type { Clock } from '../support/clock.ts';
import { BackupFolder } from './backup-folder.ts';
import { Backups } from './backups.ts';
import { startBot } from './bot.ts';
import { choresOf, keepDoing, restingAfter, whenCalm } from './chores.ts';
import { scorpion } from './game.ts';
import { clearHeartbeat, startHeartbeat } from './health.ts';
import { createLogger } from './log.ts';

interface ServeSettings extends Account {
  readonly databasePath: string;
  readonly backupFolder?: string;
  readonly rates: Rates;
  readonly timeZone: string;
}

interface ServeOptions {
  readonly level?: Level;
  readonly clock?: Clock;
  /** Runs before the bot logs in or does any chore. */
  readonly prepare?: (services: Services) => Promise<void>;
  readonly onReady?: (services: Services) => void;
}

/**
 * Resolves at the first signal to stop. It goes on listening, since npm and the terminal may each pass on the
 * same Ctrl-C, and a second that nobody heard would kill the bot.
 */
const stopSignal = (): Promise<string> =>
  new Promise((resolve) => {
    process.on('SIGTERM', resolve).on('SIGINT', resolve);
  });

/** Runs the bot until a signal stops it or Discord refuses it, and closes everything either way. */
export async function serve(
  settings: ServeSettings,
  { level = 'info', clock = Date.now, prepare, onReady }: ServeOptions = {},
): Promise<void> {
  const { databasePath, backupFolder, rates, timeZone } = settings;
  const log = createLogger(settings.token, level);
  // Node's own report would print every field of an API error, tokens among them.
  process.on('uncaughtException', (err) => {
    log.error({ err }, 'The bot crashed');
    process.exit(1);
  });
  const signal = stopSignal();
  const db = openDatabase(databasePath, log, () => {
    if (!backupFolder) return;
    const file = new BackupFolder(backupFolder, databasePath).writeBeforeUpgrade(clock());
    log.info({ file }, 'Backed up the database');
  });
  const backups = backupFolder ? new Backups(backupFolder, databasePath, clock, log) : undefined;
  clearHeartbeat(databasePath);
  const solver = startSolver();
  warmUp();

  const services = await createServices({
    store: createStore(db),
    solver,
    clock,
    random: randomInt,
    rates,
    timeZone,
  });
  await prepare?.(services);
  const { calendar } = services;
  log.info({ timeZone, nextDay: new Date(calendar.endOf(calendar.dayOf(clock()))) }, 'Keeping time');
  const bot = startBot(settings, scorpion(services, log), log);
  const chores = choresOf(services, bot.channels);
  const uptime = async (): Promise<boolean> => {
    if (bot.isConnected()) await noteUptime(services);
    return false;
  };
  const stops: (() => void)[] = [];
  const running = bot.ready.then(() => {
    stops.push(
      startHeartbeat(databasePath, bot.isConnected, log),
      keepDoing(
        {
          ...chores,
          dailies: restingAfter(isUnavailable, chores.dailies),
          coach: restingAfter(isUnavailable, whenCalm(chores.coach)),
          backups: restingAfter(
            () => true,
            async () => {
              await backups?.makeDaily();
              return false;
            },
          ),
          uptime,
        },
        log,
      ),
    );
    onReady?.(services);
    return bot.lost;
  });
  try {
    log.info({ signal: await Promise.race([signal, running]) }, 'Stopping');
  } finally {
    for (const stop of stops) stop();
    await bot.stop();
    await solver.close();
    await backups?.idle();
    db.close();
  }
}
