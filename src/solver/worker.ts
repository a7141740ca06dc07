import { advise } from './advice.ts';
import { analyse } from './analysis.ts';
import { findDaily, findFairDeal } from './fairness.ts';
import { assess, findDeal } from './grading.ts';
import { findPuzzle, isPuzzle } from './puzzles.ts';
import type { Solver } from './solver.ts';

export type Request = {
  [Name in keyof Solver]: { name: Name; args: Parameters<Solver[Name]> };
}[keyof Solver];

export default function answer({ name, args }: Request): Awaited<ReturnType<Solver[keyof Solver]>> {
  switch (name) {
    case 'assess':
      return assess(...args);
    case 'findDeal':
      return findDeal(...args);
    case 'advise':
      return advise(...args);
    case 'analyse':
      return analyse(args[0], args[1]);
    case 'findFairDeal':
      return findFairDeal(...args);
    case 'findDaily':
      return findDaily(args[0], args[1]);
    case 'findPuzzle':
      return findPuzzle(...args);
    case 'isPuzzle':
      return isPuzzle(...args);
  }
}
