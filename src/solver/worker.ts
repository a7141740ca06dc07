import { advise } from './advice.ts';
import { analyse } from './analysis.ts';
import { findDaily, findFairDeal } from './fairness.ts';
import { assess, findDeal } from './grading.ts';
import { isPuzzle } from './puzzles.ts';
import { wayBack } from './way-back.ts';

const WORK = { assess, findDeal, advise, wayBack, analyse, findFairDeal, findDaily, isPuzzle };

export type Request = {
  [Name in keyof typeof WORK]: { name: Name; args: Parameters<(typeof WORK)[Name]> };
}[keyof typeof WORK];

export default ({ name, args }: Request): unknown => Reflect.apply(WORK[name], undefined, args);
