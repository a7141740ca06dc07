// Decides what may be shown of a deal. Its number gives away the whole layout, so anyone who had it could
// work out a win.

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
  /** The verdict is absent for an open shuffle, where the player must find out whether it can be won. */
  readonly verdict?: Verdict;
  readonly fair: boolean;
}

/** A graded deal, with the origin and status of its game or shared board if it has one. */
type Graded = GradedDeal & Partial<Pick<Game, 'origin' | 'status'>>;

const hidesNumber = (game: Game): boolean => game.status === 'open' && isRanked(game);
export const hidesGrade = ({ origin, status }: Graded): boolean => origin === 'shuffled' && status === 'open';

export function gradeOf(graded: Graded): Grade {
  const { difficulty, verdict, fair } = graded;
  return hidesGrade(graded) ? { difficulty: null, fair: false } : { difficulty, verdict, fair };
}

/** Gives a refusal if others could still profit from this game's number or its review. */
export const sealOf = (services: Services, game: Game): Refusal | undefined =>
  ask(services, (contest) => contest.sealsGame(services, game));

export const refuseToDeal = (services: Services, deal: DealNumber): void =>
  refuse(ask(services, (contest) => contest.sealsDeal?.(services, deal)));

/**
 * Says whether the player must not start a second game on this open game's deal. A second one would unrank
 * it, spoil it as an entry, or show its hidden grade.
 */
export const mustStayAlone = (game: Game): boolean => game.entered || hidesNumber(game) || hidesGrade(game);

/**
 * Says whether the player has an open, clean game on that deal which seeing the deal elsewhere would spoil.
 */
export const hasGameAtStake = (context: PlayerContext, deal: DealNumber): boolean =>
  gamesOn(context, deal).some(
    (game) =>
      game.status === 'open' && !game.advantage && mustStayAlone(game) && !missedItsClose(context, game),
  );

export function titleOf(services: Services, game: Game): Title {
  if (game.origin === 'dealt' && hidesNumber(game)) return { kind: 'ranked' };
  return ask(services, (contest) => contest.title(services, game)) ?? { kind: 'deal', deal: game.deal };
}
