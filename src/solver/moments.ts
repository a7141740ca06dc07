// Picks the turns of a game where the choice mattered most, and works out what each move there led to.
import type { Position } from '../engine/position.ts';
import type { Move } from '../engine/rules.ts';
import { boardOf, moveOf } from './board.ts';
import { isLosing, type Moment, type Option } from './findings.ts';
import { advanceAll, subjectOf } from './lines.ts';
import { isClearlyBelow, type Prospect } from './odds.ts';
import { directPlans } from './plays.ts';
import { exampleFor, reasonOf } from './reasons.ts';
import { rationed, type Solution, solve } from './search.ts';

const MOST_MOMENTS = 5;
/** Nodes for the moves that were not played, in the whole game. */
const OPTIONS_BUDGET = 400_000;

/** A turn at a position that is proved winnable. It has no prospects if no odds could be given. */
export interface Candidate extends Omit<Moment, 'options' | 'win'> {
  readonly position: Position;
  readonly prospects: readonly Prospect[];
}

type Solve = (position: Position) => Solution;

/** For a position that is known to be winnable. A verdict carried over shifts has no line of its own. */
export function winFrom(position: Position): readonly Move[] {
  const solution = solve(position);
  return solution.verdict === 'winnable' ? solution.moves : [];
}

const sameSubject = (a: Move, b: Move): boolean => subjectOf(a) === subjectOf(b);

/** One for each card that can move. A King's shift is one only if it has the best odds of all. */
function optionsOf({ position, prospects, move: played }: Candidate): Option[] {
  const weighed = prospects.filter(({ moves }, index) => moves.length === 1 || index === 0);
  const options: Option[] =
    weighed.length > 0
      ? weighed.map(({ moves: [move], chance }) => ({ move, chance }))
      : directPlans(boardOf(position)).flatMap((plan) => plan.map((play) => ({ move: moveOf(play) })));
  return options.map((option) => (sameSubject(option.move, played) ? { ...option, move: played } : option));
}

/** The move that a turn hangs on, and how much: the one played if it lost or was risky, or else a trap. */
function trapsAt(candidate: Candidate, loses: (move: Move) => boolean): { trap: Move; weight: number }[] {
  const options = optionsOf(candidate);
  const best = options[0]?.chance ?? 1;
  return options.flatMap(({ move, chance = best }) => {
    if (move === candidate.move)
      return candidate.rating === 'lucky' ? { trap: move, weight: 1 + best - chance } : [];
    const isTrap = move !== 'deal' && isClearlyBelow(chance, best) && loses(move);
    return isTrap ? { trap: move, weight: best - chance } : [];
  });
}

function likeliestWin({ position, prospects }: Candidate, solveSome: Solve): readonly Move[] {
  for (const { moves } of prospects) {
    const rest = solveSome(advanceAll(position, moves));
    if (rest.verdict === 'winnable') return [...moves, ...rest.moves];
  }
  return winFrom(position);
}

function momentOf(candidate: Candidate, solveSome: Solve): Moment {
  const { position, prospects, ...played } = candidate;
  const win = likeliestWin(candidate, solveSome);
  const options = optionsOf(candidate).map((option): Option => {
    const after = advanceAll(position, [option.move]);
    const loses = option.move === played.move ? isLosing(played) : solveSome(after).verdict === 'unwinnable';
    if (!loses) return option;
    const reason = reasonOf(after, exampleFor(after, win));
    return { ...option, loses, ...(reason && { example: reason.moves }) };
  });
  return { ...played, options, ...(isLosing(played) && { win }) };
}

/**
 * Losing moves come first: the earliest ones, and the last. Then come needless risks, and traps that were avoided.
 * A trap often stays on offer for several turns, and is shown only once.
 */
export function keyMoments(candidates: readonly Candidate[]): Moment[] {
  const solveSome = rationed(OPTIONS_BUDGET);
  const losing = candidates.filter(isLosing);
  const chosen = new Set([...losing.slice(0, MOST_MOMENTS - 1), ...losing.slice(-1)]);
  const traps = [...chosen].map(({ move }) => move);
  const stakes = candidates.flatMap((candidate) => {
    const loses = (move: Move): boolean =>
      solveSome(advanceAll(candidate.position, [move])).verdict === 'unwinnable';
    return isLosing(candidate) ? [] : trapsAt(candidate, loses).map((stake) => ({ ...stake, candidate }));
  });
  for (const { candidate, trap } of stakes.sort((a, b) => b.weight - a.weight)) {
    if (chosen.size >= MOST_MOMENTS || traps.some((other) => sameSubject(other, trap))) continue;
    chosen.add(candidate);
    traps.push(trap);
  }
  return candidates.filter((each) => chosen.has(each)).map((each) => momentOf(each, solveSome));
}
