import { type ChildProcess, spawn } from 'node:child_process';
import { once } from 'node:events';
import { fileURLToPath } from 'node:url';

export interface BotProcess {
  readonly child: ChildProcess;
  readonly exited: Promise<{ code: number | null; stdout: string; stderr: string }>;
  /** Resolves once standard output matches, and rejects if the process ends first. */
  says(pattern: RegExp): Promise<RegExpExecArray>;
}

export const fromRoot = (path: string): string => fileURLToPath(new URL(`../../${path}`, import.meta.url));

/** Node's arguments for running one of the project's TypeScript files from any folder. */
export const fromSource = (path = 'src/main.ts'): string[] => [
  '--import',
  // Node takes a URL here, and would read the drive letter of a Windows path as its scheme.
  import.meta.resolve('tsx'),
  fromRoot(path),
];

export const BUILT = fromRoot('dist/src/main.js');

/** Runs Node in `cwd` with these settings alone, so that a developer's own token is never used. */
export function spawnBot(cwd: string, settings: Record<string, string>, args = fromSource()): BotProcess {
  const child = spawn(process.execPath, args, { cwd, env: { PATH: process.env.PATH, ...settings } });
  const output = { stdout: '', stderr: '' };
  for (const stream of ['stdout', 'stderr'] as const) {
    child[stream].setEncoding('utf8').on('data', (text: string) => {
      output[stream] += text;
    });
  }
  const exited = once(child, 'close').then(([code]) => ({ code, ...output }));

  const says = (pattern: RegExp): Promise<RegExpExecArray> =>
    new Promise((resolve, reject) => {
      const check = (): void => {
        const match = pattern.exec(output.stdout);
        if (match) resolve(match);
      };
      check();
      child.stdout.on('data', check);
      exited.then(({ stdout, stderr }) => reject(new Error(`The bot ended early:\n${stdout}${stderr}`)));
    });
  return { child, exited, says };
}
