// A crowd plays at random, with repeated and stale clicks, while the bot is killed again and again.
// Groups of friends tap shared boards all at once. Meanwhile it owes thousands of servers the day's post.

import { deepStrictEqual, ok, strictEqual } from 'node:assert';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { parseArgs } from 'node:util';
import { buttonId } from '../src/discord/message/custom-id.ts';
import { openingOf } from '../src/engine/deal.ts';
import { begin, type History, positionOf, record, seek } from '../src/engine/history.ts';
import { mersenneTwister } from '../src/engine/mersenne.ts';
import { formatMove } from '../src/engine/notation.ts';
import { isWon, mask, type Position } from '../src/engine/position.ts';
import { legalMoves, type Move, play, sameMove } from '../src/engine/rules.ts';
import type { BoardRef } from '../src/play/board/mid-end.ts';
import { rebuildSummaries } from '../src/play/services.ts';
import { altText } from '../src/render/text.ts';
import { type Actor, type Message, type Outcome, startStandIn } from '../src/stand-in/stand-in.ts';
import { openDatabase } from '../src/store/database.ts';
import { createStore } from '../src/store/store.ts';
import { DAY, SECOND } from '../src/support/clock.ts';
import { en } from '../src/words/en/index.ts';
import { Friends } from './lib/friends.ts';
import { Homes } from './lib/homes.ts';
import { crowd, launch, refOf, type Solved, solvedDeals, workFolder } from './lib/load.ts';

const { values } = parseArgs({
  options: {
    kills: { type: 'string', default: '100' },
    players: { type: 'string', default: '20' },
    groups: { type: 'string', default: '3' },
    servers: { type: 'string', default: '2500' },
    seed: { type: 'string', default: '1' },
  },
});
const dice = (stream: number): ((bound: number) => number) => {
  const uniform = mersenneTwister(BigInt(values.seed) * 100_000n + BigInt(stream + 1));
  return (bound) => Math.floor(uniform() * bound);
};

const folder = workFolder();
const deals = solvedDeals(100);
// The bot spreads out the last of a day's logins, which would stall a long soak for hours.
const discord = await startStandIn({ logins: { remaining: 1000 + Number(values.kills), resetAfterMs: DAY } });
/** What each game must be, going by the answers that its player has had. */
const expected = new Map<string, { revision: number; history: History }>();
const tally = { clicks: 0, stale: 0, resent: 0, wins: 0 };
const database = join(folder, 'data', 'scorpion.db');
const homes = await Homes.settle(database, discord, Number(values.servers));
const relaunch = (): ReturnType<typeof launch> => launch(folder, discord, homes.botArguments());
let life = relaunch();
let isOver = false;

/** Sends a request again and again, as a player would, until some run of the bot answers it. */
async function insist(send: () => Promise<Outcome>): Promise<Message> {
  for (; ; tally.resent++) {
    const { exited } = await life;
    const outcome = await Promise.race([send(), exited.then(() => undefined)]);
    if (outcome?.message?.content === en.transport.oneMoment) await sleep(SECOND);
    else if (outcome?.message) return outcome.message;
  }
}

/** Mostly along the winning line, so that games end; sometimes astray, back or forward again. */
function choose(
  ref: BoardRef,
  history: History,
  line: readonly Move[],
  roll: (bound: number) => number,
): [string, History] {
  const { cursor, moves } = history;
  const isAstray = moves.slice(0, cursor).some((move, at) => !sameMove(move, line[at] ?? 'deal'));
  const luck = roll(20);
  if (luck === 0 && cursor < moves.length) return [buttonId('redo', ref), seek(history, cursor + 1)];
  if (isAstray || (luck === 1 && cursor > 0)) return [buttonId('undo', ref), seek(history, cursor - 1)];
  const legal = legalMoves(mask(positionOf(history)));
  const move = (luck === 2 ? legal[roll(legal.length)] : line[cursor]) ?? 'deal';
  return [buttonId('move', { ...ref, move: formatMove(move) }), record(history, move)];
}

