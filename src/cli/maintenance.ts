import { constants, setPriority } from 'node:os';
import { Command } from 'commander';
import { BackupFolder } from '../app/backup-folder.ts';
import { backUpInThread } from '../app/backup-thread.ts';
import { isHealthy } from '../app/health.ts';
import { loadSettings } from '../app/settings.ts';
import { rebuildSummaries } from '../play/services.ts';
import { maintainDatabase } from '../store/database.ts';
import { checkDatabase } from '../store/inspect.ts';
import { createStore } from '../store/store.ts';
import { messageOf, SetupError } from '../support/setup-error.ts';

const databasePath = (): string => loadSettings(process.env).databasePath;

export const backupCommand = (): Command =>
  new Command('backup')
    .description('copy the database; safe while the bot runs')
    .argument('<file>', 'a file that does not exist yet')
    .action(async (file: string) => {
      // It takes a core for as long as it runs, and the bot beside it has players waiting.
      setPriority(constants.priority.PRIORITY_LOW);
      await backUpInThread({ source: databasePath(), target: file, isDaily: false });
      console.log(`Backed up to ${file}`);
    });

export const rebuildCommand = (): Command =>
  new Command('rebuild')
    .description('count the leaderboards and daily streaks again from the games')
    .action(async () => {
      const { databasePath: path, backupFolder } = loadSettings(process.env);
      const beforeUpgrade = (): void => {
        if (!backupFolder) return;
        console.log(`Backed up to ${new BackupFolder(backupFolder, path).writeBeforeUpgrade(Date.now())}`);
      };
      await maintainDatabase(path, (db) => rebuildSummaries(createStore(db)), beforeUpgrade);
      console.log('Rebuilt the leaderboards and daily streaks.');
    });

function likelyCause(path: string): string {
  try {
    checkDatabase(path);
    return 'Its log, or the doctor command, can say why.';
  } catch (error) {
    return messageOf(error);
  }
}

export const healthCommand = (): Command =>
  new Command('health').description('exit with 0 if the bot is running and connected').action(() => {
    const path = databasePath();
    if (!isHealthy(path, Date.now()))
      throw new SetupError(`The bot is not connected to Discord. ${likelyCause(path)}`);
    console.log('The bot is connected.');
  });
