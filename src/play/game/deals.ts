import type { DealNumber } from '../../engine/deal-number.ts';
import { DIFFICULTIES, type Difficulty } from '../../engine/grade.ts';
import type { DifficultyChoice, GradedDeal } from '../../store/records.ts';
import type { PlayerContext } from '../core/context.ts';

export const DIFFICULTY_CHOICES = [...DIFFICULTIES, 'any'] as const;

const FIRST_NINE_DIGITS = 100_000_000;

export async function gradeDeal(
  { solver, limits, player }: PlayerContext,
  deal: DealNumber,
): Promise<GradedDeal> {
  const { verdict, difficulty } = await limits.inTurn(player, () => solver.assess(deal));
  return { deal, verdict, difficulty: difficulty ?? null, fair: false };
}

async function takeFromStock(
  { store, demand, player }: PlayerContext,
  difficulty: Difficulty,
): Promise<DealNumber | undefined> {
  demand.note(player, difficulty);
  if (store.stock.count(difficulty) === 0) return undefined;
  return store.write(({ stock }) =>
    demand.grant(player, difficulty, stock.count(difficulty)) ? stock.take(difficulty) : undefined,
  );
}

/**
 * Gives a fair deal from the stock. If the stock has none to spare for this player, the solver finds one that
 * is only known to be winnable.
 */
export async function winnableDeal(context: PlayerContext, difficulty: Difficulty): Promise<GradedDeal> {
  const { solver, limits, player, random } = context;
  const stocked = await takeFromStock(context, difficulty);
  const deal = stocked ?? (await limits.inTurn(player, () => solver.findDeal(difficulty, random(2 ** 47))));
  return { deal, difficulty, verdict: 'winnable', fair: Boolean(stocked) };
}

export function freshDeal(context: PlayerContext, choice: DifficultyChoice): Promise<GradedDeal> {
  if (choice !== 'any') return winnableDeal(context, choice);
  return gradeDeal(context, String(FIRST_NINE_DIGITS + context.random(9 * FIRST_NINE_DIGITS)));
}
