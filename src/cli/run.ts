// The bot's modules load only here, so that the other verbs start quickly.
import { Command } from 'commander';
import { beFrugal } from '../app/frugal.ts';
import {
  loadSettings,
  type PlaygroundSettings,
  playgroundSettings,
  whereTokenGoes,
} from '../app/settings.ts';
import { SetupError } from '../support/setup-error.ts';

async function runBot(): Promise<void> {
  beFrugal();
  const { token, ...settings } = loadSettings(process.env);
  if (!token && settings.production) {
    throw new SetupError(`DISCORD_TOKEN is not set. ${whereTokenGoes()}`);
  }
  if (token) return (await import('../app/serve.ts')).serve({ ...settings, token });
  console.log('DISCORD_TOKEN is not set, so this is the local playground, not Discord.');
  console.log(whereTokenGoes());
  const { playgroundPort: port, rates, timeZone } = settings;
  return runPlayground({ port, rates, timeZone });
}

async function runPlayground(settings: PlaygroundSettings = playgroundSettings(process.env)): Promise<void> {
  return (await import('../app/playground.ts')).servePlayground(settings);
}

/** Ends the process afterwards, since a login that is still waiting its turn cannot be called off. */
const thenExit = (run: () => Promise<void>) => (): Promise<void> => run().then(() => process.exit(0));

export const startCommand = (): Command =>
  new Command('start')
    .description('run the bot (the default); with no token, the playground')
    .action(thenExit(runBot));

export const playgroundCommand = (): Command =>
  new Command('playground').description('play in a browser, with no Discord').action(thenExit(runPlayground));
