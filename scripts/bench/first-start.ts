// The CPU time that a first start takes before it rests. It starts on a Friday, whose two dailies are both hard.
import { startStandIn } from '../../src/stand-in/stand-in.ts';
import { SECOND } from '../../src/support/clock.ts';
import { fromRoot } from '../lib/bot-process.ts';
import { cpuMs, untilAtRest } from '../lib/family.ts';
import { launch, workFolder } from '../lib/load.ts';

const FRIDAY_NOON = Date.UTC(2030, 4, 17, 12);

const shift = `const now = Date.now; Date.now = () => now() + ${FRIDAY_NOON - Date.now()};`;
const args = ['--import', `data:text/javascript,${encodeURIComponent(shift)}`, fromRoot('dist/src/main.js')];
const discord = await startStandIn();

for (let run = 0; run < Number(process.argv[2] ?? 3); run++) {
  const bot = await launch(workFolder(), discord, args);
  await untilAtRest(bot);
  console.log(`A first start: ${Math.round(cpuMs(bot) / SECOND)} s of CPU (target: at most 90)`);
  bot.child.kill();
  await bot.exited;
}
process.exit(0);
