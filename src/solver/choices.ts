// Judges moves by what the player could know. Nothing here depends on how the unseen cards really lie.
import type { Card } from '../engine/cards.ts';
import { mask, type Position } from '../engine/position.ts';
import type { Move } from '../engine/rules.ts';
import { boardOf } from './board.ts';
import type { Choice } from './findings.ts';
import { isLocked } from './locks.ts';
import { chanceOf, isClearlyBelow, type Odds, oddsOf, type Prospect } from './odds.ts';
import { directPlans, shiftingPlans } from './plays.ts';

/** A sample with fewer layouts that can be won is too thin to judge anyone by. */
const FEWEST_LAYOUTS = 10;

export interface Decision {
  readonly choice: Choice;
  readonly prospects: readonly Prospect[];
}

/** Undefined where there is one thing to do at most, or the face-up cards show that the game is lost. */
export function oddsIfOpen(position: Position, seen: ReadonlySet<Card>): Odds | undefined {
  const board = boardOf(position);
  if (directPlans(board).length < 2 && shiftingPlans(board).length === 0) return undefined;
  return isLocked(mask(position)) ? undefined : oddsOf(position, seen);
}

const isSolid = ({ layouts, exact }: Odds): boolean => layouts >= (exact ? 1 : FEWEST_LAYOUTS);

/** Whether the game could still be won, for all that the player had seen. */
export const hasHope = (position: Position, seen: ReadonlySet<Card>): boolean =>
  !isLocked(mask(position)) && isSolid(oddsOf(position, seen));

export function decisionOf(move: Move, position: Position, odds: Odds): Decision | undefined {
  const { prospects } = odds;
  const [best] = prospects;
  if (!best || !isSolid(odds)) return undefined;
  const chance = chanceOf(move, position, odds);
  return {
    choice: { chance, best: chance === best.chance ? move : best.moves[0], bestChance: best.chance },
    prospects,
  };
}

/** Whether it mattered which move was made. */
export const isReal = ({ prospects, choice }: Decision): boolean =>
  prospects.some(({ chance }) => chance < choice.bestChance);

export const isRisky = ({ chance, bestChance }: Choice): boolean => isClearlyBelow(chance, bestChance);

const sum = (numbers: readonly number[]): number => numbers.reduce((total, number) => total + number, 0);

/**
 * The share that the player saved of the chance that random moves would have thrown away. To quit while there is
 * hope throws a whole chance away, or one good move and Give up would score 100.
 */
export function skillOf(decisions: readonly Decision[], hasQuit = false): number | null {
  const thrown = Number(hasQuit) + sum(decisions.map(({ choice }) => choice.bestChance - choice.chance));
  const atRandom = sum(
    decisions.map(({ choice, prospects }) => {
      const direct = prospects.filter(({ moves }) => moves.length === 1);
      return sum(direct.map(({ chance }) => choice.bestChance - chance)) / direct.length;
    }),
  );
  return atRandom === 0 ? null : Math.max(0, Math.round(100 * (1 - thrown / atRandom)));
}
