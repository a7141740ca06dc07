// A game's life: how it begins, who may touch it, how a change is saved, and how it ends.
import { openingOf } from '../engine/deal.ts';
import { begin, positionOf } from '../engine/history.ts';
import { joinedCount, mask } from '../engine/position.ts';
import type { Game, GradedDeal } from '../store/records.ts';
import { MINUTE } from '../support/clock.ts';
import { newId, type Visit } from './context.ts';
import { Refusal, StaleClick } from './refusal.ts';
import { credit } from './scoring.ts';

/** The game and revision that a control was drawn for. */
export type GameRef = Pick<Game, 'id' | 'revision'>;

/** A longer pause is a break, not thinking. */
const LONGEST_GAP = 2 * MINUTE;

type Terms = Pick<Game, 'origin' | 'private'> & Partial<Pick<Game, 'day' | 'taint'>>;

/** Call inside a transaction. */
export function createGame(visit: Visit, { deal, difficulty, verdict }: GradedDeal, terms: Terms): Game {
  const { store, player, place } = visit;
  const now = visit.clock();
  const isRepeat = store.games.hasMet(player, deal);
  if (isRepeat) store.games.markRepeated(player, deal);

  const game: Game = {
    id: newId(visit),
    player,
    place,
    origin: terms.origin,
    day: terms.day ?? null,
    private: terms.private,
    deal,
    difficulty,
    verdict,
    history: begin(openingOf(deal)),
    status: 'open',
    taint: isRepeat ? 'repeat' : (terms.taint ?? null),
    revision: 0,
    touched: false,
    rewinds: 0,
    undoing: false,
    joined: 0,
    activeMs: 0,
    startedAt: now,
    actedAt: now,
    endedAt: null,
  };
  store.players.introduce(player, place, visit.name);
  store.games.insert(game);
  return game;
}

export function ownGame({ store, player }: Visit, id: string): Game {
  const game = store.games.get(id);
  if (!game) throw new Refusal('no-such-game');
  if (game.player !== player) throw new Refusal('not-your-game');
  return game;
}

/** The game behind a control, if it is this player's and still as the control saw it. */
export function claim(visit: Visit, ref: GameRef): Game {
  const game = ownGame(visit, ref.id);
  if (game.revision !== ref.revision) throw new StaleClick(game);
  return game;
}

export function claimOpen(visit: Visit, ref: GameRef): Game {
  const game = claim(visit, ref);
  if (game.status !== 'open') throw new StaleClick(game);
  return game;
}

export const openGames = ({ store, player, place }: Visit): Game[] => store.games.open(player, place);

export type Change = Partial<Pick<Game, 'history' | 'status' | 'taint' | 'touched' | 'rewinds' | 'undoing'>>;

/** Saves a change to an open game, with its result if it ends. Call inside a transaction. */
export function commit(visit: Visit, game: Game, change: Change): Game {
  const { store, player } = visit;
  const now = visit.clock();
  const changed: Game = {
    ...game,
    ...change,
    revision: game.revision + 1,
    activeMs: game.activeMs + Math.max(0, Math.min(now - game.actedAt, LONGEST_GAP)),
    actedAt: now,
  };
  if (changed.status === 'open') {
    store.games.save(changed);
    return changed;
  }

  const ended: Game = {
    ...changed,
    joined: joinedCount(mask(positionOf(changed.history))),
    // Streaks and points need a player's games in a strict order, whatever the clock does.
    endedAt: Math.max(now, store.games.lastEndedAt(player) + 1),
  };
  store.games.save(ended);
  store.players.introduce(player, visit.place, visit.name);
  credit(store, ended);
  return ended;
}
