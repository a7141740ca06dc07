// The solver's work for when nobody is waiting. Each call does one piece, and says whether there was one.
import type { Difficulty } from '../../engine/grade.ts';
import type { Services } from '../core/context.ts';
import { analyse } from '../review/analysis.ts';

/** Fair deals kept ready for each grade. Medium comes first, since the daily needs one. */
const STOCK_SIZE = 20;
const GRADES: readonly Difficulty[] = ['medium', 'easy', 'hard'];

export async function analyseNext(services: Services): Promise<boolean> {
  const { store } = services;
  const game = store.games.get(store.analyses.nextRequested() ?? '');
  if (!game) return false;
  try {
    await analyse(services, game, true);
  } catch (error) {
    // Or one game that the solver cannot bear would hold up the rest for good. Its review can still ask.
    await store.write((store) => store.analyses.dropRequest(game.id));
    throw error;
  }
  return true;
}

export async function fillStock({ store, solver, random }: Services): Promise<boolean> {
  const counts = GRADES.map((grade) => store.stock.count(grade));
  const lowest = Math.min(...counts);
  const grade = GRADES[counts.indexOf(lowest)];
  if (!grade || lowest >= STOCK_SIZE) return false;
  const deal = await solver.findFairDeal(grade, random(2 ** 47));
  if (deal) await store.write((store) => store.stock.add(deal, grade));
  return true;
}
