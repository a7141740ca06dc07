export type { Climber, Leaderboard, LeaderboardQuery, Tally, WeekStanding } from './leaderboard.ts';
export { firstLeaderboard, leaderboard } from './leaderboard.ts';
export type { Paging, Ranked } from './ranks.ts';
export type { Progress, StandingsPage } from './standings.ts';
export type { DayMark, Level, Scope, Stats, Totals } from './stats.ts';
export { stats } from './stats.ts';
