// An admin's void or removal is told to its player in private, and to nobody else.

import type { News } from '../../store/announcements.ts';
import type { InWrite, PlayerContext } from '../core/context.ts';
import type { Title } from '../game/contests.ts';
import { titleOf } from '../game/secrets.ts';

/** Private news names its event. A void is named by its game's id, and a removal by this. */
export const REMOVAL = 'removal';

export interface Ruling {
  /** The title of the win that was voided. If it is absent, the ruling removed the player. */
  readonly voided?: Title;
  readonly isHere: boolean;
}

export function tellOfRuling({ store, place }: InWrite<PlayerContext>, player: string, event: string): void {
  store.announcements.addNews({ kind: 'ruling', place, subject: '', event, player });
}

/** Gives the rulings that the news tells of, without those that an admin has since taken back. */
export function readRulings(context: PlayerContext, news: readonly News[]): Ruling[] {
  const { store, player } = context;
  return news.flatMap(({ place, event }) => {
    const isHere = place === context.place;
    if (event === REMOVAL) return store.servers.isRemoved(place, player) ? { isHere } : [];
    const game = store.games.get(event);
    return game && store.servers.isVoided(place, player, game.deal)
      ? { voided: titleOf(context, game), isHere }
      : [];
  });
}
