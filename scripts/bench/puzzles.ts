// Describes the listed puzzles, and has players of fixed strength climb the rating.
import { begin, type History, record } from '../../src/engine/history.ts';
import { mersenneTwister } from '../../src/engine/mersenne.ts';
import { PUZZLE_LEVELS, puzzleOpening } from '../../src/engine/puzzle.ts';
import { type Miss, missOf, puzzleTableOf } from '../../src/play/puzzle/puzzle-view.ts';
import { BEGINNER, pickNear, progressAfter } from '../../src/play/puzzle/rating.ts';
import { boardOf } from '../../src/solver/board.ts';
import { dailyAt, RATED_PUZZLES, ratedAt } from '../../src/solver/puzzle-list.ts';
import { isUndecided, mean, type Tree, treeOf, wins } from '../../src/solver/puzzle-tree.ts';
import { lengthOf } from '../../src/solver/puzzle-weeding.ts';
import { quantile } from '../lib/load.ts';

const PLAYERS = 100;
const CHECKS = [10, 20, 40, 100];
const trees = new Map(RATED_PUZZLES.map(({ number }) => [number, treeOf(boardOf(puzzleOpening(number)))]));

/** Gives every losing move that is on offer along one solution. */
function missesFrom(history: History): Miss[] {
  const tries = puzzleTableOf(history).choices.map((move) => record(history, move));
  const misses = tries.map((after) => missOf(history, after));
  const onward = tries[misses.indexOf(undefined)];
  return [...misses.filter((miss) => !!miss), ...(onward ? missesFrom(onward) : [])];
}

console.table(
  PUZZLE_LEVELS.map((level) => {
    const listed = ratedAt(level);
    const own = listed.flatMap(({ number }) => trees.get(number) ?? []);
    const misses = listed.flatMap(({ number }) => missesFrom(begin(puzzleOpening(number))));
    return {
      level,
      listed: listed.length,
      'for days': dailyAt(level).length,
      'random play wins, %': Number((100 * mean(own.map(({ chance }) => chance))).toPrecision(2)),
      taps: Number(mean(own.map((tree) => lengthOf(tree).taps)).toFixed(1)),
      'losing moves with a reason, %': Number(
        (100 * mean(misses.map(({ reason }) => (reason ? 1 : 0)))).toFixed(1),
      ),
      'median rating': quantile(
        listed.map(({ rating }) => rating),
        0.5,
      ),
    };
  }),
);

const random = mersenneTwister(1n);
const below = (bound: number): number => Math.floor(random() * bound);

/** The player sees through each losing move with that chance, and picks among the rest at random. */
function solves(tree: Tree, sight: number): boolean {
  if (!isUndecided(tree)) return tree.chance === 1;
  const left = tree.branches.filter((branch) => wins(branch) || random() >= sight);
  return solves(left[below(left.length)]?.next as Tree, sight);
}

function climb(sight: number): number[] {
  const met = new Set<string>();
  let progress = BEGINNER;
  return Array.from({ length: Math.max(...CHECKS) }, () => {
    const { number, rating } = pickNear(
      progress.rating,
      RATED_PUZZLES.filter((each) => !met.has(each.number)),
      below,
    );
    met.add(number);
    progress = progressAfter(progress, solves(trees.get(number) as Tree, sight), rating);
    return progress.rating;
  });
}

console.log(`Ratings of ${PLAYERS} players of each strength: the median, and the middle 80%`);
console.table(
  [0, 0.5, 0.7, 0.85, 0.95].map((sight) => {
    const climbs = Array.from({ length: PLAYERS }, () => climb(sight));
    const after = (count: number): string => {
      const [low, median, high] = [0.1, 0.5, 0.9].map((share) =>
        quantile(
          climbs.map((each) => each[count - 1] ?? 0),
          share,
        ),
      );
      return `${median} (${low}–${high})`;
    };
    return {
      'traps seen': sight,
      ...Object.fromEntries(CHECKS.map((count) => [`after ${count}`, after(count)])),
    };
  }),
);
