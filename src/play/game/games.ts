// A game's life: how it begins, who may touch it, how a change is saved, and how it ends.

import { openingOf } from '../../engine/deal.ts';
import { begin, positionOf } from '../../engine/history.ts';
import { joinedCount, mask } from '../../engine/position.ts';
import type { Game, GradedDeal } from '../../store/records.ts';
import { advantageOn, meetDeal } from '../board/meeting.ts';
import { markActive } from '../core/activity.ts';
import { type InWrite, newId, type PlayerContext } from '../core/context.ts';
import { isCounted, thinkingTime } from '../core/counting.ts';
import { asOf, timeIn } from '../core/days.ts';
import { Refusal } from '../core/refusal.ts';
import { score } from '../scores/scoring.ts';

type Terms = Pick<Game, 'origin' | 'private'> & Partial<Pick<Game, 'day' | 'entered' | 'history'>>;

export function createGame(context: InWrite<PlayerContext>, graded: GradedDeal, terms: Terms): Game {
  const { store, player, place } = context;
  const { deal, difficulty, verdict, fair } = graded;
  const now = context.clock();
  const game: Game = {
    id: newId(context),
    player,
    place,
    day: null,
    entered: false,
    deal,
    difficulty,
    verdict,
    fair,
    history: begin(openingOf(deal)),
    detours: [],
    status: 'open',
    advantage: advantageOn(context, deal),
    revision: 0,
    touched: false,
    rewinds: 0,
    undoing: false,
    joined: 0,
    activeMs: 0,
    startedAt: now,
    actedAt: now,
    endedAt: null,
    ...terms,
  };
  meetDeal(context, deal);
  store.games.insert(game);
  markActive(context, place);
  return game;
}

export function ownGame(context: PlayerContext, id: string): Game {
  const game = context.store.games.get(id);
  if (!game) throw new Refusal('no-such-game');
  if (game.player !== context.player) throw new Refusal('not-your-game');
  return asOf(context, game);
}

/** Gives the player's games on a deal, in any place, the oldest first. */
export const gamesOn = (context: PlayerContext, deal: Game['deal']): Game[] =>
  context.store.games.onDeal(context.player, deal).map((game) => asOf(context, game));

/** Streaks and points replay a player's results by time, so no two may share a millisecond. */
function momentOf(context: PlayerContext, game: Game): number {
  let moment = timeIn(context, game);
  while (context.store.results.isTaken(game.player, moment)) moment++;
  return moment;
}

function end(context: InWrite<PlayerContext>, game: Game): Game {
  const { store, player } = context;
  const endedAt = momentOf(context, game);
  const ended: Game = { ...game, joined: joinedCount(mask(positionOf(game.history))), endedAt };

  store.games.save(ended);
  const dailyPlaces = ended.day === null ? [] : store.dailies.placesOf(ended.day, player);
  for (const place of new Set([ended.place, ...dailyPlaces])) score(context, place, ended);
  for (const contest of context.contests) contest.ended(context, ended);
  if (isCounted(ended)) store.analyses.request(ended.id);
  markActive(context, context.place);
  return ended;
}

/** Saves a change to an open game, with its result if it ends. */
export function saveGame(context: InWrite<PlayerContext>, before: Game, after: Game): Game {
  const now = context.clock();
  const changed: Game = {
    ...after,
    activeMs: before.activeMs + thinkingTime(before.actedAt, now),
    actedAt: now,
  };
  if (changed.status !== 'open') return end(context, changed);
  context.store.games.save(changed);
  if (changed.advantage === 'hint' && before.advantage !== 'hint') {
    // A hint costs what its warning said at once, since the game may be left open for ever.
    context.store.results.noteHint(changed, momentOf(context, changed));
    for (const contest of context.contests) contest.hinted?.(context, changed);
  }
  return changed;
}
