// What may be said of a deal. A number gives away the whole layout, and a winning line with it.

import type { DealNumber } from '../../engine/deal-number.ts';
import type { Difficulty, Verdict } from '../../engine/grade.ts';
import type { Game, GradedDeal } from '../../store/records.ts';
import type { PlayerContext, Services } from '../core/context.ts';
import { isRanked } from '../core/counting.ts';
import { type Refusal, refuse } from '../core/refusal.ts';
import { ask, missedItsClose, type Title } from './contests.ts';
import { gamesOn } from './games.ts';

export interface Grade {
  readonly difficulty: Difficulty | null;
  /** The verdict is absent while it is the player's to find out. */
  readonly verdict?: Verdict;
  readonly fair: boolean;
}

/** A deal, which may be on a board of any kind. */
type Graded = GradedDeal & Partial<Pick<Game, 'origin' | 'status'>>;

const hidesNumber = (game: Game): boolean => game.status === 'open' && isRanked(game);
export const hidesGrade = ({ origin, status }: Graded): boolean => origin === 'shuffled' && status === 'open';

export function gradeOf(graded: Graded): Grade {
  const { difficulty, verdict, fair } = graded;
  return hidesGrade(graded) ? { difficulty: null, fair: false } : { difficulty, verdict, fair };
}

/** Says why others could still profit from this game's number or review, if they could. */
export const sealOf = (services: Services, game: Game): Refusal | undefined =>
  ask(services, (contest) => contest.sealsGame(services, game));

export const refuseToDeal = (services: Services, deal: DealNumber): void =>
  refuse(ask(services, (contest) => contest.sealsDeal?.(services, deal)));

/** Starting the same deal again would unrank this open game, spoil it as an entry, or show its hidden grade. */
export const mustStayAlone = (game: Game): boolean => game.entered || hidesNumber(game) || hidesGrade(game);

/** Says whether the player has an open game on that deal whose standing rests on their not knowing it. */
export const hasGameAtStake = (context: PlayerContext, deal: DealNumber): boolean =>
  gamesOn(context, deal).some(
    (game) =>
      game.status === 'open' && !game.advantage && mustStayAlone(game) && !missedItsClose(context, game),
  );

export function titleOf(services: Services, game: Game): Title {
  if (game.origin === 'dealt' && hidesNumber(game)) return { kind: 'ranked' };
  return ask(services, (contest) => contest.title(services, game)) ?? { kind: 'deal', deal: game.deal };
}
