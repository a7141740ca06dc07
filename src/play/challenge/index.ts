export type { EntryQuestion } from './accept.ts';
export { acceptChallenge } from './accept.ts';
export type { ChallengeView } from './challenge-view.ts';
export type { ChallengeRequest, NewChallenge, Term } from './challenges.ts';
export {
  askToChallenge,
  challenge,
  challengeFromGame,
  createChallenge,
  hasChallenge,
  rematch,
  withdrawRematch,
} from './challenges.ts';
export type { ChallengeNews } from './news.ts';
export { challengesToTell, takeChallengeNews } from './news.ts';
