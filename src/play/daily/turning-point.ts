// Where a server's players lost a daily. It is found once and kept, so that its question never changes under a tap.

import type { Move } from '../../engine/rules.ts';
import type { Place } from '../../store/records.ts';
import { HOUR } from '../../support/clock.ts';
import type { PlayerContext, Services } from '../core/context.ts';
import { closeOf } from '../core/counting.ts';
import { type Quiz, quizOf } from '../review/quiz.ts';
import { type TurningPoint, turningPoint } from '../review/turning-point.ts';
import { dailyStandings } from './standings.ts';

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
  const point = await turningPoint(services, dailyStandings(services, place, day).games());
  await store.write(({ dayPosts }) =>
    dayPosts.saveTurningPoint(place, day, point ? JSON.stringify(point) : null),
  );
  return true;
}

/** "What would you play?", or with a move its answer. It stores nothing, so anyone may try it. */
export function dailyQuiz(context: PlayerContext, day: number, move?: Move, step = 0): Quiz | undefined {
  const point = turningPointOf(context, context.place, day);
  return point && quizOf(point.dilemma, move, step);
}
