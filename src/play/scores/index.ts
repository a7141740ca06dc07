import { leaderboard } from './leaderboard.ts';
import { stats } from './stats.ts';

export { type Leaderboard, type LeaderboardQuery, TALLIES, type Tally } from './leaderboard.ts';
export type { Paging, Ranked } from './ranks.ts';
export type { Progress, StandingsPage } from './standings.ts';
export { LEVELS, type Level, type PlayerRecord, type Stats, type Totals } from './stats.ts';

export default { leaderboard, stats };
