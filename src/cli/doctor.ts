import { Command } from 'commander';

export const doctorCommand = (): Command =>
  new Command('doctor')
    .description('check the setup and say how to cure each fault; changes nothing')
    .action(async () => {
      // It loads discord.js, which the other verbs should not wait for.
      const { checkUp } = await import('../app/check-up.ts');
      for await (const [subject, { outcome, text }] of checkUp(process.env)) {
        console.log(`${outcome.padEnd(4)}  ${`${subject}:`.padEnd(9)} ${text}`);
        if (outcome === 'FAIL') process.exitCode = 1;
      }
    });
