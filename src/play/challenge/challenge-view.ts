import type { DuelAttempt } from '../../store/challenges.ts';
import type { Challenge } from '../../store/records.ts';
import type { Services } from '../core/context.ts';
import { isClosed, isLate, mayStand } from '../core/counting.ts';
import { challengeTitle, fullGrade, type Grade, type Title } from '../game/secrets.ts';
import {
  challengeStandings,
  compareAttempts,
  type Standings,
  type StandingsPage,
  standingsPage,
} from '../scores/standings.ts';

/** A player that a challenge's post mentions. The name is missing until they have played in that place. */
export interface Party {
  readonly player: string;
  readonly name?: string;
  readonly removed: boolean;
}

/** The challenger's record against one rival, over all that they have both finished in this place. */
export interface Rivalry {
  readonly rival: Party;
  readonly wins: number;
  readonly losses: number;
  readonly ties: number;
}

export interface ChallengeView {
  readonly id: string;
  readonly title: Title;
  readonly grade: Grade;
  readonly isDuel: boolean;
  /** Either is missing once that player has erased their data. */
  readonly challenger?: Party;
  readonly friend?: Party;
  readonly closesAt?: number;
  readonly isClosed: boolean;
  /** The challenger gave the number, and so may know the deal. */
  readonly chosen: boolean;
  readonly standings: StandingsPage;
  readonly rivalry?: Rivalry;
}

const partyOf = ({ store }: Services, { place }: Challenge, player?: string | null): Party | undefined =>
  player
    ? { player, name: store.players.name(player, place), removed: store.servers.isRemoved(place, player) }
    : undefined;

/** In an open challenge the rival is whoever is looking, or for the challenger the best of the others. */
function rivalOf(
  { challenger, friend, named }: Challenge,
  { finished }: Standings,
  viewer?: string,
): string | null | undefined {
  if (named) return friend;
  return finished.find(({ player }) => (viewer === challenger ? player !== viewer : player === viewer))
    ?.player;
}

function rivalryOf(
  { store }: Services,
  { challenger, place }: Challenge,
  rival?: Party,
): Rivalry | undefined {
  if (!challenger || !rival) return undefined;
  const bothStand = !rival.removed && !store.servers.isRemoved(place, challenger);
  const stands = (attempt: DuelAttempt): boolean => mayStand(attempt) && !isLate(attempt, attempt.closesAt);
  const theirs = store.challenges.duels(rival.player, challenger, place);
  const results = store.challenges.duels(challenger, rival.player, place).flatMap((mine, index) => {
    const other = theirs[index] ?? mine;
    return bothStand && stands(mine) && stands(other) ? Math.sign(compareAttempts(mine, other)) : [];
  });
  const count = (sign: number): number => results.filter((result) => result === sign).length;
  return { rival, wins: count(-1), losses: count(1), ties: count(0) };
}

/** With no viewer, it is what the whole channel sees. */
export function challengeViewOf(
  services: Services,
  challenge: Challenge,
  viewer?: string,
  page = 0,
): ChallengeView {
  const standings = challengeStandings(services, challenge);
  return {
    id: challenge.id,
    title: challengeTitle(services, challenge),
    grade: fullGrade(challenge),
    isDuel: challenge.named,
    chosen: challenge.chosen,
    challenger: partyOf(services, challenge, challenge.challenger),
    friend: partyOf(services, challenge, challenge.friend),
    closesAt: challenge.closesAt ?? undefined,
    isClosed: isClosed(challenge, services.clock()),
    standings: standingsPage(standings, viewer, page),
    rivalry: rivalryOf(
      services,
      challenge,
      partyOf(services, challenge, rivalOf(challenge, standings, viewer)),
    ),
  };
}
