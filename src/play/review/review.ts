// One viewer's look back on an ended game or shared board.
import type { Analysis, Moment } from '../../solver/findings.ts';
import type { Preferences } from '../../store/records.ts';
import type { PlayerContext } from '../core/context.ts';
import { refuse } from '../core/refusal.ts';
import type { Title } from '../game/contests.ts';
import { type Reviewed, reviewable } from './access.ts';
import { analysisOf } from './analysis.ts';
import {
  type ChartPage,
  type MomentPage,
  pageOf,
  type ReviewPage,
  type Shown,
  type StepPage,
} from './pages.ts';
import { type PartingPage, partingOf } from './parting.ts';

export type PageContent = ChartPage | MomentPage | StepPage | PartingPage;

export interface ReviewView {
  readonly id: string;
  readonly title: Title;
  readonly isWon: boolean;
  /** The name of its player, if that is someone else. */
  readonly rival?: string;
  /** Absent for practice and shared boards, which are no one player's own work. Null if there was no choice. */
  readonly skill?: number | null;
  readonly moments: readonly Pick<Moment, 'rating' | 'cursor'>[];
  /** There is a rival's game to set beside it. */
  readonly hasParting: boolean;
  /** Others are still playing the deal, so practice and winning lines wait. */
  readonly isSealed: boolean;
  readonly page: ReviewPage;
  readonly content: PageContent;
  readonly preferences: Preferences;
}

/** Where two rivals parted, or else the first key moment, or else the chart. */
const FIRST_PAGE: ReviewPage = { kind: 'parted', moment: 0, step: 0 };

export async function turnTo(
  context: PlayerContext,
  { board, rival, seal, beside }: Reviewed,
  asked: ReviewPage,
): Promise<Shown<PageContent> & { analysis: Analysis; page: ReviewPage }> {
  if (asked.kind === 'win' || asked.kind === 'finish') refuse(seal);
  const analysis = await analysisOf(context, board);
  if (asked.kind !== 'parted' || !beside) {
    const page: ReviewPage = asked.kind === 'parted' ? { ...asked, kind: 'moment' } : asked;
    return { ...pageOf(board, analysis, page), analysis, page };
  }
  const reviewed = { game: board, analysis };
  const other = { game: beside.game, analysis: await analysisOf(context, beside.game) };
  const parting =
    rival === undefined ? partingOf(reviewed, other, beside.name) : partingOf(other, reviewed, rival);
  return { ...parting, analysis, page: asked };
}

export async function review(context: PlayerContext, id: string, asked = FIRST_PAGE): Promise<ReviewView> {
  const reviewed = reviewable(context, id);
  const { board, title, rival, seal, beside, isOwnWork } = reviewed;
  const { analysis, page, content } = await turnTo(context, reviewed, asked);
  return {
    id,
    title,
    isWon: board.status === 'won',
    rival,
    skill: isOwnWork ? analysis.skill : undefined,
    moments: analysis.moments.map(({ rating, cursor }) => ({ rating, cursor })),
    hasParting: !!beside,
    isSealed: !!seal,
    page,
    content,
    preferences: context.store.players.preferences(context.player),
  };
}
