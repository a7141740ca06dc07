// Installs the package in an empty folder, as a host would, and plays a game with the installed command.
// It installs `npm pack`'s tarball, or what the argument names, such as a git URL.
import { match, ok } from 'node:assert';
import { execFileSync } from 'node:child_process';
import { readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { buttonId } from '../src/discord/message/custom-id.ts';
import { formatMove } from '../src/engine/notation.ts';
import { type Actor, type Message, startStandIn } from '../src/stand-in/stand-in.ts';
import { en } from '../src/words/en/index.ts';
import { fromRoot, spawnBot } from './lib/bot-process.ts';
import { launch, refOf, solvedDeals, workFolder } from './lib/load.ts';

const folder = workFolder();
const run = (program: string, args: string[], cwd = folder): string =>
  execFileSync(program, args, { cwd, encoding: 'utf8', stdio: ['ignore', 'pipe', 'inherit'] });

function pack(): string {
  run('npm', ['pack', '--silent', '--pack-destination', folder], fromRoot('.'));
  return join(folder, readdirSync(folder).find((name) => name.endsWith('.tgz')) ?? '');
}

writeFileSync(join(folder, 'package.json'), JSON.stringify({ allowScripts: { 'better-sqlite3': true } }));
run('npm', ['install', '--allow-git=root', process.argv[2] ?? pack()]);
const command = join(folder, 'node_modules/.bin/scorpion-bot');
match(run(command, ['--version']), /^\d+\.\d+\.\d+/);
match(run(command, ['--help']), /backup/);

const discord = await startStandIn();
const bot = await launch(folder, discord, [command]);
const actor: Actor = { user: { id: '1', name: 'Player' }, guildId: '2', channelId: '3' };
for (const { deal, line } of solvedDeals(1)) {
  let board = (await discord.command(actor, 'scorpion play', { deal })).message as Message;
  // The difficulty comes from the solver's worker, which must be found in the built package too.
  match(board.content, /Easy|Medium|Hard/);
  for (const move of line) {
    const id = buttonId('move', { ...refOf(board), move: formatMove(move) });
    board = (await discord.click(actor, board, id)).message as Message;
  }
  ok(board.attachments[0]?.description?.startsWith(en.picture.won), board.content);
}
match(run(command, ['backup', 'copy.db']), /Backed up/);
bot.child.kill();

const playground = spawnBot(folder, { PLAYGROUND_PORT: '0' }, [command]);
try {
  const [url = ''] = await playground.says(/http:\/\/127\.0\.0\.1:\d+/);
  match(await (await fetch(url)).text(), /<html/);
} finally {
  playground.child.kill();
}
await Promise.all([bot.exited, playground.exited, discord.close()]);
console.log('The installed package won a game, made a backup and served the playground.');
