import { Command } from 'commander';
import { isHealthy } from '../app/health.ts';
import { loadSettings } from '../app/settings.ts';
import { rebuildSummaries } from '../play/scoring.ts';
import { backUp } from '../store/backup.ts';
import { openDatabase, requireDatabase } from '../store/database.ts';
import { createStore } from '../store/store.ts';
import { SetupError } from '../support/setup-error.ts';

const databasePath = (): string => loadSettings(process.env).databasePath;

export const backupCommand = (): Command =>
  new Command('backup')
    .description('copy the database; safe while the bot runs')
    .argument('<file>', 'a file that does not exist yet')
    .action((file: string) => {
      backUp(databasePath(), file);
      console.log(`Backed up to ${file}`);
    });

export const rebuildCommand = (): Command =>
  new Command('rebuild')
    .description('count the leaderboards and daily streaks again from the games')
    .action(() => {
      requireDatabase(databasePath());
      const db = openDatabase(databasePath());
      rebuildSummaries(createStore(db));
      db.close();
      console.log('Rebuilt the leaderboards and daily streaks.');
    });

export const healthCommand = (): Command =>
  new Command('health').description('exit with 0 if the bot is running and connected').action(() => {
    if (!isHealthy(databasePath(), Date.now())) throw new SetupError('The bot is not connected to Discord.');
    console.log('The bot is connected.');
  });
