// The day's five puzzles, at each of which the first try counts.
import { hash } from 'node:crypto';
import { begin, positionOf } from '../../engine/history.ts';
import type { PuzzleNumber } from '../../engine/puzzle.ts';
import { PUZZLE_LEVELS } from '../../engine/puzzle.ts';
import type { Move } from '../../engine/rules.ts';
import { distinctMoves } from '../../engine/rules.ts';
import { tableAt } from '../../engine/table-view.ts';
import { cannotLose } from '../../solver/finish.ts';
import { dailyAt } from '../../solver/puzzle-list.ts';
import type { Five } from '../../store/fives.ts';
import type { BoardRef } from '../board/mid-end.ts';
import { type Board, MidEnd } from '../board/mid-end.ts';
import { markActive } from '../core/activity.ts';
import type { InWrite, PlayerContext, Services } from '../core/context.ts';
import { today } from '../core/context.ts';
import { thinkingTime } from '../core/counting.ts';
import { Refusal } from '../core/refusal.ts';
import type { PuzzleView } from './puzzle-view.ts';
import { historyOf, type Miss, missOf, winningMoveIn } from './puzzle-view.ts';

export const FIVE = 5;

/** Nothing in it tells a puzzle's number. */
export interface FiveView
  extends Pick<Five, 'day' | 'revision' | 'marks'>,
    Pick<PuzzleView, 'table' | 'choices' | 'lastMove'> {
  /** This is the level of the puzzle on show, and so its place among the five. */
  readonly level: number;
  /** The puzzle on show has been missed, and the clock stands until the player goes on. */
  readonly isPaused: boolean;
  readonly miss?: Miss;
  readonly hint?: Move;
  readonly hasJustSolved?: boolean;
}

export interface FiveRef {
  readonly day: number;
  readonly revision: number;
}

interface FiveBoard extends Board, Omit<Five, 'moves'>, Pick<FiveView, 'miss' | 'hasJustSolved'> {}

/** Each database walks the list from a secret start, and so meets no puzzle again until it is through. */
function drawnFor({ store }: Services, day: number): PuzzleNumber[] {
  return PUZZLE_LEVELS.slice(0, FIVE).map((level) => {
    const listed = dailyAt(level);
    const start = Number.parseInt(hash('sha1', store.dailies.secretOf(0, -level)).slice(0, 8), 16);
    return listed[(start + day) % listed.length] as PuzzleNumber;
  });
}

const indexOf = ({ marks, actedAt }: Pick<Five, 'marks' | 'actedAt'>): number =>
  Math.min(FIVE - 1, marks.length - Number(actedAt === null));

function boardOf({ store }: Services, five: Five): FiveBoard {
  const number = store.fives.numbers(five.day)?.[indexOf(five)] as PuzzleNumber;
  const status = five.marks.length < FIVE ? 'open' : 'won';
  return {
    ...five,
    id: String(five.day),
    status,
    history: historyOf({ number, moves: five.moves }),
    detours: [],
  };
}

function viewOf({ day, revision, marks, actedAt, history, miss, hasJustSolved }: FiveBoard): FiveView {
  const table = tableAt(history);
  const level = indexOf({ marks, actedAt }) + 1;
  const shown = { table, choices: distinctMoves(table.view), lastMove: history.moves.at(-1) };
  return { day, revision, marks, level, ...shown, isPaused: actedAt === null, miss, hasJustSolved };
}

const FIVE_BOARD = new MidEnd<FiveBoard, FiveView>({
  name: 'five',
  find(context, id) {
    const five = context.store.fives.get(context.player, Number(id));
    if (!five) throw new Refusal('no-such-game');
    return boardOf(context, five);
  },
  follow({ clock }, before, after) {
    if (before.actedAt === null) throw new Refusal('illegal-move');
    const now = clock();
    const timed = { activeMs: before.activeMs + thinkingTime(before.actedAt, now), actedAt: now };
    const miss = missOf(before.history, after.history);
    if (!miss && !cannotLose(positionOf(after.history))) return timed;
    const marks = [...before.marks, !miss];
    const decided = { ...timed, marks, endedAt: marks.length === FIVE ? now : null };
    return miss
      ? { ...decided, miss, history: before.history, actedAt: null }
      : { ...decided, hasJustSolved: true, history: begin(before.history.opening) };
  },
  save(writing, _before, after) {
    const five = { ...after, moves: after.history.moves };
    writing.store.fives.save(writing.player, five);
    markActive(writing, writing.place);
    return boardOf(writing, five);
  },
  show: (_context, board) => viewOf(board),
});

const tapOf = ({ day, revision }: FiveRef): BoardRef => ({ id: String(day), revision });

/** Turns from a miss to the next puzzle, and starts the clock again. */
function resumed(writing: InWrite<PlayerContext>, board: FiveBoard): FiveView {
  if (board.actedAt !== null) return viewOf(board);
  return viewOf(
    FIVE_BOARD.commit(writing, board, { actedAt: writing.clock(), history: begin(board.history.opening) }),
  );
}

/** Says whether the player has made no move in any game or puzzle, and so may not know the rules. */
export const isNewToScorpion = ({ store, player }: PlayerContext): boolean =>
  !store.games.hasPlayed(player) && !store.puzzles.progress(player) && !store.fives.hasAny(player);

/** Begins today's five or comes back to them, and enters the player in this place's standings. */
export const joinFive = (context: PlayerContext): Promise<FiveView> =>
  context.write((writing) => {
    const { store, player, place } = writing;
    const day = today(writing);
    store.fives.draw(day, drawnFor(writing, day));
    store.players.introduce(writing, place);
    store.fives.enter(place, day, player);
    const isErased = store.players.hasErasedFive(player, day);
    const begun = {
      day,
      revision: 0,
      marks: [],
      moves: [],
      activeMs: 0,
      actedAt: writing.clock(),
      endedAt: null,
      isErased,
    };
    const five = store.fives.get(player, day) ?? begun;
    store.fives.save(player, five);
    return resumed(writing, boardOf(writing, five));
  });

export const fiveMove = (context: PlayerContext, ref: FiveRef, move: Move): Promise<FiveView> =>
  FIVE_BOARD.play(context, tapOf(ref), { kind: 'move', move });

export const fiveNext = (context: PlayerContext, ref: FiveRef): Promise<FiveView> =>
  context.write((writing) => resumed(writing, FIVE_BOARD.current(writing, tapOf(ref))));

export function showFiveMove(context: PlayerContext, ref: FiveRef): FiveView {
  const board = FIVE_BOARD.current(context, tapOf(ref));
  if (board.actedAt !== null) throw new Refusal('illegal-move');
  return { ...viewOf(board), hint: winningMoveIn(board.history) };
}

/** Gives the five as they stand, whatever a control knew of them. */
export function latestFive(context: PlayerContext, day: number): FiveView {
  const five = context.store.fives.get(context.player, day);
  if (!five) throw new Refusal('no-such-game');
  return viewOf(boardOf(context, five));
}
