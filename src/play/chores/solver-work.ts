import { DIFFICULTIES } from '../../engine/grade.ts';
import type { Services } from '../core/context.ts';
import { isDrawing } from '../daily/deal.ts';

/** One try for the grade that is shortest in stock. It says whether there was one. Dailies come first. */
export async function fillStock(services: Services): Promise<boolean> {
  const { store, solver, demand, random } = services;
  const [short] = DIFFICULTIES.map((grade) => ({ grade, count: store.stock.count(grade) }))
    .filter(({ grade, count }) => count < demand.wanted(grade))
    .sort((a, b) => a.count - b.count);
  if (!short || isDrawing(services)) return false;
  const deal = await solver.findFairDeal(short.grade, random(2 ** 47));
  if (deal) await store.write(({ stock }) => stock.add(deal, short.grade));
  return true;
}
