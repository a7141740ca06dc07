// All that the layers above may use of play. They get bound functions and plain data, and never the store.
import { forget, preferences, refreshName, setPreference, spendClick, takeDeckTip } from './account.ts';
import { season, setRemoved, startSeason, undoSeason } from './admin.ts';
import { challenge, challengeFromGame, issueChallenge, rematch, trackCard } from './challenges.ts';
import { contextFor, type Identity, type PlayerContext, type Services } from './context.ts';
import { dailyReport, dailyToReview, joinDaily } from './daily.ts';
import { acceptChallenge } from './entries.ts';
import * as errands from './errands.ts';
import { askToHint, hint } from './hints.ts';
import { dealOfPastDay, dealToReplay, history } from './history.ts';
import {
  changeSetUp,
  checkSetUp,
  home,
  reportPingTrouble,
  retrySetUp,
  setUp,
  takeNewTroubles,
} from './home.ts';
import { journey } from './journey.ts';
import { leaderboard } from './leaderboard.ts';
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
} from './moves.ts';
import { practise, review } from './review.ts';
import { openGames, requestAfter, start } from './start.ts';
import { stats } from './stats.ts';
import { rankedWins, setVoided } from './voids.ts';

export type { Analysis, Choice, Link, Loss, Reason as LossReason, Turn } from '../solver/lesson.ts';
export type { Advice } from '../solver/solver.ts';
export type { Home, HomeTrouble, Trouble } from '../store/homes.ts';
export type { Errand } from '../store/outbox.ts';
export {
  type Attempt,
  DMS,
  type Entry,
  PREFERENCES,
  type Preferences,
  type Score,
} from '../store/records.ts';
export type { Season } from './admin.ts';
export type { ChallengeView } from './challenge-view.ts';
export { type ChallengeRequest, type Issue, type MessageRef, TERMS, type Term } from './challenges.ts';
export { POINTS } from './counting.ts';
export type { DailyReport } from './daily.ts';
export type { DayPost } from './day-post.ts';
export { DIFFICULTY_CHOICES } from './deals.ts';
export type { Delivery, Notice, RoleChange } from './errands.ts';
export type { GameSummary, GameView, PlayedMove, Ranking } from './game-view.ts';
export type { GameRef } from './games.ts';
export type { HistoryPage, PastGame } from './history.ts';
export type { SetUp } from './home.ts';
export type { Journey } from './journey.ts';
export { type Leaderboard, type LeaderboardQuery, TALLIES, type Tally } from './leaderboard.ts';
export type { Question } from './moves.ts';
export type { Outcome, Placing } from './outcome.ts';
export { isPeriod, PERIODS, type Period } from './periods.ts';
export { type Reason, Refusal, refusalFor, StaleClick } from './refusal.ts';
export { type ReviewView, type Spot, TRACKS } from './review.ts';
export { SAMPLE } from './sample.ts';
export type { Grade, Title } from './secrets.ts';
export type { Stakes } from './stakes.ts';
export type { Paging, Ranked, StandingsPage } from './standings.ts';
export type { StartRequest } from './start.ts';
export { LEVELS, type Level, type PlayerRecord, type Stats, type Totals } from './stats.ts';
export type { ListedWin, WinList } from './voids.ts';

// biome-ignore format: one line a feature
const ACTIONS = {
  start, requestAfter, openGames,
  board, openBoard, latestBoard, move, playOn, undo, redo, rewind, askToGiveUp, giveUp, askToHint, hint,
  review, practise, journey, history, dealToReplay, dealOfPastDay,
  joinDaily, dailyReport, dailyToReview,
  issueChallenge, challengeFromGame, acceptChallenge, rematch, challenge, trackCard,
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

export type Errands = Bound<typeof errands, Services>;

export interface Play {
  as(identity: Identity): Player;
  readonly errands: Errands;
}

export const createPlay = (services: Services): Play => ({
  as: (identity) => ({
    id: identity.player,
    name: identity.name,
    ...bind(ACTIONS, contextFor(services, identity)),
  }),
  errands: bind(errands, services),
});
