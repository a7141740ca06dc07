// All that the layers above may use of play. They get bound functions and plain data, and never the store.
import { forget, preferences, refreshName, setPreference, spendClick, takeDeckTip } from './account.ts';
import {
  challenge,
  challengeFromGame,
  createChallenge,
  rematch,
  trackChallengePost,
} from './challenge/challenges.ts';
import * as deliveries from './chores/deliveries.ts';
import { contextFor, type Identity, type PlayerContext, type Services } from './core/context.ts';
import { dailyReport, dailyToReview, joinDaily } from './daily/daily.ts';
import { acceptChallenge } from './game/entries.ts';
import { askToHint, hint } from './game/hints.ts';
import {
  askToGiveUp,
  board,
  giveUp,
  latestBoard,
  move,
  openBoard,
  playOn,
  redo,
  rewind,
  undo,
} from './game/moves.ts';
import { openGames, requestAfter, start } from './game/start.ts';
import { dealOfPastDay, dealToReplay, history } from './review/history.ts';
import { journey } from './review/journey.ts';
import { practise, review } from './review/review.ts';
import { leaderboard } from './scores/leaderboard.ts';
import { stats } from './scores/stats.ts';
import { season, setRemoved, startSeason, undoSeason } from './server/admin.ts';
import {
  changeSetUp,
  checkSetUp,
  home,
  reportPingTrouble,
  retrySetUp,
  setUp,
  takeNewTroubles,
} from './server/set-up.ts';
import { rankedWins, setVoided } from './server/voids.ts';

export type { Analysis, Choice, Link, Loss, LossReason, Turn } from '../solver/findings.ts';
export type { Advice } from '../solver/solver.ts';
export type { Delivery } from '../store/outbox.ts';
export {
  type Attempt,
  DMS,
  type Entry,
  PREFERENCES,
  type Preferences,
  type Score,
} from '../store/records.ts';
export type { SetUp, SetUpTrouble, Trouble } from '../store/set-ups.ts';
export type { ChallengeView } from './challenge/challenge-view.ts';
export {
  type ChallengeRequest,
  type MessageRef,
  type NewChallenge,
  TERMS,
  type Term,
} from './challenge/challenges.ts';
export type { DeliveryResult, Notice, RoleChange } from './chores/deliveries.ts';
export { POINTS } from './core/counting.ts';
export { isPeriod, PERIODS, type Period } from './core/periods.ts';
export { Refusal, type RefusalCode, refusalFor, StaleClick } from './core/refusal.ts';
export type { DailyReport } from './daily/daily.ts';
export type { DayPost } from './daily/day-post.ts';
export { DIFFICULTY_CHOICES } from './game/deals.ts';
export type { GameSummary, GameView, PlayedMove, Ranking } from './game/game-view.ts';
export type { GameRef } from './game/games.ts';
export type { Question } from './game/moves.ts';
export type { Outcome, Placing } from './game/outcome.ts';
export { SAMPLE } from './game/sample.ts';
export type { Grade, Title } from './game/secrets.ts';
export type { Stakes } from './game/stakes.ts';
export type { StartRequest } from './game/start.ts';
export type { HistoryPage, PastGame } from './review/history.ts';
export type { Journey } from './review/journey.ts';
export { type ReviewPage, type ReviewView, TRACKS } from './review/review.ts';
export { type Leaderboard, type LeaderboardQuery, TALLIES, type Tally } from './scores/leaderboard.ts';
export type { Paging, Ranked, StandingsPage } from './scores/standings.ts';
export { LEVELS, type Level, type PlayerRecord, type Stats, type Totals } from './scores/stats.ts';
export type { Season } from './server/admin.ts';
export type { SetUpReport } from './server/set-up.ts';
export type { ListedWin, WinList } from './server/voids.ts';

// biome-ignore format: one line a feature
const ACTIONS = {
  start, requestAfter, openGames,
  board, openBoard, latestBoard, move, playOn, undo, redo, rewind, askToGiveUp, giveUp, askToHint, hint,
  review, practise, journey, history, dealToReplay, dealOfPastDay,
  joinDaily, dailyReport, dailyToReview,
  createChallenge, challengeFromGame, acceptChallenge, rematch, challenge, trackChallengePost,
  leaderboard, stats,
  preferences, setPreference, refreshName, spendClick, takeDeckTip, forget,
  season, startSeason, undoSeason, setRemoved, rankedWins, setVoided,
  home, setUp, checkSetUp, changeSetUp, retrySetUp, reportPingTrouble, takeNewTroubles,
};

type Bound<Actions, First> = {
  readonly [Name in keyof Actions]: Actions[Name] extends (first: First, ...rest: infer Rest) => infer Result
    ? (...rest: Rest) => Result
    : never;
};

function bind<First, Actions extends Record<string, (first: First, ...rest: never[]) => unknown>>(
  actions: Actions,
  first: First,
): Bound<Actions, First> {
  const bound = Object.entries(actions).map(([name, action]) => [name, action.bind(undefined, first)]);
  return Object.fromEntries(bound);
}

/** What one player can do, in one place. */
export type Player = Bound<typeof ACTIONS, PlayerContext> & { readonly id: string; readonly name: string };

export type Deliveries = Bound<typeof deliveries, Services>;

export interface Play {
  as(identity: Identity): Player;
  readonly deliveries: Deliveries;
}

export const createPlay = (services: Services): Play => ({
  as: (identity) => ({
    id: identity.player,
    name: identity.name,
    ...bind(ACTIONS, contextFor(services, identity)),
  }),
  deliveries: bind(deliveries, services),
});
