// Draws the daily's deal. It is always a fair deal, and is drawn a day ahead.

import type { DealNumber } from '../../engine/deal-number.ts';
import type { Difficulty } from '../../engine/grade.ts';
import type { GradedDeal } from '../../store/records.ts';
import { onceFor, type Services, today } from '../core/context.ts';
import { firstDayOf } from '../core/periods.ts';

const MONDAY_TO_FRIDAY = 4;
/** A seed has this many hexadecimal digits, which keeps it below the solver's limit of 2^47. */
const SEED_DIGITS = 11;

export const difficultyOfDay = (day: number): Difficulty =>
  day - firstDayOf('week', day) < MONDAY_TO_FRIDAY ? 'medium' : 'hard';

/**
 * The seeds come from a secret in the database. So no player can work out a deal, and a restored backup draws
 * the same ones.
 */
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

/**
 * Gives a day's deal, and draws it if need be. A player waits for that only after the bot's first start, or
 * after days of downtime.
 */
export async function dealOfTheDay(services: Services, day: number): Promise<GradedDeal> {
  const background = day > today(services);
  return (
    services.store.dailies.get(day) ??
    onceFor(services, `daily ${day}`, background, () => draw(services, day, background))
  );
}

/**
 * The chore that draws today's and tomorrow's deals. It returns false, which tells its runner that no work is
 * left.
 */
export async function drawDailies(services: Services): Promise<false> {
  for (const day of daysToDraw(services)) await dealOfTheDay(services, day);
  return false;
}
