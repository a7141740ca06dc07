// Judges moves by what the player could know. Nothing here depends on how the unseen cards really lie.
import type { Card } from '../engine/cards.ts';
import { mask, type Position } from '../engine/position.ts';
import { boardOf } from './board.ts';
import type { Choice, Played, Trap } from './findings.ts';
import { subjectOf } from './lines.ts';
import { isLocked } from './locks.ts';
import { chanceOf, isClearlyBelow, type Odds, oddsOf, type Prospect } from './odds.ts';
import { directPlans, shiftingPlans } from './plays.ts';

/** A sample with fewer layouts that can be won is too thin to judge anyone by. */
const FEWEST_LAYOUTS = 10;

export interface Decision extends Played {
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

export function decisionOf(played: Played, position: Position, odds: Odds): Decision | undefined {
  const { move } = played;
  const { prospects } = odds;
  const [best] = prospects;
  if (!best || !isSolid(odds)) return undefined;
  const chance = chanceOf(move, position, odds);
  return {
    ...played,
    choice: { chance, best: chance === best.chance ? move : best.moves[0], bestChance: best.chance },
    prospects,
  };
}

/** Whether it mattered which move was made. */
export const isReal = ({ prospects, choice }: Decision): boolean =>
  prospects.some(({ chance }) => chance < choice.bestChance);

export const isRisky = ({ chance, bestChance }: Choice): boolean => isClearlyBelow(chance, bestChance);

/**
 * A trap is a card whose move has clearly worse odds than the best. Each counts once, however many turns offer it,
 * and is avoided if the player chose well beside it and never fell for it. An early deal is a trap at nearly every
 * turn, so it counts only if it was played.
 */
export function trapsIn(decisions: readonly Decision[]): Trap[] {
  const traps = new Map<Card | 'deal', Trap>();
  for (const { line, cursor, move, choice, prospects } of decisions) {
    if (isRisky(choice)) {
      if (traps.get(subjectOf(move))?.isAvoided === false) continue;
      // It takes its new place in the order, since a map keeps a key where it was first set.
      traps.delete(subjectOf(move));
      traps.set(subjectOf(move), { line, cursor, move, choice, isAvoided: false });
      continue;
    }
    for (const { moves, chance } of prospects) {
      const [offered, second] = moves;
      const trap = { line, cursor, move: offered, choice: { ...choice, chance }, isAvoided: true };
      if (offered !== 'deal' && !second && isRisky(trap.choice) && !traps.has(offered.card))
        traps.set(offered.card, trap);
    }
  }
  return [...traps.values()];
}
