// Who may look back on an ended game, which may draw on its hidden cards.
import type { Game } from '../../store/records.ts';
import type { PlayerContext } from '../core/context.ts';
import { Refusal } from '../core/refusal.ts';
import { refuseIfSealed, refuseToReview } from '../game/secrets.ts';
import { mayFollowInChallenge } from '../scores/rivals.ts';
import { type Ended, isGame } from './analysis.ts';

/** A rival's game opens only to those who played against it, once nobody can gain by it. */
function refuseIfNoRival(context: PlayerContext, game: Game): void {
  const { store, place } = context;
  const standsHere = game.day !== null && store.dailies.placesOf(game.day, game.player).includes(place);
  if (!standsHere && !mayFollowInChallenge(context, game)) throw new Refusal('not-your-review');
  refuseIfSealed(context, game);
}

/** The game or shared board of that id. */
export function reviewable(context: PlayerContext, id: string): Ended {
  const { store, player, place } = context;
  const ended = store.games.get(id) ?? store.sharedBoards.get(id);
  if (!ended || (!isGame(ended) && ended.place !== place)) throw new Refusal('no-such-game');
  if (isGame(ended) && ended.player !== player) refuseIfNoRival(context, ended);
  if (ended.status === 'open') throw new Refusal('game-still-open');
  refuseToReview(context, ended.deal);
  return ended;
}
