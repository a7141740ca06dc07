// Starts the bot in the ways that docs/hosting.md gives, with its files in a folder of the caller's.
import { readFileSync } from 'node:fs';
import { delimiter, dirname, join } from 'node:path';
import type { StandIn } from '../../src/stand-in/stand-in.ts';
import { type BotProcess, BUILT, fromRoot } from './bot-process.ts';
import { launch, workFolder } from './load.ts';

type Settings = Record<string, string>;

/** Reads each `NAME=value` from the lines of a file that start with the keyword. */
function settingsIn(path: string, keyword: string): Settings {
  const lines = readFileSync(fromRoot(path), 'utf8')
    .split('\n')
    .flatMap((line) => (line.startsWith(keyword) ? line.slice(keyword.length) : []));
  return Object.fromEntries(lines.flatMap((line) => line.split(' ')).map((word) => word.split(/=(.*)/)));
}

export const dockerSettings = (): Settings => settingsIn('Dockerfile', 'ENV ');
export const systemdSettings = (): Settings => settingsIn('docs/hosting.md', 'Environment=');

function start(discord: StandIn, args: string[], recipe: Settings, settings: Settings): Promise<BotProcess> {
  const folder = workFolder();
  return launch(folder, discord, args, {
    ...recipe,
    DATABASE_PATH: join(folder, 'scorpion.db'),
    BACKUP_FOLDER: join(folder, 'backups'),
    ...settings,
  });
}

/** Runs the image's command in the image's environment, with no Docker engine. */
export const startAsInDocker = (discord: StandIn, settings: Settings): Promise<BotProcess> =>
  start(discord, [BUILT], dockerSettings(), settings);

/** Runs `npm start` in this checkout or another, on the Node that runs this script. */
export function startByNpm(
  discord: StandIn,
  settings: Settings,
  checkout = fromRoot('.'),
): Promise<BotProcess> {
  const npm = process.env.npm_execpath;
  if (!npm) throw new Error('Run this through npm, which says where it is installed.');
  const PATH = [dirname(process.execPath), process.env.PATH].join(delimiter);
  return start(discord, [npm, 'start', '--prefix', checkout, '--no-update-notifier'], { PATH }, settings);
}
