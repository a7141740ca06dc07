// An admin can void a win that they do not believe. It then stops counting in that server, and only there.

import type { Game } from '../../store/records.ts';
import type { PlayerContext } from '../core/context.ts';
import { isRankedWin } from '../core/counting.ts';
import { Refusal } from '../core/refusal.ts';
import { type GameSummary, summaryOf } from '../game/game-view.ts';
import { type Paging, pagingOf } from '../scores/ranks.ts';
import { recountScores } from '../scores/scoring.ts';
import { requireAdmin } from './admin.ts';
import { tellOfRuling } from './rulings.ts';

export interface ListedWin extends GameSummary {
  readonly endedAt: number;
  readonly voided: boolean;
}

export interface WinList extends Paging {
  readonly player: string;
  readonly name?: string;
  /** The number of the player's wins that are not void. */
  readonly count: number;
  /** One page of the wins, the latest first. */
  readonly wins: readonly ListedWin[];
}

/**
 * Gives the end time of each win that an admin here may void, the latest first. Those are the ranked wins
 * that began here, and the clean wins in this server's dailies and challenges.
 */
function winsThatRank({ store, place }: PlayerContext, player: string): number[] {
  const ranked = store.results
    .settled(player)
    .filter((game) => game.place === place && isRankedWin(game))
    .map(({ settledAt }) => settledAt);
  return [...new Set([...ranked, ...store.results.cleanEntries(place, player)])].sort((a, b) => b - a);
}

/** A phone has room for this many wins above the two menus. */
const WINS_A_PAGE = 4;

export function rankedWins(context: PlayerContext, player: string, page: number): WinList {
  requireAdmin(context);
  const { store, place } = context;
  const all = winsThatRank(context, player);
  const voided = store.servers.voidedDeals(place, player);
  const paging = pagingOf(page, all.length, WINS_A_PAGE);
  const wins = all.slice(paging.page * WINS_A_PAGE, (paging.page + 1) * WINS_A_PAGE).flatMap((endedAt) => {
    const game = store.results.endingAt(player, endedAt);
    return game ? { ...summaryOf(context, game), endedAt, voided: voided.includes(game.deal) } : [];
  });
  return {
    ...paging,
    player,
    name: store.players.name(player, place) ?? store.challenges.guestName(place, player),
    count: all.length - voided.length,
    wins,
  };
}

const ranksHere = (context: PlayerContext, { player, endedAt }: Game): boolean =>
  endedAt !== null && winsThatRank(context, player).includes(endedAt);

export function setVoided(context: PlayerContext, id: string, voided: boolean): Promise<void> {
  requireAdmin(context);
  const { store, place } = context;
  const game = store.games.get(id);
  if (!game || !ranksHere(context, game)) throw new Refusal('no-such-win');
  return context.write((writing) => {
    writing.store.servers.setVoided(place, id, voided);
    if (voided) tellOfRuling(writing, game.player, id);
    recountScores(writing, place, game.player);
  });
}
