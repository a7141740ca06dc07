import type { DealNumber } from '../engine/deal-number.ts';
import type { DifficultyChoice, Game } from '../store/records.ts';
import type { Visit } from './context.ts';
import { freshDeal, gradeDeal } from './deals.ts';
import { claimOpen, commit, createGame, type GameRef, openGames } from './games.ts';

/** What is left out comes from the player's last choice and settings. */
export interface StartRequest {
  readonly deal?: DealNumber;
  readonly difficulty?: DifficultyChoice;
  readonly private?: boolean;
}

export type Start =
  | { readonly kind: 'started'; readonly game: Game; readonly replaced?: Game; readonly newcomer: boolean }
  | { readonly kind: 'resumed'; readonly game: Game }
  /** That game would be given up, and the player has not agreed to it yet. */
  | { readonly kind: 'in-the-way'; readonly game: Game };

const isFree = ({ origin }: Game): boolean => origin !== 'daily' && origin !== 'challenge';

function obstacle(visit: Visit, { deal }: StartRequest, agreed?: GameRef): Start | undefined {
  if (agreed) claimOpen(visit, agreed);
  const open = openGames(visit);
  const same = open.find((game) => game.deal === deal);
  if (same) return { kind: 'resumed', game: same };
  const free = open.find(isFree);
  return free?.touched && free.id !== agreed?.id ? { kind: 'in-the-way', game: free } : undefined;
}

/** Starts a free game. `agreed` is the open one that the player has agreed to give up for it. */
export async function startGame(visit: Visit, request: StartRequest, agreed?: GameRef): Promise<Start> {
  const { store, player } = visit;
  const early = obstacle(visit, request, agreed);
  if (early) return early;

  visit.limits.spend(player, 'games');
  const choice = request.difficulty ?? store.players.choice(player);
  const graded = await (request.deal ? gradeDeal(visit, request.deal) : freshDeal(visit, choice));

  return store.transaction((): Start => {
    // Asked again, since the player may have moved or started a game while the solver worked.
    const late = obstacle(visit, request, agreed);
    if (late) return late;

    const free = openGames(visit).find(isFree);
    const replaced = free && commit(visit, free, { status: 'given-up' });
    const newcomer = !store.games.hasAny(player);
    const game = createGame(visit, graded, {
      origin: request.deal ? 'chosen' : choice === 'any' ? 'shuffled' : 'dealt',
      private: request.private ?? store.players.preferences(player).privateGames,
    });
    if (!request.deal) store.players.setChoice(player, choice);
    return { kind: 'started', game, replaced, newcomer };
  });
}
