import type { HeadToHead } from '../../store/entries.ts';
import type { Challenge } from '../../store/records.ts';
import type { Services } from '../core/context.ts';
import type { Title } from '../game/contests.ts';
import { type Grade, gradeOf } from '../game/secrets.ts';
import { type Progress, type StandingsPage, standingsPage } from '../scores/standings.ts';
import { codeOf } from './code.ts';
import { challengeStandings, isClosed, nameIn, rivalOf } from './rivals.ts';

const PLAYING_SHOWN = 5;

/** A player that a challenge's post mentions. The name is missing until they have entered, or played in its place. */
export interface Party {
  readonly player: string;
  readonly name?: string;
  readonly removed: boolean;
}

/** The challenger's record against one rival, over all the challenges that they have both finished. */
export interface Rivalry extends HeadToHead {
  readonly rival: Party;
  /** Neither of the two has a game left to finish in it. */
  readonly isSettled: boolean;
}

export interface ChallengeView {
  readonly id: string;
  readonly code: string;
  readonly title: Title;
  readonly grade: Grade;
  readonly isDuel: boolean;
  /** Either is missing once that player has erased their data. */
  readonly challenger?: Party;
  readonly friend?: Party;
  readonly closesAt?: number;
  readonly isClosed: boolean;
  /** It is not closed, and the viewer has not entered. */
  readonly canAccept: boolean;
  /** The challenger has yet to enter. */
  readonly awaitsChallenger: boolean;
  /** The challenger gave the number, and so may know the deal. */
  readonly chosen: boolean;
  readonly standings: StandingsPage;
  /** A few of those who are still playing. */
  readonly progress: readonly Progress[];
  readonly rivalry?: Rivalry;
  /** The viewer is an admin of the server where it was posted. */
  readonly isForAdmin?: boolean;
}

function partyOf(services: Services, challenge: Challenge, player?: string | null): Party | undefined {
  if (!player) return undefined;
  const removed = services.store.servers.isRemoved(challenge.place, player);
  return { player, name: nameIn(services, challenge, player), removed };
}

/** A duel's rival is the friend. Otherwise it is a viewer who has finished, or for the challenger the best of them. */
function rivalryOf(
  services: Services,
  challenge: Challenge,
  own: boolean,
  viewer?: string,
): Rivalry | undefined {
  const { challenger, named, createdAt } = challenge;
  if (!challenger) return undefined;
  const other =
    named || viewer === challenger ? rivalOf(services, challenge, challenger) : own ? viewer : undefined;
  const rival = partyOf(services, challenge, other);
  // A post keeps the record as its own duel left it, so that a new duel does not change every older post.
  const madeBy = viewer ? Infinity : createdAt;
  const isDone = (player: string): boolean => {
    const game = services.store.games.get(services.store.challenges.gameOf(challenge.id, player) ?? '');
    return isClosed(challenge, services.clock()) || (!!game && game.status !== 'open');
  };
  return (
    rival && {
      rival,
      isSettled: [challenger, rival.player].every(isDone),
      ...services.store.entries.headToHead(challenger, rival.player, madeBy),
    }
  );
}

/** With no viewer, it is what the whole channel sees. */
export function challengeViewOf(
  services: Services,
  challenge: Challenge,
  viewer?: string,
  page = 0,
  size?: number,
): ChallengeView {
  const { id } = challenge;
  const all = challengeStandings(services, challenge);
  const standings = standingsPage(all, viewer, page, size);
  const closed = isClosed(challenge, services.clock());
  return {
    id,
    code: codeOf(id),
    title:
      challenge.closesAt === null || closed ? { kind: 'deal', deal: challenge.deal } : { kind: 'tournament' },
    grade: gradeOf(challenge),
    isDuel: challenge.named,
    chosen: challenge.chosen,
    challenger: partyOf(services, challenge, challenge.challenger),
    friend: partyOf(services, challenge, challenge.friend),
    closesAt: challenge.closesAt ?? undefined,
    isClosed: closed,
    canAccept: !closed && !(viewer && services.store.challenges.gameOf(id, viewer)),
    awaitsChallenger:
      !closed && !!challenge.challenger && !services.store.challenges.gameOf(id, challenge.challenger),
    standings,
    progress: all.playing(PLAYING_SHOWN),
    rivalry: rivalryOf(services, challenge, standings.own !== undefined, viewer),
  };
}
