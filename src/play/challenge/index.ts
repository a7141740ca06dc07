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
  noteFixedPost,
  rematch,
  withdrawRematch,
} from './challenges.ts';
export type { Match, Side } from './match.ts';
export type { ChallengeNews } from './news.ts';
export type { TournamentEnd } from './post-kinds.ts';
