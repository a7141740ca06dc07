// Two players of a challenge side by side. A board, a post, a result, news and standings are all worded from it.

import type { HeadToHead } from '../../store/entries.ts';
import type { Challenge, Entry, Person } from '../../store/records.ts';
import type { Services } from '../core/context.ts';
import type { Ranked } from '../scores/ranks.ts';
import type { Progress } from '../scores/standings.ts';
import { challengeStandings, isClosed, personIn } from './rivals.ts';

export interface Side {
  readonly player: string;
  /** It can be missing until they have entered, or have played where the challenge was posted. */
  readonly person?: Person;
  readonly isRemoved: boolean;
  /** They have finished, and their result stands. */
  readonly result?: Ranked<Entry>;
  readonly progress?: Progress;
  /** They finished in time, though an admin may since have taken their result away. */
  readonly finishedAt?: number;
}

/** A side that has a result. */
export type Finisher = Side & { readonly result: Ranked<Entry> };

export type MatchVerdict =
  /** The better result comes first, or in a tie the challenger's. */
  | { readonly kind: 'won' | 'tied'; readonly first: Finisher; readonly second: Finisher }
  /** The challenge closed before both had finished. That counts for neither of them. */
  | { readonly kind: 'timed-out'; readonly finisher?: Finisher };

/** In a duel it is between its two players. In any other challenge it is between the challenger and one of the rest. */
export interface Match {
  readonly challenger: Side;
  readonly rival: Side;
  /** Neither has a game left to finish in it. */
  readonly isOver: boolean;
  /** It is missing until the match is over, and while an admin's ruling keeps a result out. */
  readonly verdict?: MatchVerdict;
  /** This is the challenger's record against the rival as the match left it, or as it is now if the match is not over. */
  readonly score: HeadToHead;
}

export function sideOf(services: Services, challenge: Challenge, player: string): Side {
  const standings = challengeStandings(services, challenge);
  const invited = player === challenge.friend ? services.invited.get(challenge.id) : undefined;
  return {
    player,
    person: personIn(services, challenge, player) ?? invited,
    isRemoved: services.store.servers.isRemoved(challenge.place, player),
    result: standings.summary(player).own,
    progress: standings.progressOf(player),
    finishedAt: services.store.challenges.finishedAt(challenge.id, player),
  };
}

const isFinisher = (side: Side): side is Finisher => side.result !== undefined;

function verdictOf(sides: readonly Side[]): MatchVerdict | undefined {
  const [first, second] = sides.filter(isFinisher).sort((a, b) => a.result.rank - b.result.rank);
  if (first && second)
    return { kind: first.result.rank === second.result.rank ? 'tied' : 'won', first, second };
  const isRuledOut = sides.some((side) => side.finishedAt !== undefined && !side.result);
  return isRuledOut ? undefined : { kind: 'timed-out', finisher: first };
}

/** There is no match once either player has erased their data. */
export function matchOf(services: Services, challenge: Challenge, rival?: string | null): Match | undefined {
  const { challenger, closesAt } = challenge;
  if (!challenger || !rival || rival === challenger) return undefined;
  const sides = [sideOf(services, challenge, challenger), sideOf(services, challenge, rival)] as const;
  const decidedAt = Math.max(...sides.map(({ finishedAt }) => finishedAt ?? closesAt ?? Infinity));
  const isOver =
    sides.every((side) => side.finishedAt !== undefined) || isClosed(challenge, services.clock());
  return {
    challenger: sides[0],
    rival: sides[1],
    isOver,
    verdict: isOver ? verdictOf(sides) : undefined,
    score: services.store.entries.headToHead(challenger, rival, isOver ? decidedAt : Infinity),
  };
}
