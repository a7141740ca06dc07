// Four friends at a channel's shared board, who all tap at the same moment.
import { deepStrictEqual, ok } from 'node:assert';
import { setTimeout as sleep } from 'node:timers/promises';
import { buttonId, parseControl } from '../../src/discord/message/custom-id.ts';
import { openingOf } from '../../src/engine/deal.ts';
import { begin, type History, positionOf, record, seek } from '../../src/engine/history.ts';
import { formatMove } from '../../src/engine/notation.ts';
import { mask } from '../../src/engine/position.ts';
import { legalMoves, sameMove } from '../../src/engine/rules.ts';
import type { BoardRef } from '../../src/play/index.ts';
import { altText } from '../../src/render/text.ts';
import type { Actor, Message, Outcome, StandIn } from '../../src/stand-in/stand-in.ts';
import type { Store } from '../../src/store/store.ts';
import { SECOND } from '../../src/support/clock.ts';
import { en } from '../../src/words/en/index.ts';
import type { Solved } from './load.ts';

interface Table extends BoardRef, Solved {
  readonly message: string;
  readonly history: History;
}

/** A board that has ended shows none. */
function refOf(message: Message): BoardRef | undefined {
  const last = parseControl(message.components.at(-1)?.components.at(-1)?.custom_id ?? '', []);
  return last?.name === 'sharedEnd' ? last.fields : undefined;
}

/** Mostly the winning line; now and then a move off it, which the next turn takes back. */
function choose(table: Table, roll: (bound: number) => number): { control: string; history: History } {
  const { history, line } = table;
  const { cursor, moves } = history;
  const last = moves[cursor - 1];
  if (last && !sameMove(last, line[cursor - 1] ?? 'deal'))
    return { control: buttonId('sharedUndo', table), history: seek(history, cursor - 1) };
  const legal = legalMoves(mask(positionOf(history)));
  const move = (roll(6) === 0 ? legal[roll(legal.length)] : line[cursor]) ?? 'deal';
  return {
    control: buttonId('sharedMove', { ...table, move: formatMove(move) }),
    history: record(history, move),
  };
}

export class Friends {
  turns = 0;
  readonly #discord: StandIn;
  readonly #insist: (send: () => Promise<Outcome>) => Promise<Message>;
  readonly #botExit: () => Promise<unknown>;
  readonly #actors: Actor[];
  /** What each board must be, going by what the channel has seen. */
  readonly #tables = new Map<string, Table>();
  #open?: Table;

  constructor(
    discord: StandIn,
    group: number,
    insist: (send: () => Promise<Outcome>) => Promise<Message>,
    botExit: () => Promise<unknown>,
  ) {
    [this.#discord, this.#insist, this.#botExit] = [discord, insist, botExit];
    this.#actors = [0, 1, 2, 3].map((seat) => ({
      user: { id: String(500_000 + 4 * group + seat), name: `Friend ${seat}` },
      guildId: '100',
      channelId: String(500_000 + group),
    }));
  }

  async #deal({ deal, line }: Solved): Promise<Table> {
    const [starter] = this.#actors as [Actor];
    const board = await this.#insist(() =>
      this.#discord.command(starter, 'scorpion play', { deal, together: true }),
    );
    const ref = refOf(board);
    ok(ref?.revision === 0, `Not a new shared board: ${board.content}`);
    return { id: ref.id, revision: 0, deal, line, message: board.id, history: begin(openingOf(deal)) };
  }

  /** `next` is the deal to play if no board is open. */
  async takeTurn(next: Solved, roll: (bound: number) => number): Promise<void> {
    const discord = this.#discord;
    const table = this.#open ?? (await this.#deal(next));
    const taps = this.#actors.map((actor) => ({ actor, ...choose(table, roll) }));
    const shown = (): Message => discord.message(table.message) as Message;
    const step = (): number => (refOf(shown())?.revision ?? table.revision + 1) - table.revision;
    while (step() === 0) {
      for (const { actor, control } of taps) void discord.click(actor, shown(), control);
      await Promise.race([discord.until(step), this.#botExit(), sleep(SECOND)]);
    }

    ok(step() === 1, `Shared board ${table.id} is ${step() - 1} revisions off.`);
    // The first line describes the table. A win has a second, with its figures.
    const picture = shown().attachments[0]?.description?.split('\n')[0];
    const taken = taps.find(({ history }) => altText(en, { view: mask(positionOf(history)) }) === picture);
    ok(taken, `Shared board ${table.id} shows a move that nobody made:\n${shown().content}\n${picture}`);
    const after = { ...table, revision: table.revision + 1, history: taken.history };
    this.#tables.set(table.id, after);
    this.#open = refOf(shown()) && after;
    this.turns++;
  }

  audit(store: Store): void {
    for (const { id, revision, history } of this.#tables.values()) {
      const board = store.sharedBoards.get(id);
      deepStrictEqual([board?.revision, board?.history], [revision, history]);
      deepStrictEqual(board?.status, id === this.#open?.id ? 'open' : 'won');
    }
  }
}
