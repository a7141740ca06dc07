// Every way to play out a small position with nothing hidden.
import type { Card } from '../engine/cards.ts';
import type { CardMove } from '../engine/rules.ts';
import { after, type Board, cardOf, isWon, moveOf } from './board.ts';
import { directPlans } from './plays.ts';

export interface Branch {
  /** No column is given: a King's depends on the order of play, which the tree does not keep. */
  readonly card: Card;
  readonly next: Tree;
}

export interface Tree {
  /** One for each movable card. Orders of play that reach the same position share its tree. */
  readonly branches: readonly Branch[];
  /** How often random play wins from here, each movable card being equally likely. */
  readonly chance: number;
}

export const mean = (values: readonly number[]): number =>
  values.reduce((sum, value) => sum + value, 0) / values.length;

export function treeOf(start: Board): Tree {
  // With no reserve a card moves once at most, so the set of those moved, a bit each, fixes the position.
  const trees = new Map<number, Tree>();
  const grow = (board: Board, moved: number): Tree => {
    const branches = directPlans(board)
      .flat()
      .map((play): Branch => {
        const key = moved + 2 ** cardOf(play);
        const { card } = moveOf(play) as CardMove;
        return { card, next: trees.get(key) ?? grow(after(board, play), key) };
      });
    const chance = branches.length > 0 ? mean(branches.map(({ next }) => next.chance)) : Number(isWon(board));
    const tree = { branches, chance };
    trees.set(moved, tree);
    return tree;
  };
  return grow(start, 0);
}

export const wins = ({ next }: Branch): boolean => next.chance > 0;

/** Whether it can still be both won and lost. */
export const isUndecided = ({ chance }: Tree): boolean => chance > 0 && chance < 1;

/** Works out a figure for each undecided position once, from the figures of those that follow it. */
export function measure(
  start: Tree,
  decided: (tree: Tree) => number,
  undecided: (tree: Tree, figureAfter: (branch: Branch) => number) => number,
): number {
  const figures = new Map<Tree, number>();
  const figureOf = (tree: Tree): number => {
    if (!isUndecided(tree)) return decided(tree);
    const figure = figures.get(tree) ?? undecided(tree, ({ next }) => figureOf(next));
    figures.set(tree, figure);
    return figure;
  };
  return figureOf(start);
}
