export type { DailyReport } from './daily.ts';
export { dailyReport, dailyToReview, dealOfPastDay, joinDaily } from './daily.ts';
export type { DayPost } from './day-post.ts';
export { isDailyReady } from './deal.ts';
