// Keeps track of whether a player has met a deal before: in a game, on a shared board or in a review.
import type { DealNumber } from '../../engine/deal-number.ts';
import type { Advantage } from '../../store/records.ts';
import type { InWrite, PlayerContext } from '../core/context.ts';

/** Gives the advantage that a new game on that deal would start with. */
export function advantageOn({ store, player }: PlayerContext, deal: DealNumber): Advantage | null {
  if (store.players.hasErased(player, deal)) return 'erased';
  return store.players.hasMet(player, deal) ? 'repeat' : null;
}

/**
 * Call this when a player starts a game or plays on a shared board. Any game that they already have open on
 * that deal becomes a repeat.
 */
export function meetDeal(writing: InWrite<PlayerContext>, deal: DealNumber): void {
  const { store, player, place } = writing;
  store.players.introduce(writing, place);
  store.games.markRepeated(player, deal);
}

/**
 * Notes that the player has reviewed someone else's board, which teaches them the deal as well as playing it
 * would.
 */
export async function meetInReview(context: PlayerContext, deal: DealNumber): Promise<void> {
  const { player } = context;
  if (context.store.players.hasReviewed(player, deal)) return;
  await context.write(({ store }) => {
    store.players.noteReviewed(player, deal);
    store.games.markRepeated(player, deal);
  });
}
