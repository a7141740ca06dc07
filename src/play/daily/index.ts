import { dailyReport, dailyToReview, dealOfPastDay, joinDaily } from './daily.ts';
import { isDailyReady } from './deal.ts';
import { dailyQuiz } from './turning-point.ts';

export type { DailyReport } from './daily.ts';
export type { DayPost } from './day-post.ts';

export default { joinDaily, dailyReport, dailyToReview, dealOfPastDay, dailyQuiz, isDailyReady };
