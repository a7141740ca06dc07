// The real bot in the playground, with a set clock and seeded deals, so that each run plays the same games.

import { startBot } from '../../src/app/bot.ts';
import { scorpion } from '../../src/app/game.ts';
import { createLogger } from '../../src/app/log.ts';
import { positionOf } from '../../src/engine/history.ts';
import { mersenneTwister } from '../../src/engine/mersenne.ts';
import { formatMove } from '../../src/engine/notation.ts';
import { UNLIMITED } from '../../src/play/core/limits.ts';
import { createServices } from '../../src/play/services.ts';
import { playerOf } from '../../src/playground/community.ts';
import { startPlayground } from '../../src/playground/playground.ts';
import { startSolver } from '../../src/solver/pool.ts';
import { solve } from '../../src/solver/search.ts';
import type { OptionValues } from '../../src/stand-in/model.ts';
import type { Message, Outcome } from '../../src/stand-in/stand-in.ts';
import { openDatabase } from '../../src/store/database.ts';
import { createStore } from '../../src/store/store.ts';
import { SECOND } from '../../src/support/clock.ts';
import { en } from '../../src/words/en/index.ts';

/** A Wednesday, when the daily is a medium deal. */
const NOON = Date.UTC(2027, 0, 6, 12);
/** The clock moves on by this much at each tap, so that a win has a time that a person might take. */
const TAP_MS = 4 * SECOND;

export const controlsOf = ({ components }: Message) => components.flatMap((row) => [...row.components]);

/** `name` is the control's own, such as `undo`. Where several share it, add a field, as in `move:9S>4`. */
export function controlOf(message: Message, name: string) {
  const [wanted, field] = name.split(':');
  return controlsOf(message).find(({ custom_id = '', disabled }) => {
    const [, actual, ...fields] = custom_id.split(':');
    return !disabled && actual === wanted && (field === undefined || fields.includes(field));
  });
}

function idOf(message: Message, name: string): string {
  const id = controlOf(message, name)?.custom_id;
  if (!id) throw new Error(`There is no control ${name} on: ${message.content}`);
  return id;
}

export async function openStage() {
  let now = NOON;
  const clock = (): number => now;
  const uniform = mersenneTwister(1n);
  const random = (bound: number): number => Math.floor(uniform() * bound);
  const db = openDatabase(':memory:');
  const pool = startSolver({ yielding: false });
  const services = await createServices({
    store: createStore(db),
    // The real search for a daily takes seconds, and is seeded differently in each database.
    solver: { ...pool, findDaily: (difficulty) => pool.findDeal(difficulty, random(2 ** 47)) },
    clock,
    random,
    rates: UNLIMITED,
  });
  const playground = await startPlayground({
    port: 0,
    firstCommand: 'scorpion play',
    clock,
    deferralWaitMs: 15 * SECOND,
  });
  const { discord, token, apiUrl, cdnUrl } = playground;
  const log = createLogger(token, 'error');
  const bot = startBot({ token, apiUrl, cdnUrl }, scorpion(services, log), log);
  await bot.ready;

  /** Gives the message as it is once the bot has finished, since a slow answer replaces a placeholder. */
  async function answered(sent: Promise<Outcome>): Promise<Message> {
    const { message } = await sent;
    await bot.idle();
    now += TAP_MS;
    const answer = message && discord.message(message.id);
    if (!answer) throw new Error('The bot did not answer.');
    return answer;
  }

  /** Gives the solver's way to win from a board, as the moves that its buttons make. */
  function winningMoves(board: Message): string[] {
    const game = services.store.games.get(controlsOf(board)[0]?.custom_id?.split(':')[2] ?? '');
    const solution = game && solve(positionOf(game.history));
    if (solution?.verdict !== 'winnable') throw new Error(`This board cannot be won: ${board.content}`);
    return solution.moves.map(formatMove);
  }

  function player(id: string) {
    const actor = playerOf(new URLSearchParams({ player: id }));
    const tap = async (message: Message, ...names: string[]): Promise<Message> => {
      for (const name of names) message = await answered(discord.click(actor, message, idOf(message, name)));
      return message;
    };
    return {
      tap,
      run: (command: string, options?: OptionValues) => answered(discord.command(actor, command, options)),
      choose: (message: Message, menu: string, value: Parameters<typeof discord.select>[3]) =>
        answered(discord.select(actor, message, idOf(message, menu), value)),

      /** Wins a game. `beforeTap` sees each board, with the name of the control that is about to be tapped. */
      async win(
        board: Message,
        beforeTap?: (board: Message, name: string) => Promise<void>,
      ): Promise<Message> {
        for (const move of winningMoves(board)) {
          const canFinish = controlsOf(board).some(
            (each) => 'label' in each && each.label === en.board.buttons.finish,
          );
          // A King that has several empty columns to choose from is picked first.
          const pick = controlOf(board, `move:${move}`) ? [] : [`pick:${move.slice(0, 2)}`];
          for (const name of canFinish ? ['autoplay'] : [...pick, `move:${move}`]) {
            await beforeTap?.(board, name);
            board = await tap(board, name);
          }
          if (canFinish) break;
        }
        return board;
      },
    };
  }

  async function close(): Promise<void> {
    await bot.stop();
    await Promise.all([playground.close(), pool.close()]);
    db.close();
  }

  return { url: playground.url, discord, player, winningMoves, close };
}

export type Stage = Awaited<ReturnType<typeof openStage>>;
