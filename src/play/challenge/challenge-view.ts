import type { Challenge } from '../../store/records.ts';
import type { Services } from '../core/context.ts';
import type { Title } from '../game/contests.ts';
import { type Grade, gradeOf } from '../game/secrets.ts';
import { type Progress, type StandingsPage, standingsPage } from '../scores/standings.ts';
import { codeOf } from './code.ts';
import { type Match, matchOf, type Side, sideOf } from './match.ts';
import { challengeStandings, isClosed, sealedTitleOf } from './rivals.ts';

const PLAYING_SHOWN = 5;

export interface ChallengeView {
  readonly id: string;
  readonly code: string;
  readonly title: Title;
  readonly grade: Grade;
  readonly isDuel: boolean;
  /** The bot knows where its post is, and can edit it. */
  readonly isLive: boolean;
  /** The challenger or the friend is missing once they have erased their data. */
  readonly challenger?: Side;
  readonly friend?: Side;
  readonly closesAt?: number;
  readonly isClosed: boolean;
  /** The challenge has not closed, and the viewer has not entered it. */
  readonly canAccept: boolean;
  /** The challenger has yet to enter. */
  readonly awaitsChallenger: boolean;
  /** The challenger chose the deal by its number, and so may already know it. */
  readonly chosen: boolean;
  readonly standings: StandingsPage;
  /** A few of those who are still playing. */
  readonly progress: readonly Progress[];
  /**
   * In a duel, the match is between its two players. Otherwise it is between the challenger and
   * `ViewOptions.rival`.
   */
  readonly match?: Match;
  /** The viewer is an admin of the server where it was posted. */
  readonly isForAdmin?: boolean;
}

export interface ViewOptions {
  /** If there is no viewer, the view is the one that the whole channel sees. */
  readonly viewer?: string;
  /** The player to compare with the challenger. A duel ignores this, and uses the friend. */
  readonly rival?: string;
  readonly page?: number;
  readonly size?: number;
}

export function challengeViewOf(
  services: Services,
  challenge: Challenge,
  { viewer, rival, page, size }: ViewOptions = {},
): ChallengeView {
  const { id } = challenge;
  const all = challengeStandings(services, challenge);
  const standings = standingsPage(all, viewer, page, size);
  const closed = isClosed(challenge, services.clock());
  const match = matchOf(services, challenge, challenge.named ? challenge.friend : rival);
  const partyOf = (player: string | null): Side | undefined =>
    player ? sideOf(services, challenge, player) : undefined;
  return {
    id,
    code: codeOf(id),
    title:
      challenge.closesAt === null || closed
        ? { kind: 'deal', deal: challenge.deal }
        : sealedTitleOf(challenge),
    grade: gradeOf(challenge),
    isDuel: challenge.named,
    isLive: challenge.post === 'live',
    chosen: challenge.chosen,
    challenger: match?.challenger ?? partyOf(challenge.challenger),
    friend: challenge.named ? (match?.rival ?? partyOf(challenge.friend)) : undefined,
    closesAt: challenge.closesAt ?? undefined,
    isClosed: closed,
    canAccept: !closed && !(viewer && services.store.challenges.gameOf(id, viewer)),
    awaitsChallenger:
      !closed && !!challenge.challenger && !services.store.challenges.gameOf(id, challenge.challenger),
    standings,
    progress: all.playing(PLAYING_SHOWN),
    match,
  };
}