async function playGame(
  actor: Actor,
  { deal, line }: Solved,
  roll: (bound: number) => number,
): Promise<void> {
  const board = await insist(() => discord.command(actor, 'scorpion play', { deal }));
  const { id } = refOf(board);
  const sent: string[] = [];
  let history = begin(openingOf(deal));
  while (!isOver && !isWon(mask(positionOf(history)))) {
    const [control, next] = choose({ id, revision: sent.length }, history, line, roll);
    const old = sent[roll(sent.length * 8)];
    const controls = [control, ...(roll(8) === 0 ? [control] : []), ...(old ? [old] : [])];
    const answers = await Promise.all(
      controls.map((each) => insist(() => discord.click(actor, board, each))),
    );
    sent.push(control);

    // However often it was sent and whatever was killed, the game must have taken exactly this one step.
    for (const [index, answer] of answers.entries()) {
      const step = refOf(answer).revision - sent.length;
      ok(step === 0 || (step === -1 && controls[index] === old), `Game ${id} is ${step} revisions off.`);
      const table = altText(en, { view: mask(positionOf(step === 0 ? next : history)) });
      // The stars in reach follow the table.
      strictEqual(answer.attachments[0]?.description?.slice(0, table.length), table);
    }
    history = next;
    expected.set(id, { revision: sent.length, history });
    tally.clicks++;
    tally.stale += controls.length - 1;
  }
  if (isWon(mask(positionOf(history)))) tally.wins++;
}

async function keepPlaying(actor: Actor, index: number): Promise<void> {
  const roll = dice(index + 1);
  while (!isOver) await playGame(actor, deals[roll(deals.length)] ?? { deal: '', line: [] }, roll);
}

async function keepSharing(friends: Friends, index: number): Promise<void> {
  const roll = dice(50_000 + index);
  while (!isOver) await friends.takeTurn(deals[roll(deals.length)] ?? { deal: '', line: [] }, roll);
}

async function kill(): Promise<void> {
  const { child, exited } = await life;
  child.kill('SIGKILL');
  const { stdout, stderr } = await exited;
  ok(!stdout.includes('"level":"error"') && stderr === '', `The bot logged an error:\n${stdout}${stderr}`);
}

async function audit(): Promise<void> {
  const db = openDatabase(database);
  const store = createStore(db);
  strictEqual(db.pragma('integrity_check', { simple: true }), 'ok');
  deepStrictEqual(db.pragma('foreign_key_check'), []);
  for (const [id, state] of expected) {
    const game = store.games.get(id);
    ok(game, `Game ${id} is gone.`);
    deepStrictEqual({ revision: game.revision, history: game.history }, state);
    const replay = (position: Position | undefined, move: Move): Position | undefined =>
      position && play(position, move)?.position;
    ok(game.history.moves.reduce(replay, game.history.opening), `Game ${id} holds an illegal move.`);
    strictEqual(game.status === 'won', isWon(mask(positionOf(game.history))));
  }
  for (const friends of groups) friends.audit(store);
  const scores = db.prepare('SELECT * FROM scores');
  const live = scores.all();
  await rebuildSummaries(store);
  deepStrictEqual(scores.all(), live);
  db.close();
}

const groups = Array.from(
  { length: Number(values.groups) },
  (_, index) => new Friends(discord, index, insist, async () => (await life).exited),
);
const playing = Promise.all([...crowd(Number(values.players)).map(keepPlaying), ...groups.map(keepSharing)]);
const fuse = dice(0);
for (let kills = 1; kills <= Number(values.kills); kills++) {
  await life;
  await sleep(150 + fuse(700));
  life = kill().then(() => {
    homes.turnDayIfPosted();
    return relaunch();
  });
  if (kills % 10 === 0) console.error(`${kills} kills, ${tally.clicks} clicks`);
}
await life;
isOver = true;
await playing;
await homes.finishDay();
await kill();
await discord.close();

ok(tally.clicks > 0, 'Nobody got to play.');
await audit();
const sharedTurns = groups.reduce((sum, { turns }) => sum + turns, 0);
console.log(
  `${values.kills} kills: ${tally.clicks} moves, undos and redos in ${expected.size} games (${tally.wins} won), ` +
    `${tally.stale} repeated or stale clicks, ${tally.resent} sent again. None lost, none doubled, database whole. ` +
    `${sharedTurns} turns on shared boards made one change each, and no message went back. ` +
    `${values.servers} servers each got exactly one post a day (days: ${homes.days}).`,
);
process.exit(0);
