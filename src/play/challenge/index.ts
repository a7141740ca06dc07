import { acceptChallenge } from './accept.ts';
import { challenge, challengeFromGame, createChallenge, hasChallenge, rematch } from './challenges.ts';
import { challengesToTell, takeChallengeNews } from './news.ts';

export type { EntryQuestion } from './accept.ts';
export type { ChallengeView } from './challenge-view.ts';
export { type ChallengeRequest, type NewChallenge, TERMS, type Term } from './challenges.ts';
export type { ChallengeNews } from './news.ts';

export default {
  createChallenge,
  challengeFromGame,
  rematch,
  challenge,
  acceptChallenge,
  challengesToTell,
  hasChallenge,
  takeChallengeNews,
};
