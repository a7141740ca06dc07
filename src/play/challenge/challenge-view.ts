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
  /** Either is missing once that player has erased their data. */
  readonly challenger?: Side;
  readonly friend?: Side;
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
  /** This is the duel, or else the challenger's match with the rival that the view was asked for. */
  readonly match?: Match;
  /** The viewer is an admin of the server where it was posted. */
  readonly isForAdmin?: boolean;
}

export interface ViewOptions {
  /** With no viewer, it is what the whole channel sees. */
  readonly viewer?: string;
  /** This is the player to set beside the challenger, unless the challenge is a duel. */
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
