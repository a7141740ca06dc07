import { dealToReplay, history } from './history.ts';
import { practise } from './practice.ts';
import { review } from './review.ts';
import { share } from './share.ts';

export type { Analysis, Link, Lock, LossReason, MoveRating, Turn } from '../../solver/findings.ts';
export { isLosing } from '../../solver/findings.ts';
export type { HistoryPage, PastGame } from './history.ts';
export {
  type ChartPage,
  type MomentPage,
  PAGES,
  type ReviewPage,
  type StepPage,
  type Stop,
} from './pages.ts';
export type { PartingPage } from './parting.ts';
export type { Answer, Quiz, WeighedMove } from './quiz.ts';
export type { Reason } from './reason.ts';
export type { ReviewView } from './review.ts';
export type { Share } from './share.ts';

export default { review, practise, share, history, dealToReplay };
