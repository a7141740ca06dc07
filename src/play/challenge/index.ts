import { acceptChallenge } from '../game/entries.ts';
import { challenge, challengeFromGame, createChallenge, rematch, trackChallengePost } from './challenges.ts';

export type { Outcome, Placing } from '../game/outcome.ts';
export type { ChallengeView } from './challenge-view.ts';
export { type ChallengeRequest, type MessageRef, type NewChallenge, TERMS, type Term } from './challenges.ts';

export default {
  createChallenge,
  challengeFromGame,
  rematch,
  challenge,
  trackChallengePost,
  acceptChallenge,
};
