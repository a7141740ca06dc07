import type { DealNumber } from '../engine/deal-number.ts';
import { DIFFICULTIES, type Difficulty } from '../engine/grade.ts';
import type { DifficultyChoice, GradedDeal } from '../store/records.ts';
import { dayOf } from '../support/clock.ts';
import type { Services, Visit } from './context.ts';
import { Refusal } from './refusal.ts';

export const DIFFICULTY_CHOICES = [...DIFFICULTIES, 'any'] as const;

const FIRST_NINE_DIGITS = 100_000_000;

export async function gradeDeal({ solver, limits, player }: Visit, deal: DealNumber): Promise<GradedDeal> {
  const { verdict, difficulty } = await limits.inTurn(player, () => solver.assess(deal));
  return { deal, verdict, difficulty: difficulty ?? null };
}

export async function winnableDeal(visit: Visit, difficulty: Difficulty): Promise<GradedDeal> {
  const { solver, limits, player, random } = visit;
  const deal = await limits.inTurn(player, () => solver.findDeal(difficulty, random(2 ** 47)));
  return { deal, difficulty, verdict: 'winnable' };
}

export function freshDeal(visit: Visit, choice: DifficultyChoice): Promise<GradedDeal> {
  if (choice !== 'any') return winnableDeal(visit, choice);
  return gradeDeal(visit, String(FIRST_NINE_DIGITS + visit.random(9 * FIRST_NINE_DIGITS)));
}

/** Today's daily deal keeps its secrets until the day is over. */
export const isSealed = ({ store, clock }: Services, deal: DealNumber): boolean =>
  store.dailies.get(dayOf(clock()))?.deal === deal;

export function refuseIfSealed(services: Services, deal: DealNumber): void {
  if (isSealed(services, deal)) throw new Refusal('daily-sealed');
}
