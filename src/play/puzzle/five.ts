// The day's five puzzles, one at each of the first five levels. Only a player's first try at each counts.
import { hash } from 'node:crypto';
import { begin, positionOf } from '../../engine/history.ts';
import type { PuzzleNumber } from '../../engine/puzzle.ts';
import { PUZZLE_LEVELS } from '../../engine/puzzle.ts';
import type { Move } from '../../engine/rules.ts';
import { cannotLose } from '../../solver/finish.ts';
import { dailyAt } from '../../solver/puzzle-list.ts';
import type { Five } from '../../store/fives.ts';
import type { BoardRef } from '../board/mid-end.ts';
import { type Board, MidEnd } from '../board/mid-end.ts';
import { markActive } from '../core/activity.ts';
import type { InWrite, PlayerContext, Services } from '../core/context.ts';
import { today } from '../core/context.ts';
import { closeOf, thinkingTime } from '../core/counting.ts';
import { isDayClosed, timeIn } from '../core/days.ts';
import { Refusal } from '../core/refusal.ts';
import {
  explainedMiss,
  historyOf,
  type Miss,
  missOf,
  type PuzzleTable,
  puzzleTableOf,
  winningMoveIn,
} from './puzzle-view.ts';

export const FIVE = 5;

/** The view has no puzzle's number, since a player could use that to try the puzzle first. */
export interface FiveView extends Pick<Five, 'day' | 'revision' | 'marks'>, PuzzleTable {
  /** The level of the puzzle on show, from 1 to 5. The five come in order of level. */
  readonly level: number;
  /** The puzzle on show has been solved or missed, and the clock is stopped until the player goes on. */
  readonly isPaused: boolean;
  readonly miss?: Miss;
  readonly hint?: Move;
}

export interface JoinedFive extends FiveView {
  /** This is set if these are yesterday's five, left unfinished. They count until this time. */
  readonly yesterdaysUntil?: number;
  /** Their day has closed, so they will be in no standings. */
  readonly isLate: boolean;
}

export interface FiveRef {
  readonly day: number;
  readonly revision: number;
}

interface FiveBoard extends Board, Omit<Five, 'moves'>, Pick<FiveView, 'miss'> {}

/**
 * Each day takes the next puzzle from each level's list, so none comes twice until the list runs out. Where a
 * list starts is the database's secret, so nobody can look up tomorrow's.
 */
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

function viewOf({ day, revision, marks, actedAt, history, miss }: FiveBoard): FiveView {
  const level = indexOf({ marks, actedAt }) + 1;
  return { day, revision, marks, level, ...puzzleTableOf(history), isPaused: actedAt === null, miss };
}

function findFive(context: PlayerContext, day: number): FiveBoard {
  const five = context.store.fives.get(context.player, day);
  if (!five) throw new Refusal('no-such-game');
  return boardOf(context, five);
}

const FIVE_BOARD = new MidEnd<FiveBoard, FiveView>({
  name: 'five',
  find: (context, id) => findFive(context, Number(id)),
  follow(context, before, after) {
    if (before.actedAt === null) throw new Refusal('illegal-move');
    const now = context.clock();
    const timed = { activeMs: before.activeMs + thinkingTime(before.actedAt, now), actedAt: now };
    const miss = missOf(before.history, after.history);
    if (!miss && !cannotLose(positionOf(after.history))) return timed;
    const marks = [...before.marks, !miss];
    const endedAt = marks.length === FIVE ? timeIn(context, before) : null;
    const decided = { ...timed, marks, actedAt: null, endedAt };
    return miss ? { ...decided, miss, history: before.history } : decided;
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

/** Turns from a solved or missed puzzle to the next, and starts the clock again. */
function resumed(writing: InWrite<PlayerContext>, board: FiveBoard): FiveView {
  if (board.actedAt !== null) return viewOf(board);
  return viewOf(
    FIVE_BOARD.commit(writing, board, { actedAt: writing.clock(), history: begin(board.history.opening) }),
  );
}

/** Says whether the player has made no move in any game or puzzle, and so may not know the rules. */
export const isNewToScorpion = ({ store, player }: PlayerContext): boolean =>
  !store.games.hasPlayed(player) && !store.puzzles.progress(player) && !store.fives.hasAny(player);

/** Yesterday's five come before today's while the player has them unfinished and they still count. */
function dayToPlay(context: PlayerContext): number {
  const yesterday = today(context) - 1;
  const isUnfinished = context.store.fives.get(context.player, yesterday)?.endedAt === null;
  return isUnfinished && !isDayClosed(context, yesterday) ? yesterday : yesterday + 1;
}

/** Begins the five or comes back to them, and enters the player in this place's standings. */
export const joinFive = (context: PlayerContext): Promise<JoinedFive> =>
  context.write((writing) => {
    const { store, player, place } = writing;
    const day = dayToPlay(writing);
    store.fives.draw(day, drawnFor(writing, day));
    store.players.introduce(writing, place);
    // Today can have closed only if the clock has been wrong. Its puzzles' numbers are public then, so they
    // are played late.
    const isLate = isDayClosed(writing, day);
    if (!isLate) store.fives.enter(place, day, player);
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
    const yesterdaysUntil = day < today(writing) ? closeOf(writing.calendar, day) : undefined;
    return { ...resumed(writing, boardOf(writing, five)), yesterdaysUntil, isLate };
  });

export const fiveMove = (context: PlayerContext, ref: FiveRef, move: Move): Promise<FiveView> =>
  FIVE_BOARD.play(context, tapOf(ref), { kind: 'move', move });

export const fiveNext = (context: PlayerContext, ref: FiveRef): Promise<FiveView> =>
  context.write((writing) => resumed(writing, FIVE_BOARD.current(writing, tapOf(ref))));

/**
 * Gives the board only if the puzzle on show has been missed. Until then, nothing may say which moves win or
 * lose.
 */
function afterMiss(context: PlayerContext, ref: FiveRef): FiveBoard {
  const board = FIVE_BOARD.current(context, tapOf(ref));
  if (board.actedAt !== null || board.marks.at(-1)) throw new Refusal('illegal-move');
  return board;
}

export function showFiveMove(context: PlayerContext, ref: FiveRef): FiveView {
  const board = afterMiss(context, ref);
  return { ...viewOf(board), hint: winningMoveIn(board.history) };
}

export function explainFiveMiss(context: PlayerContext, ref: FiveRef, move: Move): FiveView {
  const board = afterMiss(context, ref);
  return { ...viewOf(board), miss: explainedMiss(board.history, move) };
}

/** Gives the five as they are now, with no check of a revision. */
export const latestFive = (context: PlayerContext, day: number): FiveView => viewOf(findFive(context, day));
