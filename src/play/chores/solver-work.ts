import { DIFFICULTIES } from '../../engine/grade.ts';
import type { Services } from '../core/context.ts';
import { isDrawing } from '../daily/deal.ts';

/**
 * Searches once for a fair deal, at the wanted difficulty with the fewest in stock, and says whether it
 * searched. It does not while a daily is being drawn, which matters more.
 */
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
