import type { Card } from '../engine/cards.ts';
import { formatMove, formatPosition } from '../engine/notation.ts';
import type { Position } from '../engine/position.ts';
import { advance, isShift, type Move } from '../engine/rules.ts';
import { type Decision, decisionOf, isReal, isRisky, oddsIfOpen, trapsIn } from './choices.ts';
import { ANALYSIS_VERSION, type Analysis, type MoveRating, type Played, type Turn } from './findings.ts';
import { journeyOf } from './lines.ts';
import { type Candidate, keyMoments, winFrom } from './moments.ts';
import { rationed, type Solution } from './search.ts';

/** Nodes for the verdicts of one game, and for its odds. Past the second, only losing moves get odds. */
const VERDICT_BUDGET = 400_000;
const ODDS_BUDGET = 1_000_000;

interface Stop {
  readonly position: Position;
  readonly solution: Solution;
}

type Judgement = Pick<Turn, 'rating' | 'choice'>;

function ratingOf(before: Solution, after: Solution, risky: boolean): MoveRating {
  if (before.verdict === 'unwinnable') return 'already-lost';
  if (after.verdict === 'winnable') return risky ? 'lucky' : 'fine';
  if (before.verdict === 'unknown' || after.verdict === 'unknown') return 'unknown';
  return risky ? 'mistake' : 'bad-luck';
}

/** Goes through a game's moves in the order played, learning each card when the player did. */
class Coach {
  readonly candidates: Candidate[] = [];
  readonly decisions: Decision[] = [];
  readonly solve = rationed(VERDICT_BUDGET);
  readonly seen = new Set<Card>();
  readonly #judged = new Map<string, Judgement & { next: Stop }>();
  #oddsLeft: number;

  constructor(oddsBudget: number) {
    this.#oddsLeft = oddsBudget;
  }

  /** A move that was made before from the same position keeps its first judgement. */
  follow(stop: Stop, played: Played): Judgement & { next: Stop } {
    const key = `${formatPosition(stop.position)} ${formatMove(played.move)}`;
    const known = this.#judged.get(key) ?? this.#judge(stop, played);
    this.#judged.set(key, known);
    return known;
  }

  #judge(stop: Stop, played: Played): Judgement & { next: Stop } {
    const { position, solution } = stop;
    const { move } = played;
    const step = advance(position, move);
    const shift = isShift(position, move);
    const after = shift || solution.verdict === 'unwinnable' ? solution : this.solve(step.position);
    const loses = solution.verdict === 'winnable' && after.verdict === 'unwinnable';
    const decision = shift ? undefined : this.#weigh(position, played, loses);
    for (const card of [...step.flipped, ...(move === 'deal' ? position.reserve : [])]) this.seen.add(card);

    const rating = ratingOf(solution, after, decision !== undefined && isRisky(decision.choice));
    if (loses || (decision && after.verdict === 'winnable')) {
      this.candidates.push({ ...played, rating, position, prospects: decision?.prospects ?? [] });
    }
    const choice = decision && isReal(decision) && { choice: decision.choice };
    return { rating, ...choice, next: { position: step.position, solution: after } };
  }

  /** Lost positions are weighed too: the player may not know, and the count of traps must not depend on it. */
  #weigh(position: Position, played: Played, loses: boolean): Decision | undefined {
    const scored = this.#oddsLeft > 0;
    const odds = scored || loses ? oddsIfOpen(position, this.seen) : undefined;
    this.#oddsLeft -= odds?.nodes ?? 0;
    const decision = odds && decisionOf(played, position, odds);
    if (decision && scored) this.decisions.push(decision);
    return decision;
  }
}

export function analyse(
  opening: Position,
  lines: readonly (readonly Move[])[],
  oddsBudget = ODDS_BUDGET,
): Analysis {
  const coach = new Coach(oddsBudget);
  const start: Stop = { position: opening, solution: coach.solve(opening) };
  const journey: Turn[] = [];
  const path: Stop[] = [];
  for (const { rewound, ...played } of journeyOf(lines)) {
    path.length = played.cursor;
    const { next, ...judgement } = coach.follow(path.at(-1) ?? start, played);
    journey.push({ ...played, ...(rewound && { rewound }), ...judgement });
    path.push(next);
  }
  path.length = lines.at(-1)?.length ?? 0;
  const { position, solution } = path.at(-1) ?? start;
  const finish = solution.verdict === 'winnable' ? winFrom(position) : [];
  const trapsMet = trapsIn(coach.decisions);
  return {
    version: ANALYSIS_VERSION,
    opening: start.solution.verdict,
    journey,
    moments: keyMoments(coach.candidates),
    ending: solution.verdict,
    ...(finish.length > 0 && { finish }),
    traps: { avoided: trapsMet.filter(({ isAvoided }) => isAvoided).length, met: trapsMet.length },
    trapsMet,
  };
}
