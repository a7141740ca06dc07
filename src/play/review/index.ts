import { dealOfPastDay, dealToReplay, history } from './history.ts';
import { journey } from './journey.ts';
import { practise, review } from './review.ts';

export type { Analysis, Choice, Link, Loss, LossReason, Turn } from '../../solver/findings.ts';
export type { HistoryPage, PastGame } from './history.ts';
export type { Journey } from './journey.ts';
export { type ReviewPage, type ReviewView, TRACKS } from './review.ts';

export default { review, practise, journey, history, dealToReplay, dealOfPastDay };
