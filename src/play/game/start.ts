import type { DealNumber } from '../../engine/deal-number.ts';
import type { DifficultyChoice, Game, GradedDeal } from '../../store/records.ts';
import type { InWrite, PlayerContext } from '../core/context.ts';
import { isFree } from '../core/counting.ts';
import { freshDeal, gradeDeal } from './deals.ts';
import { challengesAwaiting, enter } from './entries.ts';
import { type GameSummary, type GameView, summaryOf, viewOf } from './game-view.ts';
import { commit, createGame, currentGame, type GameRef, gamesOn, openGame } from './games.ts';
import { leavingQuestion, type Question } from './moves.ts';
import { mustStayAlone, refuseIfDaily } from './secrets.ts';
import { GIVING_UP } from './stakes.ts';

/** What is left out comes from the player's last choice and settings. */
export interface StartRequest {
  readonly deal?: DealNumber;
  readonly difficulty?: DifficultyChoice;
  readonly private?: boolean;
}

export type Start =
  | {
      readonly kind: 'started';
      readonly game: GameView;
      readonly replaced?: GameView;
      readonly newcomer: boolean;
    }
  /** The deal was open already. `madePrivate`: it was public until this request. */
  | { readonly kind: 'resumed'; readonly game: GameView; readonly madePrivate: boolean }
  /** That game would be given up, and the player has not agreed to it yet. */
  | ({ readonly kind: 'in-the-way' } & Question);

function openOn(context: PlayerContext, deal: DealNumber): Game | undefined {
  const { place } = context;
  return gamesOn(context, deal).find(
    (game) =>
      game.status === 'open' && game.origin !== 'practice' && (game.place === place || mustStayAlone(game)),
  );
}

/** The game that a new one would take the place of. An entry in a challenge stands beside it. */
function freeGame(context: PlayerContext, deal?: DealNumber): Game | undefined {
  const { store, player, place } = context;
  if (deal && challengesAwaiting(context, deal).length > 0) return undefined;
  return store.games.open(player, place).find((game) => game.place === place && isFree(game));
}

function obstacle(context: PlayerContext, request: StartRequest, agreed?: GameRef): Start | undefined {
  if (agreed) openGame(context, agreed);
  const same = request.deal && openOn(context, request.deal);
  if (same) {
    const madePrivate = request.private === true && !same.private;
    return {
      kind: 'resumed',
      game: viewOf(context, { ...same, private: same.private || madePrivate }),
      madePrivate,
    };
  }
  if (request.deal) refuseIfDaily(context, request.deal);
  const free = freeGame(context, request.deal);
  return free?.touched && free.id !== agreed?.id
    ? { kind: 'in-the-way', ...leavingQuestion(context, free) }
    : undefined;
}

function begin(
  context: InWrite<PlayerContext>,
  request: StartRequest,
  graded: GradedDeal,
  choice: DifficultyChoice,
): Start {
  const { store, player } = context;
  const challenges = request.deal ? challengesAwaiting(context, request.deal) : [];
  const free = freeGame(context, request.deal);
  const replaced = free && commit(context, free, GIVING_UP);
  const newcomer = !store.games.hasAny(player);
  const game = createGame(context, graded, {
    origin: request.deal ? 'chosen' : choice === 'any' ? 'shuffled' : 'dealt',
    private: request.private ?? store.players.preferences(player).privateGames,
    entered: challenges.length > 0,
  });
  for (const challenge of challenges) enter(context, challenge, game);
  if (!request.deal) store.players.setChoice(player, choice);
  return {
    kind: 'started',
    game: viewOf(context, game),
    replaced: replaced && viewOf(context, replaced),
    newcomer,
  };
}

async function dealAndBegin(context: PlayerContext, request: StartRequest, agreed?: GameRef): Promise<Start> {
  context.limits.spend(context.player, 'games');
  const choice = request.difficulty ?? context.store.players.choice(context.player);
  const graded = await (request.deal ? gradeDeal(context, request.deal) : freshDeal(context, choice));
  // Asked again, since the player may have moved or started a game while the solver worked.
  return context.write(
    (writing) => obstacle(context, request, agreed) ?? begin(writing, request, graded, choice),
  );
}

/** `agreed` is the open game that the player has agreed to give up for the new one. */
export async function start(context: PlayerContext, request: StartRequest, agreed?: GameRef): Promise<Start> {
  const result = obstacle(context, request, agreed) ?? (await dealAndBegin(context, request, agreed));
  if (result.kind === 'resumed' && result.madePrivate) {
    await context.write(({ store }) => store.games.makePrivate(result.game.id));
  }
  return result;
}

/** What New deal asks for. A game that was private by choice passes that on; one private by rule does not. */
export function requestAfter(context: PlayerContext, ref: GameRef): StartRequest {
  const game = currentGame(context, ref);
  return game.private && isFree({ ...game, entered: false }) ? { private: true } : {};
}

export const openGames = (context: PlayerContext): GameSummary[] =>
  context.store.games.open(context.player, context.place).map((game) => summaryOf(context, game));
