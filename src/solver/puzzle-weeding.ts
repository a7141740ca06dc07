// What keeps a sound puzzle from being handed out. These rules may change: no number's layout depends on them.
import { type Card, parentOf } from '../engine/cards.ts';
import { type Column, mask, type Position } from '../engine/position.ts';
import type { PuzzleLevel } from '../engine/puzzle.ts';
import { advance, type CardMove, cardMoves, movableCards } from '../engine/rules.ts';
import { advanceAll } from './lines.ts';
import { lockOf } from './locks.ts';
import { exampleForLoss } from './puzzle-loss.ts';
import { type Branch, isUndecided, mean, measure, type Tree, wins } from './puzzle-tree.ts';

export interface Candidate {
  readonly level: PuzzleLevel;
  readonly opening: Position;
  readonly tree: Tree;
}

interface Demands {
  /** The fewest losing moves that any winning line has to pass by, and on how many turns. */
  readonly traps: number;
  readonly decisions: number;
  /** How often a player may win who knows only which one card to leave until last. */
  readonly oneCard: number;
  /** The most moves between a losing move and the lock that shows it, and the most links in that lock. */
  readonly delay: number;
  readonly links: number;
}

const DEMANDS: Readonly<Record<PuzzleLevel, Demands>> = {
  1: { traps: 2, decisions: 1, oneCard: 1, delay: 0, links: 3 },
  2: { traps: 3, decisions: 3, oneCard: 0.75, delay: 1, links: 4 },
  3: { traps: 5, decisions: 3, oneCard: 0.75, delay: 2, links: 4 },
  4: { traps: 6, decisions: 4, oneCard: 0.6, delay: 2, links: 4 },
  5: { traps: 8, decisions: 4, oneCard: 0.5, delay: 3, links: 4 },
  6: { traps: 8, decisions: 4, oneCard: 0.5, delay: 5, links: 4 },
  7: { traps: 8, decisions: 4, oneCard: 0.5, delay: 5, links: 4 },
};

const follow = (position: Position, { card }: Branch): Position =>
  advance(position, cardMoves(mask(position)).find((move) => move.card === card) as CardMove).position;

const trapsAt = ({ branches }: Tree): number => branches.filter((branch) => !wins(branch)).length;
const isDecision = (turn: Tree): boolean => trapsAt(turn) > 0;
const least = (values: readonly number[]): number => Math.min(...values);

/** Adds something up over the turns of each winning line; `over` makes one figure of the lines. */
const total = (tree: Tree, count: (turn: Tree) => number | boolean, over: typeof mean): number =>
  measure(
    tree,
    () => 0,
    (turn, after) => Number(count(turn)) + over(turn.branches.filter(wins).map(after)),
  );

/** The taps that a player takes who picks among the winning moves at random, and how many are decisions. */
export const lengthOf = (tree: Tree): { taps: number; decisions: number } => ({
  taps: total(tree, () => true, mean),
  decisions: total(tree, isDecision, mean),
});

/** How often a player wins who leaves one card until nothing else can move, and otherwise plays at random. */
const chancePuttingOff = (tree: Tree, putOff: Card): number =>
  measure(
    tree,
    ({ chance }) => chance,
    ({ branches }, after) => {
      const others = branches.filter(({ card }) => card !== putOff);
      return mean((others.length > 0 ? others : branches).map(after));
    },
  );

/** Whether it is won by always tapping the same button: 0 for the first, -1 for the last. */
function winsByButton(position: Position, tree: Tree, button: number): boolean {
  if (!isUndecided(tree)) return tree.chance === 1;
  const card = movableCards(mask(position)).at(button);
  const branch = tree.branches.find((each) => each.card === card) as Branch;
  return winsByButton(follow(position, branch), branch.next, button);
}

/** Whether this move wins with no more thought: each move frees just one card, and that is the one to play. */
function winsByTrail({ branches }: Tree, { next }: Branch): boolean {
  if (!isUndecided(next)) return next.chance === 1;
  const [freed, another] = next.branches.filter(({ card }) => branches.every((old) => old.card !== card));
  return !!freed && !another && winsByTrail(next, freed);
}

/** Gives each position that a player can reach while the puzzle is neither solved nor lost. */
function* turnsOf({ opening, tree }: Candidate): Generator<[Tree, Position]> {
  const positions = new Map([[tree, opening]]);
  for (const [turn, position] of positions) {
    yield [turn, position];
    for (const branch of turn.branches)
      if (isUndecided(branch.next) && !positions.has(branch.next))
        positions.set(branch.next, follow(position, branch));
  }
}

function everyLossIsPlain(candidate: Candidate): boolean {
  const { delay, links } = DEMANDS[candidate.level];
  for (const [{ branches }, position] of turnsOf(candidate)) {
    for (const branch of branches.filter((each) => !wins(each))) {
      const lost = follow(position, branch);
      const moves = exampleForLoss(position, lost);
      const lock = moves && lockOf(advanceAll(lost, moves));
      if (!lock || moves.length > delay || lock.links.length > links) return false;
    }
  }
  return true;
}

const MOST_TAPS = 16;
/** With more rows in a column, its suits are hard to tell apart on a phone. */
const MOST_ROWS = 20;

/** The picture folds the middle of a sequence into one row. */
const rowsOf = ({ up }: Column): number =>
  up.filter(
    (_, at) => !(at >= 3 && [0, 1, 2].every((back) => parentOf(up[at - back] as Card) === up[at - back - 1])),
  ).length;

/** The cheapest tests come first. */
const FLAWS = {
  'slow start': ({ tree }) => !isDecision(tree),
  'too short': ({ tree, level }) =>
    total(tree, isDecision, least) < DEMANDS[level].decisions ||
    total(tree, trapsAt, least) < DEMANDS[level].traps,
  'idle taps': ({ tree }) => {
    const { taps, decisions } = lengthOf(tree);
    return decisions < 0.75 * taps;
  },
  'too long': ({ tree }) => lengthOf(tree).taps > MOST_TAPS,
  'one idea': ({ opening, tree, level }) =>
    opening.columns
      .flatMap(({ up }) => up)
      .some((trap) => chancePuttingOff(tree, trap) > DEMANDS[level].oneCard),
  'one trail': ({ tree, level }) => level >= 3 && tree.branches.some((first) => winsByTrail(tree, first)),
  'one button': ({ opening, tree }) => [0, -1].some((button) => winsByButton(opening, tree, button)),
  cramped: (candidate) =>
    [...turnsOf(candidate)].some(([, { columns }]) => columns.some((column) => rowsOf(column) > MOST_ROWS)),
  'obscure loss': (candidate) => !everyLossIsPlain(candidate),
} satisfies Record<string, (candidate: Candidate) => boolean>;

export type Flaw = keyof typeof FLAWS;

export const flawOf = (candidate: Candidate): Flaw | undefined =>
  (Object.keys(FLAWS) as Flaw[]).find((flaw) => FLAWS[flaw](candidate));
