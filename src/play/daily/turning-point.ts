// Where a server's players lost a daily. It is found once and kept, so that its question never changes under a tap.
import type { Position } from '../../engine/position.ts';
import type { Place } from '../../store/records.ts';
import { HOUR } from '../../support/clock.ts';
import type { Services } from '../core/context.ts';
import { closeOf } from '../core/counting.ts';

type TurningPoint = { dilemma: { position: Position }; wentWrong: number };

/** A busy bot leaves games unanalysed. After this long, the ones that are done must serve. */
const LONGEST_WAIT = HOUR;

/** It gives away part of the deal, so there is none until the day has closed. */
export function turningPointOf(
  { store, calendar, clock }: Services,
  place: Place,
  day: number,
): TurningPoint | undefined {
  const json = clock() >= closeOf(calendar, day) && store.dayPosts.turningPoint(place, day);
  return json ? JSON.parse(json) : undefined;
}

/** Finds it, unless that is done. False if it is too early to. */
export async function settleTurningPoint(services: Services, place: Place, day: number): Promise<boolean> {
  const { store, calendar, clock } = services;
  if (store.dayPosts.turningPoint(place, day) !== undefined) return true;
  const sinceClose = clock() - closeOf(calendar, day);
  if (sinceClose < 0 || (sinceClose < LONGEST_WAIT && store.dayPosts.awaitsAnalysis(place, day)))
    return false;
  return true;
}
