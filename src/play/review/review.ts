// Looking back on an ended game, which may draw on its hidden cards.

import { type History, stepsOf } from '../../engine/history.ts';
import { isWon, joinedCount, mask } from '../../engine/position.ts';
import type { Move } from '../../engine/rules.ts';
import { type TableView, tableAt } from '../../engine/table-view.ts';
import type { Analysis } from '../../solver/findings.ts';
import type { Game, Preferences } from '../../store/records.ts';
import { type PlayedMove, playedOf } from '../board/board-view.ts';
import { DETOURS_KEPT, linesOf } from '../board/lines.ts';
import type { PlayerContext } from '../core/context.ts';
import { isClosed } from '../core/counting.ts';
import { Refusal } from '../core/refusal.ts';
import { type GameSummary, type GameView, summaryOf, viewOf } from '../game/game-view.ts';
import { commit, createGame } from '../game/games.ts';
import { refuseIfSealed, refuseToReview } from '../game/secrets.ts';
import { GIVING_UP } from '../game/stakes.ts';
import { analysisOf } from './analysis.ts';

/**
 * What a review can step along. chart: the whole game at a glance. game: every move in the order played.
 * loss: the position before a losing move. why: from that move into its lock. win: a winning line in its
 * place. finish: a winning line from where the game was given up.
 */
export const TRACKS = ['chart', 'game', 'loss', 'why', 'win', 'finish'] as const;

export interface ReviewPage {
  readonly track: (typeof TRACKS)[number];
  /** Which of the analysis's losses. */
  readonly loss: number;
  readonly step: number;
}

export interface ReviewView {
  readonly game: GameSummary;
  /** The name of its player, if that is not the viewer. */
  readonly rival?: string;
  readonly analysis: Analysis;
  /** The most lines that are kept, if it has as many, so that later ones may be missing. */
  readonly keptOnly?: number;
  /** The cards joined in suit after each move of the journey. */
  readonly progress: readonly number[];
  /** The nearest there is to the one asked for. */
  readonly spot: ReviewPage;
  readonly lastStep: number;
  readonly table: TableView;
  readonly latest?: PlayedMove;
  readonly preferences: Preferences;
}

/** A rival's line opens once the viewer can no longer gain by it, and only where they both stood. */
function mayFollow({ store, player, place, clock }: PlayerContext, game: Game): boolean {
  if (game.day !== null && store.dailies.placesOf(game.day, game.player).includes(place)) return true;
  return store.challenges.ofGame(game.id).some((challenge) => {
    const own = store.games.get(store.challenges.gameOf(challenge.id, player) ?? '');
    return challenge.place === place && (isClosed(challenge, clock()) || (own && own.status !== 'open'));
  });
}

function reviewable(context: PlayerContext, id: string): Game {
  const game = context.store.games.get(id);
  if (!game) throw new Refusal('no-such-game');
  if (game.player !== context.player && !mayFollow(context, game)) throw new Refusal('not-your-game');
  if (game.status === 'open') throw new Refusal('game-still-open');
  if (game.player !== context.player) refuseIfSealed(context, game);
  refuseToReview(context, game.deal);
  return game;
}

const historyOf = ({ history }: Game, moves: readonly Move[]): History => ({
  ...history,
  moves,
  cursor: moves.length,
});

/** The moves from the opening to a spot. */
function pathTo(
  game: Game,
  analysis: Analysis,
  asked: ReviewPage,
): { spot: ReviewPage; lastStep: number; history: History } {
  const lines = linesOf(game);
  const { journey, losses, finish } = analysis;
  const loss = losses[asked.loss];
  const along = (start: readonly Move[], moves: readonly Move[]): ReturnType<typeof pathTo> => {
    const step = Math.min(asked.step, moves.length);
    return {
      spot: { ...asked, step },
      lastStep: moves.length,
      history: historyOf(game, [...start, ...moves.slice(0, step)]),
    };
  };

  const before = (loss && lines[loss.line]?.slice(0, loss.cursor)) ?? [];
  if (asked.track === 'loss' && loss) return along(before, []);
  if (asked.track === 'why' && loss?.reason) return along([...before, loss.move], loss.reason.moves);
  if (asked.track === 'win' && loss) return along(before, loss.win);
  if (asked.track === 'finish' && finish) return along(lines.at(-1) ?? [], finish);

  const step = asked.track === 'game' ? Math.min(asked.step, journey.length) : 0;
  const turn = journey[step - 1];
  return {
    spot: { track: asked.track === 'game' ? 'game' : 'chart', loss: asked.loss, step },
    lastStep: journey.length,
    history: historyOf(game, (turn && lines[turn.line]?.slice(0, turn.cursor + 1)) ?? []),
  };
}

function progressOf(game: Game, { journey }: Analysis): number[] {
  const steps = linesOf(game).map((line) => stepsOf(historyOf(game, line)));
  return journey.map(({ line, cursor }) =>
    joinedCount(mask(steps[line]?.[cursor]?.position ?? game.history.opening)),
  );
}

/** The spot may depend on what the analysis finds. */
export async function review(
  context: PlayerContext,
  id: string,
  where: (analysis: Analysis) => ReviewPage,
): Promise<ReviewView> {
  const { store, player, place } = context;
  const game = reviewable(context, id);
  const analysis = await analysisOf(context, game);
  const { spot, lastStep, history } = pathTo(game, analysis, where(analysis));
  const steps = stepsOf(history);
  const last = steps.at(-1);
  return {
    game: summaryOf(context, game),
    rival: game.player === player ? undefined : (store.players.name(game.player, place) ?? ''),
    analysis,
    keptOnly: game.detours.length >= DETOURS_KEPT ? DETOURS_KEPT : undefined,
    progress: spot.track === 'chart' ? progressOf(game, analysis) : [],
    spot,
    lastStep,
    table: tableAt(history, -1, steps),
    latest: last && playedOf(history, last),
    preferences: store.players.preferences(player),
  };
}

/** Starts a practice game at that spot, in place of the last one here. It counts for nothing. */
export async function practise(context: PlayerContext, id: string, spot: ReviewPage): Promise<GameView> {
  const { player, place } = context;
  const game = reviewable(context, id);
  refuseIfSealed(context, game);
  const { history } = pathTo(game, await analysisOf(context, game), spot);
  if (isWon(tableAt(history).view)) throw new Refusal('illegal-move');
  context.limits.spend(player, 'games');
  const practice = await context.write((writing) => {
    for (const earlier of writing.store.games.open(player, place)) {
      if (earlier.origin === 'practice') commit(writing, earlier, GIVING_UP);
    }
    return createGame(writing, game, { origin: 'practice', private: true, history });
  });
  return viewOf(context, practice);
}
