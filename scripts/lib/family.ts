// A process together with all that it has started, such as npm, its shell and the bot. Only Linux lists them.
import { readFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import type { BotProcess } from './bot-process.ts';

const SAMPLE_MS = 50;
/** Linux counts CPU time in hundredths of a second. */
const TICK_MS = 10;
const LOOK_MS = 10_000;
/** This is 2% of a core. */
const RESTING_CPU_MS = 200;

/** Gives no text for a process that has ended meanwhile. */
function read(pid: number, file: string): string {
  try {
    return readFileSync(`/proc/${pid}/${file}`, 'utf8');
  } catch {
    return '';
  }
}

function withDescendants(pid: number): number[] {
  const children = read(pid, `task/${pid}/children`).match(/\d+/g) ?? [];
  return [pid, ...children.map(Number).flatMap(withDescendants)];
}

/** The parent comes first. */
const familyOf = ({ child }: BotProcess): number[] => (child.pid ? withDescendants(child.pid) : []);

/** npm cannot pass SIGKILL on, so each process gets its own. */
export function killFamily(bot: BotProcess): void {
  for (const pid of familyOf(bot).slice(1).reverse()) process.kill(pid, 'SIGKILL');
  bot.child.kill('SIGKILL');
}

const megabytesOf = (pid: number, field: string): number =>
  Number(new RegExp(`${field}:\\s*(\\d+)`).exec(read(pid, 'status'))?.[1] ?? 0) / 1024;

/** Code that two processes share is counted for each of them, so this errs on the high side. */
export const residentMegabytes = (bot: BotProcess): number =>
  familyOf(bot).reduce((sum, pid) => sum + megabytesOf(pid, 'VmRSS'), 0);

/** Starts a watch on the family's memory. The returned function ends it, and gives the peak in megabytes. */
export function watchPeak(bot: BotProcess): () => number {
  let peak = 0;
  const timer = setInterval(() => {
    peak = Math.max(peak, residentMegabytes(bot));
  }, SAMPLE_MS);
  return () => {
    clearInterval(timer);
    // The kernel's record for the bot, which is the youngest process, has any peak that fell between two samples.
    const pid = familyOf(bot).at(-1) ?? 0;
    const unseen = megabytesOf(pid, 'VmHWM') - megabytesOf(pid, 'VmRSS');
    return Math.max(peak, residentMegabytes(bot) + unseen);
  };
}

function cpuTicksOf(pid: number): number {
  const [user = 0, system = 0] = read(pid, 'stat').split(') ').at(-1)?.split(' ').slice(11) ?? [];
  return Number(user) + Number(system);
}

export const cpuMs = (bot: BotProcess): number =>
  familyOf(bot).reduce((sum, pid) => sum + TICK_MS * cpuTicksOf(pid), 0);

/** Resolves once the bot has no more background work, such as the search for its first dailies. */
export async function untilAtRest(bot: BotProcess): Promise<void> {
  for (let before = -Infinity; cpuMs(bot) - before >= RESTING_CPU_MS; await sleep(LOOK_MS))
    before = cpuMs(bot);
}
