// These are the doctor's checks. None of them writes a file or logs in.

import { resolve } from 'node:path';
import { DEFINITIONS } from '../../commands/index.ts';
import { type Probe, probe } from '../discord/transport/probe.ts';
import { checkDatabase, checkDriver, formatOf, inspect } from '../store/inspect.ts';
import { MIGRATIONS } from '../store/migrations.ts';
import { HOUR, MINUTE, SECOND } from '../support/clock.ts';
import { messageOf } from '../support/setup-error.ts';
import { BackupFolder, checkFolder, compareBackups } from './backup-folder.ts';
import { type Backup, backupsIn } from './backup-names.ts';
import { warningOfLoss } from './lost-database.ts';
import { hasData } from './paths.ts';
import { describeSources, loadSettings, type Settings, type Variables, whereTokenGoes } from './settings.ts';

interface Finding {
  readonly outcome: 'ok' | 'note' | 'FAIL' | 'skip';
  readonly text: string;
}

type Line = readonly [subject: string, Finding];
type Accepted = Extract<Probe, { status: 'accepted' }>;

/** Discord gives its time in whole seconds. */
const CLOCK_TOLERANCE = 1.5 * SECOND;

const ok = (text: string): Finding => ({ outcome: 'ok', text });
const note = (text: string): Finding => ({ outcome: 'note', text });
const fail = (text: string): Finding => ({ outcome: 'FAIL', text });

const skipped = (why: string, ...subjects: string[]): Line[] =>
  subjects.map((subject) => [subject, { outcome: 'skip', text: `Not checked without ${why}.` }]);

function attempt(check: () => Finding): Finding {
  try {
    return check();
  } catch (error) {
    return fail(messageOf(error));
  }
}

function nodeFinding(): Finding {
  checkDriver();
  return ok(`${process.versions.node}, and better-sqlite3 loads.`);
}

function settingsFinding(environment: Variables, settings: Settings): Finding {
  const { timeZone, proxyUrl } = settings;
  const text = `${describeSources(environment).join(', ') || 'All at their defaults'}. Days turn in ${timeZone}.`;
  return proxyUrl ? note(`${text} HTTPS_PROXY is not used: the bot needs a direct connection.`) : ok(text);
}

function databaseFinding(path: string): Finding {
  const format = checkDatabase(path, true);
  const file = resolve(path);
  if (format === 0)
    return note(`The bot will make a new one at ${file}. If you have games already, check DATABASE_PATH.`);
  if (format === MIGRATIONS.length) return ok(`${file} is sound. Its format is ${format}.`);
  return note(
    `${file} is sound. The next start takes it from format ${format} to ${MIGRATIONS.length}, so back it up first.`,
  );
}

function ageFinding({ path, madeAt }: Backup): Finding {
  const age = Date.now() - madeAt;
  if (age < -MINUTE)
    return note(
      `The newest is dated in the future, so the clock is or was wrong, and its age is unknown: ${path}.`,
    );
  const hours = Math.max(0, Math.floor(age / HOUR));
  const text = `The newest is ${hours} h old: ${path}.`;
  return hours > 25 ? note(`${text} If the bot has been running, its log says why.`) : ok(text);
}

function backupFinding(path: string, database: string): Finding {
  checkFolder(path, database);
  const isCreated = hasData(database) && inspect(database, formatOf) > 0;
  const folder = isCreated ? new BackupFolder(path, database) : undefined;
  const { covered = [], warnings = [] } = folder ? compareBackups(folder.list(), database) : {};
  const concerns = [warningOfLoss(path, folder), ...warnings].filter(Boolean);
  if (concerns.length > 0) return note(concerns.join(' '));
  return covered[0] ? ageFinding(covered[0]) : note(`None in ${path} yet. The bot makes one as it starts.`);
}

/**
 * Names the newest backup in the folder, for a host whose database cannot be opened. It may be another bot's,
 * since only the database could say which are its own.
 */
function restoreFinding(path: string): Finding {
  const newest = backupsIn(path).find(({ isWhole }) => isWhole);
  return note(newest ? `The newest in the folder is ${newest.path}.` : `None in ${path}.`);
}

function* storageLines({ databasePath, backupFolder }: Settings, canOpen: boolean): Generator<Line> {
  const database = canOpen ? attempt(() => databaseFinding(databasePath)) : undefined;
  yield* database ? [['Database', database] as const] : skipped('better-sqlite3', 'Database');
  if (!backupFolder) return;
  const look = database && database.outcome !== 'FAIL' ? backupFinding : restoreFinding;
  yield ['Backups', attempt(() => look(resolve(backupFolder), databasePath))];
}

const COMMAND_FINDINGS: Record<Accepted['commands'], Finding> = {
  current: ok('Registered, and up to date.'),
  outdated: note('Those registered differ from this release. Restart the bot to update them.'),
  missing: note('Not registered yet. Start the bot to register them.'),
};

function clockFinding(offset?: number): Finding {
  if (offset === undefined) return note('Discord did not give its time. Check any proxy in DISCORD_API_URL.');
  const gap = Math.abs(offset);
  if (gap < CLOCK_TOLERANCE) return ok("Agrees with Discord's.");
  const text = `${Math.round(gap / SECOND)} s ${offset > 0 ? 'ahead of' : 'behind'} Discord's. Turn on this machine's network time (NTP).`;
  return gap < MINUTE ? note(text) : fail(text);
}

async function discordLines({ token, ...account }: Settings): Promise<Line[]> {
  const failed = (problem: string): Line[] => [
    ['Token', fail(problem)],
    ...skipped('a token that Discord accepts', 'Commands', 'Clock'),
  ];
  if (!token) return failed(`DISCORD_TOKEN is not set. ${whereTokenGoes()}`);
  const found = await probe({ ...account, token }, DEFINITIONS);
  if (found.status !== 'accepted') return failed(found.problem);

  const { remaining, total } = found.logins;
  return [
    [
      'Token',
      ok(
        `Discord accepts the one from ${account.tokenSource}. ${remaining} of today's ${total} logins are left.`,
      ),
    ],
    ['Commands', COMMAND_FINDINGS[found.commands]],
    ['Clock', clockFinding(found.clockOffsetMs)],
  ];
}

/** Yields each finding as soon as it is made, since a large database or a dead network takes a while. */
export async function* checkUp(environment: Variables): AsyncGenerator<Line> {
  const node = attempt(nodeFinding);
  yield ['Node', node];

  let settings: Settings;
  try {
    settings = loadSettings(environment);
  } catch (error) {
    yield ['Settings', fail(messageOf(error))];
    return yield* skipped('the settings', 'Database', 'Token', 'Commands', 'Clock');
  }
  yield ['Settings', settingsFinding(environment, settings)];

  yield* storageLines(settings, node.outcome !== 'FAIL');
  yield* await discordLines(settings);
}
