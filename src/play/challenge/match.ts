// A match compares two players of one challenge. Boards, posts, results, news and standings are all worded
// from it, so they agree.

import type { HeadToHead } from '../../store/entries.ts';
import type { Challenge, Entry, Person } from '../../store/records.ts';
import type { Services } from '../core/context.ts';
import type { Ranked } from '../scores/ranks.ts';
import type { Progress } from '../scores/standings.ts';
import { challengeStandings, isClosed, personIn } from './rivals.ts';

export interface Side {
  readonly player: string;
  /**
   * Their name and avatar can be missing until they have entered, or have played where the challenge was
   * posted.
   */
  readonly person?: Person;
  readonly isRemoved: boolean;
  /** They have a result if they finished in time, and no admin has excluded it. */
  readonly result?: Ranked<Entry>;
  readonly progress?: Progress;
  /**
   * They finished at this time, before the close. It stays even if an admin has since excluded their result.
   */
  readonly finishedAt?: number;
}

/** A side that has a result. */
export type Finisher = Side & { readonly result: Ranked<Entry> };

export type MatchVerdict =
  /** The better result comes first, or in a tie the challenger's. */
  | { readonly kind: 'won' | 'tied'; readonly first: Finisher; readonly second: Finisher }
  /** The challenge closed before both had finished. That counts for neither of them. */
  | { readonly kind: 'timed-out'; readonly finisher?: Finisher };

/**
 * A duel has one match, between its two players. In any other challenge, each player has a match with the
 * challenger.
 */
export interface Match {
  readonly challenger: Side;
  readonly rival: Side;
  /** Both have finished, or the challenge has closed. */
  readonly isOver: boolean;
  /**
   * The verdict is missing until the match is over, and while a finisher's result is excluded, as by an
   * admin.
   */
  readonly verdict?: MatchVerdict;
  /**
   * The challenger's wins, losses and ties against the rival. Once the match is over, later matches are left
   * out.
   */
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
