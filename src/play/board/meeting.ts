// Whether a player has met a deal before, on a board of any kind.
import type { DealNumber } from '../../engine/deal-number.ts';
import type { Advantage } from '../../store/records.ts';
import type { InWrite, PlayerContext } from '../core/context.ts';

/** Gives the advantage that a new game on that deal would start with. */
export function advantageOn({ store, player }: PlayerContext, deal: DealNumber): Advantage | null {
  if (store.players.hasErased(player, deal)) return 'erased';
  return store.players.hasMet(player, deal) ? 'repeat' : null;
}

/** Call this as the player comes to a board. Their open games on its deal are then clean no longer. */
export function meetDeal(writing: InWrite<PlayerContext>, deal: DealNumber): void {
  const { store, player, place } = writing;
  store.players.introduce(writing, place);
  store.games.markRepeated(player, deal);
}

/** A review of someone else's board shows its deal as well as playing it would. */
export async function meetInReview(context: PlayerContext, deal: DealNumber): Promise<void> {
  const { player } = context;
  if (context.store.players.hasReviewed(player, deal)) return;
  await context.write(({ store }) => {
    store.players.noteReviewed(player, deal);
    store.games.markRepeated(player, deal);
  });
}
