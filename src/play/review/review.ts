// One viewer's look back on an ended game or shared board.
import type { Analysis, Moment } from '../../solver/findings.ts';
import type { Game, Preferences } from '../../store/records.ts';
import type { PlayerContext } from '../core/context.ts';
import { refuseIfSealed, sealOf, type Title, titleOf } from '../game/secrets.ts';
import { nameInChallenge, rivalGame } from '../scores/rivals.ts';
import { reviewable } from './access.ts';
import { analysisOf, type Ended, isGame } from './analysis.ts';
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

export const hasSkill = ({ origin }: Game): boolean => origin !== 'practice';

export async function turnTo(
  context: PlayerContext,
  ended: Ended,
  asked: ReviewPage,
): Promise<Shown<PageContent> & { analysis: Analysis; page: ReviewPage; hasParting: boolean }> {
  const analysis = await analysisOf(context, ended);
  if (isGame(ended) && (asked.kind === 'win' || asked.kind === 'finish')) refuseIfSealed(context, ended);
  const rival = isGame(ended) ? rivalGame(context, ended) : undefined;
  const other = rival && !sealOf(context, rival.game) ? rival : undefined;
  if (asked.kind !== 'parted' || !other || !isGame(ended)) {
    const page: ReviewPage = asked.kind === 'parted' ? { ...asked, kind: 'moment' } : asked;
    return { ...pageOf(ended, analysis, page), analysis, page, hasParting: !!other };
  }
  const reviewed = { game: ended, analysis };
  const beside = { game: other.game, analysis: await analysisOf(context, other.game) };
  const parting =
    ended.player === context.player
      ? partingOf(reviewed, beside, other.name)
      : partingOf(beside, reviewed, nameOf(context, ended));
  return { ...parting, analysis, page: asked, hasParting: true };
}

const nameOf = (context: PlayerContext, game: Game): string =>
  context.store.players.name(game.player, context.place) ?? nameInChallenge(context, game) ?? '';

export async function review(context: PlayerContext, id: string, asked = FIRST_PAGE): Promise<ReviewView> {
  const { store, player } = context;
  const ended = reviewable(context, id);
  const { analysis, page, content, hasParting } = await turnTo(context, ended, asked);
  const game = isGame(ended) ? ended : undefined;
  return {
    id,
    title: game ? titleOf(context, game) : { kind: 'deal', deal: ended.deal },
    isWon: ended.status === 'won',
    rival: game && game.player !== player ? nameOf(context, game) : undefined,
    skill: game && hasSkill(game) ? analysis.skill : undefined,
    moments: analysis.moments.map(({ rating, cursor }) => ({ rating, cursor })),
    hasParting,
    isSealed: !!game && !!sealOf(context, game),
    page,
    content,
    preferences: store.players.preferences(player),
  };
}
