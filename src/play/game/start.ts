import type { DealNumber } from '../../engine/deal-number.ts';
import type { Difficulty } from '../../engine/grade.ts';
import type { DifficultyChoice, Game, GradedDeal } from '../../store/records.ts';
import { advantageOn } from '../board/meeting.ts';
import type { BoardRef } from '../board/mid-end.ts';
import type { InWrite, PlayerContext } from '../core/context.ts';
import { isFree } from '../core/counting.ts';
import { isDayClosed } from '../core/days.ts';
import { freshDeal, gradeDeal } from './deals.ts';
import { type GameSummary, type GameView, summaryOf, viewOf } from './game-view.ts';
import { createGame, gamesOn, ownGame } from './games.ts';
import { GAME, leavingQuestion, type Question } from './moves.ts';
import { mustStayAlone, refuseToDeal } from './secrets.ts';
import { GIVING_UP } from './stakes.ts';
import { openGameAt } from './today.ts';

/** Anything that a request leaves out is taken from the player's last choice and their settings. */
export interface StartRequest {
  readonly deal?: DealNumber;
  readonly difficulty?: DifficultyChoice;
  readonly private?: boolean;
}

export interface Resumed {
  readonly kind: 'resumed';
  readonly game: GameView;
  /** The game was public until this request. */
  readonly madePrivate: boolean;
}

export type Start =
  | {
      readonly kind: 'started';
      readonly game: GameView;
      readonly replaced?: GameView;
    }
  | Resumed
  /** Starting would give up this open game, and the player has not agreed to that yet. */
  | ({ readonly kind: 'in-the-way' } & Question);

function openOn(context: PlayerContext, deal: DealNumber): Game | undefined {
  const { place } = context;
  return gamesOn(context, deal).find(
    (game) =>
      game.status === 'open' &&
      game.origin !== 'practice' &&
      (game.place === place || !isFree(game) || mustStayAlone(game)),
  );
}

/** Only a player's first game on a deal is entered in the contests that await it. */
const wouldEnter = (context: PlayerContext, deal?: DealNumber): boolean =>
  !!deal && !advantageOn(context, deal) && context.contests.some((each) => each.awaits?.(context, deal));

/** Says whether a game begun by that number would be a late daily. One that enters a challenge is not. */
export function isLateDeal(context: PlayerContext, deal?: DealNumber): boolean {
  const day = deal && context.store.dailies.dayOf(deal);
  return !!day && isDayClosed(context, day) && !wouldEnter(context, deal);
}

/**
 * Gives the open free game that a new game would replace. A late daily or an entry in a challenge replaces
 * none.
 */
function freeGame(context: PlayerContext, deal?: DealNumber): Game | undefined {
  const { store, player, place } = context;
  if (wouldEnter(context, deal) || isLateDeal(context, deal)) return undefined;
  return store.games.open(player, place).find((game) => game.place === place && isFree(game));
}

const wantsPrivate = ({ store, player }: PlayerContext, request: StartRequest): boolean =>
  request.private ?? store.players.preferences(player).privateGames;

/**
 * Brings a game back. It becomes private if the `private` option says so, now or when it was last given. If
 * the option was never given, the player's setting decides.
 */
export async function resume(
  context: PlayerContext,
  id: string,
  request: StartRequest = {},
): Promise<Resumed> {
  const game = ownGame(context, id);
  const asked = request.private ?? context.store.games.askedPrivate(id);
  const madePrivate = !game.private && wantsPrivate(context, { private: asked });
  if (madePrivate || (!game.private && request.private === false)) {
    await context.write(({ store: { games } }) => {
      if (madePrivate) games.makePrivate(id);
      if (request.private !== undefined) games.noteAskedPrivate(id, request.private);
    });
  }
  return { kind: 'resumed', game: viewOf(context, ownGame(context, id)), madePrivate };
}

/**
 * Gives what stands in a new game's way: an open game on the same deal, to be resumed instead, or a question
 * about the game that it would give up.
 */
function obstacle(
  context: PlayerContext,
  request: StartRequest,
  agreed?: BoardRef,
): Start | Game | undefined {
  if (agreed) GAME.open(context, agreed);
  const same = request.deal && openOn(context, request.deal);
  if (same) return same;
  if (request.deal) refuseToDeal(context, request.deal);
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
  const entered = wouldEnter(context, request.deal);
  const free = freeGame(context, request.deal);
  const replaced = free && GAME.commit(context, free, GIVING_UP);
  const origin = request.deal ? 'chosen' : choice === 'any' ? 'shuffled' : 'dealt';
  const game = createGame(
    context,
    graded,
    isLateDeal(context, request.deal)
      ? { origin: 'late', private: true }
      : { origin, private: wantsPrivate(context, request), entered },
  );
  if (request.private !== undefined) store.games.noteAskedPrivate(game.id, request.private);
  if (entered) for (const contest of context.contests) contest.begun?.(context, game);
  if (!request.deal) store.players.setChoice(player, choice);
  return {
    kind: 'started',
    game: viewOf(context, game),
    replaced: replaced && viewOf(context, replaced),
  };
}

async function dealAndBegin(
  context: PlayerContext,
  request: StartRequest,
  agreed?: BoardRef,
): Promise<Start | Game> {
  context.limits.spend(context.player, 'games');
  const choice = request.difficulty ?? context.store.players.choice(context.player);
  const graded = await (request.deal ? gradeDeal(context, request.deal) : freshDeal(context, choice));
  // This is checked again, since the player may have moved or started a game while the solver worked.
  return context.write(
    (writing) => obstacle(context, request, agreed) ?? begin(writing, request, graded, choice),
  );
}

/** `agreed` is the open game that the player has agreed to give up for the new one. */
export async function start(
  context: PlayerContext,
  request: StartRequest,
  agreed?: BoardRef,
): Promise<Start> {
  const result = obstacle(context, request, agreed) ?? (await dealAndBegin(context, request, agreed));
  return 'kind' in result ? result : resume(context, result.id, request);
}

/** Brings back the player's open game at that difficulty, or else starts one. */
export function startOrResume(
  context: PlayerContext,
  request: StartRequest & { readonly difficulty: Difficulty },
): Promise<Start> {
  const open = openGameAt(context, request.difficulty);
  return open ? resume(context, open.id, request) : start(context, request);
}

/**
 * Gives the request that the New deal button makes. It keeps the old game's `private` option. If there was
 * none, the player's present setting decides.
 */
export function requestAfter(context: PlayerContext, ref: BoardRef): StartRequest {
  return { private: context.store.games.askedPrivate(GAME.current(context, ref).id) };
}

export const openGames = (context: PlayerContext): GameSummary[] =>
  context.store.games.open(context.player, context.place).map((game) => summaryOf(context, game));
