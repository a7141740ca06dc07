import type { Challenge, Game } from '../store/records.ts';
import type { Visit } from './context.ts';
import { compareAttempts, type Standings, standingsOf } from './ranking.ts';

/** The challenger's record against one rival, over all that they have both finished in this place. */
export interface Rivalry {
  readonly rival: string;
  readonly wins: number;
  readonly losses: number;
  readonly ties: number;
}

export interface ChallengeReport {
  readonly challenge: Challenge;
  readonly standings: Standings;
  readonly rivalry?: Rivalry;
  /** The stored names of the challenger and the rival. */
  readonly names: { readonly challenger?: string; readonly rival?: string };
}

function rivalryOf({ store }: Visit, { challenger, place }: Challenge, rival?: string): Rivalry | undefined {
  if (!challenger || !rival) return undefined;
  const theirs = store.challenges.duels(rival, challenger, place);
  const results = store.challenges
    .duels(challenger, rival, place)
    .map((mine, index) => Math.sign(compareAttempts(mine, theirs[index] ?? mine)));
  const count = (sign: number): number => results.filter((result) => result === sign).length;
  return { rival, wins: count(-1), losses: count(1), ties: count(0) };
}

export function challengeReport(visit: Visit, challenge: Challenge): ChallengeReport {
  const entries = visit.store.challenges.entries(challenge);
  const standings = standingsOf(entries);
  // On an open card the rival is whoever is looking, or else the best of the others.
  const others = [...standings.finished, ...entries].filter(({ player }) => player !== challenge.challenger);
  const rival =
    challenge.friend ?? (others.find(({ player }) => player === visit.player) ?? others[0])?.player;
  const nameOf = (player?: string | null): string | undefined =>
    player ? visit.store.players.name(player, challenge.place) : undefined;
  return {
    challenge,
    standings,
    rivalry: rivalryOf(visit, challenge, rival),
    names: { challenger: nameOf(challenge.challenger), rival: nameOf(rival) },
  };
}

/** The challenges in this place that a game takes part in. */
export const challengesOf = ({ store, place }: Visit, game: Game): Challenge[] =>
  store.challenges.ofGame(game.id, place);
