import type { GradedDeal } from '../../store/records.ts';
import { once, type PlayerContext } from '../core/context.ts';
import { winnableDeal } from '../game/deals.ts';

/** Drawn at random for the day's first player and then stored, so no one can work it out ahead. */
export async function dealOfTheDay(context: PlayerContext, day: number): Promise<GradedDeal> {
  const { store } = context;
  const draw = async (): Promise<GradedDeal> => {
    const drawn = await winnableDeal(context, 'medium');
    await store.write((store) => store.dailies.insert(day, drawn));
    return store.dailies.get(day) ?? drawn;
  };
  return store.dailies.get(day) ?? once(context, `daily ${day}`, draw);
}
