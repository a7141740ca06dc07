// Puts together the review of an ended game or shared board, for one viewer.

import type { Analysis, Moment, Traps } from '../../solver/findings.ts';
import type { Preferences } from '../../store/records.ts';
import { meetInReview } from '../board/meeting.ts';
import type { PlayerContext } from '../core/context.ts';
import { refuse } from '../core/refusal.ts';
import type { Title } from '../game/contests.ts';
import { type Reviewed, reviewable } from './access.ts';
import { analysisOf } from './analysis.ts';
import {
  type MomentPage,
  pageOf,
  type ReviewPage,
  type Shown,
  type StepPage,
  type TrapPage,
} from './pages.ts';
import { type PartingPage, partingOf } from './parting.ts';
import { type VerdictPage, verdictOf } from './verdict.ts';

export type PageContent = VerdictPage | MomentPage | TrapPage | StepPage | PartingPage;

export interface ReviewView {
  readonly id: string;
  readonly title: Title;
  readonly isWon: boolean;
  /** The name of its player, if that is someone else. */
  readonly rival?: string;
  /** Traps are given only for a clean game that one player played from its start, and only if it had any. */
  readonly traps?: Traps;
  readonly canShare: boolean;
  readonly moments: readonly Pick<Moment, 'rating' | 'cursor'>[];
  /** There is a rival's game to compare this one with. */
  readonly hasParting: boolean;
  /** Others are still playing the deal, so practice and winning lines wait until this time. */
  readonly sealedUntil?: number;
  readonly page: ReviewPage;
  readonly content: PageContent;
  readonly preferences: Preferences;
}

const FIRST_PAGE: ReviewPage = { kind: 'verdict', moment: 0, step: 0 };

export async function turnTo(
  context: PlayerContext,
  { board, advantage, rival, seal, beside }: Reviewed,
  asked: ReviewPage,
): Promise<Shown<PageContent> & { analysis: Analysis; page: ReviewPage }> {
  if (asked.kind === 'win' || asked.kind === 'finish') refuse(seal);
  const analysis = await analysisOf(context, board);
  if (asked.kind !== 'parted' || !beside) {
    const shown = pageOf(board, analysis, asked);
    return {
      ...(shown ?? verdictOf(board, analysis, advantage)),
      analysis,
      page: shown ? asked : FIRST_PAGE,
    };
  }
  const reviewed = { game: board, analysis };
  const other = { game: beside.game, analysis: await analysisOf(context, beside.game) };
  const parting =
    rival === undefined ? partingOf(reviewed, other, beside.name) : partingOf(other, reviewed, rival);
  return { ...parting, analysis, page: asked };
}

export async function review(context: PlayerContext, id: string, asked = FIRST_PAGE): Promise<ReviewView> {
  const reviewed = reviewable(context, id);
  const { board, title, rival, seal, beside, isOwnWork, advantage } = reviewed;
  const { analysis, page, content } = await turnTo(context, reviewed, asked);
  if (!reviewed.isOwn) await meetInReview(context, board.deal);
  return {
    id,
    title,
    isWon: board.status === 'won',
    rival,
    traps: isOwnWork && !advantage && analysis.traps.met > 0 ? analysis.traps : undefined,
    canShare: isOwnWork && rival === undefined,
    moments: analysis.moments.map(({ rating, cursor }) => ({ rating, cursor })),
    hasParting: !!beside,
    sealedUntil: seal?.until,
    page,
    content,
    preferences: context.store.players.preferences(context.player),
  };
}
