// Crowds that play whole games, flat out or at a steady pace.
import { existsSync, readFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { setFlagsFromString } from 'node:v8';
import { buttonId } from '../../src/discord/message/custom-id.ts';
import { formatMove } from '../../src/engine/notation.ts';
import type { Actor, Message, Outcome, StandIn } from '../../src/stand-in/stand-in.ts';
import { SECOND } from '../../src/support/clock.ts';
import { en } from '../../src/words/en/index.ts';
import { crowd, refOf, solvedDeals } from './load.ts';

// This process stands in for Discord on the bot's own cores, so its pauses would count as the bot's.
setFlagsFromString('--no-allocation-site-pretenuring');
setFlagsFromString('--heap-growing-percent=400');

const deals = solvedDeals(200);
let dealt = 0;
/** A slow command's board follows a placeholder. */
const DEFERRED = 5;

async function boardFor(discord: StandIn, actor: Actor, sent: Promise<Outcome>): Promise<Message> {
  const { message, callback } = await sent;
  if (message?.attachments.length) return message;
  if (!message || callback !== DEFERRED) throw new Error(`A click got no board: ${message?.content}`);
  return discord.until(() =>
    discord
      .messages(actor)
      .find(({ id, attachments }) => attachments.length > 0 && BigInt(id) > BigInt(message.id)),
  );
}

/** Plays game after game to the win, one interaction for each `next`. */
export async function* games(discord: StandIn, actor: Actor): AsyncGenerator<Message> {
  for (;;) {
    const { deal, line } = deals[dealt++ % deals.length] ?? { deal: '', line: [] };
    let board = await boardFor(discord, actor, discord.command(actor, 'scorpion play', { deal }));
    yield board;
    for (const move of line) {
      const id = buttonId('move', { ...refOf(board), move: formatMove(move) });
      board = await boardFor(discord, actor, discord.click(actor, board, id));
      yield board;
    }
    if (!board.attachments[0]?.description?.startsWith(en.picture.won))
      throw new Error(`Deal ${deal} was not won.`);
  }
}

type Players = readonly AsyncGenerator<Message>[];

/** Everyone clicks again as soon as they are answered. Gives clicks a second. */
export async function flatOut(players: Players, ms: number): Promise<number> {
  const start = performance.now();
  let clicks = 0;
  await Promise.all(
    players.map(async (player) => {
      for (; performance.now() - start < ms; clicks++) await player.next();
    }),
  );
  return (clicks * SECOND) / (performance.now() - start);
}

/** Clicks fall due at a steady rate. A wait counts from when its click was due, so a stall hides nothing. */
export async function paced(players: Players, rate: number, during: Promise<unknown>): Promise<number[]> {
  const start = performance.now();
  const waits: number[] = [];
  let isOver = false;
  const playing = players.map(async (player, index) => {
    for (let due = (index * SECOND) / rate; ; due += (players.length * SECOND) / rate) {
      await sleep(Math.max(0, start + due - performance.now()));
      if (isOver) return;
      await player.next();
      waits.push(performance.now() - start - due);
    }
  });
  await during;
  isOver = true;
  await Promise.all(playing);
  return waits;
}

/** A crowd whose members are each at another stage of a game, with the bot's code compiled and its sprites painted. */
export async function warmCrowd(discord: StandIn, size: number): Promise<Players> {
  const players = crowd(size).map((actor) => games(discord, actor));
  for (const [index, player] of players.entries()) {
    for (let turn = 0; turn <= 2 * index; turn++) await player.next();
  }
  await flatOut(players, 20 * SECOND);
  return players;
}

/** Starts a watch on the share of this machine's time that its host gives to others, in percent. */
export function watchStolenTime(): () => number {
  const read = (): number[] =>
    existsSync('/proc/stat') ? readFileSync('/proc/stat', 'utf8').split(/\s+/, 9).slice(1).map(Number) : [];
  const before = read();
  return () => {
    const spent = read().map((ticks, index) => ticks - (before[index] ?? 0));
    return Math.round((100 * (spent.at(-1) ?? Number.NaN)) / spent.reduce((sum, ticks) => sum + ticks, 0));
  };
}
