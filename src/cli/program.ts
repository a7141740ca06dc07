import { createRequire } from 'node:module';
import { Command } from 'commander';
import { SetupError } from '../support/setup-error.ts';
import { findCommand, oddsCommand } from './coach.ts';
import { dealCommand, renderCommand } from './deal.ts';
import { doctorCommand } from './doctor.ts';
import { backupCommand, healthCommand, rebuildCommand } from './maintenance.ts';
import { puzzleCommand } from './puzzle.ts';
import { playgroundCommand, startCommand } from './run.ts';
import { solveCommand } from './solve.ts';

const { version, description }: Record<'version' | 'description', string> = createRequire(import.meta.url)(
  '#package.json',
);

const VERBS = [
  startCommand,
  playgroundCommand,
  doctorCommand,
  dealCommand,
  renderCommand,
  solveCommand,
  oddsCommand,
  findCommand,
  puzzleCommand,
  backupCommand,
  rebuildCommand,
  healthCommand,
];

export async function run(words: readonly string[]): Promise<void> {
  const program = new Command('scorpion-bot').description(description).version(version);
  for (const verb of VERBS) program.addCommand(verb());
  try {
    // Not commander's default command, which would take a mistyped verb for an argument.
    await program.parseAsync(words.length > 0 ? words : ['start'], { from: 'user' });
  } catch (error) {
    if (!(error instanceof SetupError)) throw error;
    console.error(error.message);
    process.exit(1);
  }
}
