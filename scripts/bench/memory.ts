// The memory of all the bot's processes under mixed play, by the Docker recipe and by `npm start`.
// An argument picks one of the two, and a second sets the number of interactions.
import { startStandIn } from '../../src/stand-in/stand-in.ts';
import { killFamily, residentMegabytes, untilAtRest, watchPeak } from '../lib/family.ts';
import { playMixed } from '../lib/mixed-play.ts';
import { startAsInDocker, startByNpm } from '../lib/recipes.ts';
import { databaseWithWinners } from '../lib/winners.ts';

const [wanted = '', interactions = 3000] = process.argv.slice(2);

const WAYS = [
  { name: 'Docker and systemd', start: startAsInDocker, target: 'peak under 256' },
  { name: 'npm start', start: startByNpm, target: 'idle under 240, peak under 350' },
];

const rows: Record<string, object> = {};
for (const { name, start, target } of WAYS.filter((way) => way.name.includes(wanted))) {
  const discord = await startStandIn();
  const bot = await start(discord, { DATABASE_PATH: await databaseWithWinners() });
  const peak = watchPeak(bot);
  await untilAtRest(bot);
  const idle = residentMegabytes(bot);
  const seen = await playMixed(discord, Number(interactions));
  rows[name] = { 'idle MB': Math.round(idle), 'peak MB': Math.round(peak()), target, ...seen };
  killFamily(bot);
  await discord.close();
}
console.log(`Resident memory under mixed play, on Node ${process.versions.node}`);
console.table(rows);
process.exit(0);
