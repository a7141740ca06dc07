export type { Climber, Leaderboard, LeaderboardQuery, Tally } from './leaderboard.ts';
export { firstLeaderboard, leaderboard } from './leaderboard.ts';
export type { Paging, Ranked } from './ranks.ts';
export type { Progress, StandingsPage } from './standings.ts';
export type { Level, PlayerRecord, Stats, Totals } from './stats.ts';
export { stats } from './stats.ts';
