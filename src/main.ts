#!/usr/bin/env node
import { createRequire } from 'node:module';
import { Command } from 'commander';
import { dealCommand, renderCommand } from './cli/deal.ts';
import { playgroundCommand, startCommand } from './cli/run.ts';
import { solveCommand } from './cli/solve.ts';
import { backupCommand, healthCommand, rebuildCommand } from './cli/upkeep.ts';
import { SetupError } from './support/setup-error.ts';

const { version, description }: Record<'version' | 'description', string> = createRequire(import.meta.url)(
  '#package.json',
);

const program = new Command('scorpion-bot').description(description).version(version);
for (const verb of [
  startCommand,
  playgroundCommand,
  dealCommand,
  renderCommand,
  solveCommand,
  backupCommand,
  rebuildCommand,
  healthCommand,
]) {
  program.addCommand(verb());
}

// Not commander's default command, which would take a mistyped verb for an argument.
const words = process.argv.slice(2);
try {
  await program.parseAsync(words.length > 0 ? words : ['start'], { from: 'user' });
} catch (error) {
  if (!(error instanceof SetupError)) throw error;
  console.error(error.message);
  process.exit(1);
}
