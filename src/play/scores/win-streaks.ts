// A win streak is the number of ranked wins in a row.
import { DMS, type Place, type SettledGame } from '../../store/records.ts';
import type { Services } from '../core/context.ts';
import { endsWinStreak, isRankedWin } from '../core/counting.ts';
import { countsIn } from './turns.ts';

export interface WinStreak {
  readonly winStreak: number;
  readonly bestWinStreak: number;
}

export function winStreakOf(games: readonly SettledGame[]): WinStreak {
  let [winStreak, bestWinStreak] = [0, 0];
  for (const game of games) {
    if (endsWinStreak(game)) winStreak = 0;
    else if (isRankedWin(game)) bestWinStreak = Math.max(bestWinStreak, ++winStreak);
  }
  return { winStreak, bestWinStreak };
}

/** A player has a win streak in each server, and one overall. */
export interface WinStreaks {
  /** This is absent in a DM. */
  readonly server?: number;
  readonly overall: number;
}

export function winStreaks(services: Services, player: string, place: Place, before = Infinity): WinStreaks {
  const games = services.store.results.settled(player).filter(({ settledAt }) => settledAt < before);
  const here = games.filter((game) => countsIn(services, place, player, game));
  return {
    server: place === DMS ? undefined : winStreakOf(here).winStreak,
    overall: winStreakOf(games).winStreak,
  };
}
