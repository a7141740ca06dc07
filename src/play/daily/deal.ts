// The daily's deal, which is always fair and is drawn a day ahead.

import type { DealNumber } from '../../engine/deal-number.ts';
import type { Difficulty } from '../../engine/grade.ts';
import type { GradedDeal } from '../../store/records.ts';
import { onceFor, type Services, today } from '../core/context.ts';
import { firstDayOf } from '../core/periods.ts';

const MONDAY_TO_FRIDAY = 4;
/** In hexadecimal. The solver takes a seed below 2^47. */
const SEED_DIGITS = 11;

export const difficultyOfDay = (day: number): Difficulty =>
  day - firstDayOf('week', day) < MONDAY_TO_FRIDAY ? 'medium' : 'hard';

/** The seeds come from the database's own secret: no player can work them out, and any backup has the same. */
async function draw(services: Services, day: number, background: boolean): Promise<GradedDeal> {
  const { store, solver } = services;
  const difficulty = difficultyOfDay(day);
  let deal: DealNumber | undefined;
  for (let attempt = 0; !deal; attempt++) {
    const seed = Number.parseInt(store.dailies.secretOf(day, attempt).slice(0, SEED_DIGITS), 16);
    deal = await solver.findDaily(difficulty, seed, { background });
  }
  const drawn: GradedDeal = { deal, difficulty, verdict: 'winnable', fair: true };
  await store.write((store) => store.dailies.insert(day, drawn));
  return store.dailies.get(day) ?? drawn;
}

const daysToDraw = (services: Services): number[] => [today(services), today(services) + 1];
export const isDrawing = ({ underWay }: Services): boolean =>
  [...underWay.keys()].some((name) => name.includes('daily '));

export const isDailyReady = (services: Services): boolean =>
  services.store.dailies.get(today(services)) !== undefined;

/** Only just after a first start, or after days of downtime, does this have to wait for the solver. */
export async function dealOfTheDay(services: Services, day: number): Promise<GradedDeal> {
  const background = day > today(services);
  return (
    services.store.dailies.get(day) ??
    onceFor(services, `daily ${day}`, background, () => draw(services, day, background))
  );
}

/** The chore that has today's and tomorrow's drawn. It leaves nothing more to do. */
export async function drawDailies(services: Services): Promise<false> {
  for (const day of daysToDraw(services)) await dealOfTheDay(services, day);
  return false;
}
