// A game's life: how it begins, who may touch it, how a change is saved, and how it ends.

import { openingOf } from '../../engine/deal.ts';
import { begin, positionOf } from '../../engine/history.ts';
import { joinedCount, mask } from '../../engine/position.ts';
import type { Game, GradedDeal } from '../../store/records.ts';
import { advantageOn, meetDeal } from '../board/meeting.ts';
import { markActive } from '../core/activity.ts';
import { type InWrite, newId, type PlayerContext } from '../core/context.ts';
import { asOf, isCounted, thinkingTime } from '../core/counting.ts';
import { Refusal } from '../core/refusal.ts';
import { score } from '../scores/scoring.ts';
import { RECENT_GAMES } from '../scores/stats.ts';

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

export function ownGame({ store, player, calendar, clock }: PlayerContext, id: string): Game {
  const game = store.games.get(id);
  if (!game) throw new Refusal('no-such-game');
  if (game.player !== player) throw new Refusal('not-your-game');
  return asOf(game, calendar, clock());
}

/** The player's games on a deal, in any place, the first one first. */
export const gamesOn = ({ store, player, calendar, clock }: PlayerContext, deal: Game['deal']): Game[] =>
  store.games.onDeal(player, deal).map((game) => asOf(game, calendar, clock()));

/** Streaks and points need all that settles a player's results in a strict order. */
function momentOf({ store }: PlayerContext, { player, actedAt }: Game): number {
  let moment = actedAt;
  while (store.results.isTaken(player, moment)) moment++;
  return moment;
}

function end(context: InWrite<PlayerContext>, game: Game): Game {
  const { store, player } = context;
  const endedAt = momentOf(context, game);
  const ended: Game = { ...game, joined: joinedCount(mask(positionOf(game.history))), endedAt };

  store.games.save(ended);
  const entries = ended.day === null ? [] : store.dailies.placesOf(ended.day, player);
  for (const place of new Set([ended.place, ...entries])) score(context, place, ended);
  for (const contest of context.contests) contest.ended(context, ended);
  // Stats need the traps of the games before it too, which an earlier release did not count.
  if (isCounted(ended))
    for (const id of [...store.analyses.latestClean(player, RECENT_GAMES), ended.id])
      store.analyses.request(id);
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
