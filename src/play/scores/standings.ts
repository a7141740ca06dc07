// The standings of a daily or a challenge. Their order is in store/views.ts.
import type { DealNumber } from '../../engine/deal-number.ts';
import { positionOf } from '../../engine/history.ts';
import { joinedCount, mask } from '../../engine/position.ts';
import type { SortedEntry, StandingsKey } from '../../store/entries.ts';
import type { Entry, Person, Place } from '../../store/records.ts';
import type { PlayerContext, Services } from '../core/context.ts';
import { personOf } from '../core/context.ts';
import { isLate } from '../core/counting.ts';
import { PAGE_SIZE, type Paging, pagingOf, type Ranked, rankPage, TOP_ROWS } from './ranks.ts';

/** How far someone who is still playing has got. */
export type Progress = Person & Pick<Entry, 'isGuest' | 'joined'>;

export interface Summary {
  /** The viewer's own result, if they have finished. */
  readonly own?: Ranked<Entry>;
  readonly finished: number;
  readonly playing: number;
  /** The number who took part, including those who did not finish in time. */
  readonly played: number;
}

export class Standings {
  readonly #store: Services['store'];
  readonly #contest: StandingsKey;
  readonly #isClosed: boolean;

  constructor({ store, clock }: Services, contest: StandingsKey) {
    this.#store = store;
    this.#contest = contest;
    this.#isClosed = contest.closed || clock() >= contest.closesAt;
  }

  summary(viewer?: string): Summary {
    const own = viewer === undefined ? undefined : this.resultOf(viewer);
    const { played, finished, ahead } = this.#store.entries.counts(this.#contest, own?.sortKey);
    const playing = this.#isClosed ? 0 : played - finished;
    return { own: own && { ...own, rank: ahead + 1 }, finished, playing, played };
  }

  /** Gives the player's rank among the finishers, if they are one. */
  rankOf(player: string): { rank: number; of: number } | undefined {
    const { own, finished } = this.summary(player);
    return own && { rank: own.rank, of: finished };
  }

  /** Gives the player's result, if they finished in time. */
  resultOf(player: string): SortedEntry | undefined {
    const entry = this.#store.entries.entry(this.#contest, player);
    if (!entry || entry.status === 'open') return undefined;
    return entry.late || isLate(entry, this.#contest.closesAt) ? undefined : entry;
  }

  /** Gives how far the player has got, if their game is open and can still finish in time. */
  progressOf(player: string): Progress | undefined {
    const entry = this.#store.entries.entry(this.#contest, player);
    const game = entry?.status === 'open' && !this.#isClosed ? this.#store.games.get(entry.game) : undefined;
    return (
      entry &&
      game && {
        ...personOf(entry),
        isGuest: entry.isGuest,
        joined: joinedCount(mask(positionOf(game.history))),
      }
    );
  }

  rows(offset: number, limit: number): Ranked<Entry>[] {
    const { entries } = this.#store;
    const page = entries
      .finishers(this.#contest, offset, limit)
      .flatMap((player) => this.resultOf(player) ?? []);
    const countAhead = (top: SortedEntry): number => entries.counts(this.#contest, top.sortKey).ahead;
    return rankPage(page, (a, b) => a.sortKey - b.sortKey, offset, countAhead);
  }

  /** Gives the players of open games who moved most recently, sorted by how many cards they have joined. */
  playing(limit: number): Progress[] {
    const players = this.#isClosed ? [] : this.#store.entries.playing(this.#contest, limit);
    return players
      .flatMap((player) => this.progressOf(player) ?? [])
      .sort((a, b) => b.joined - a.joined || a.player.localeCompare(b.player));
  }
}

export type Exclusion = 'removed' | 'voided';

/** Says whether an admin has taken the player off a place's standings, or voided their win on that deal. */
export function exclusionFrom(
  { store, player }: PlayerContext,
  place: Place,
  deal: DealNumber,
): Exclusion | undefined {
  if (store.servers.isRemoved(place, player)) return 'removed';
  return store.servers.isVoided(place, player, deal) ? 'voided' : undefined;
}

/** One page of standings, for one reader. */
export interface StandingsPage extends Summary, Paging {
  /** The first few rows of the standings, whichever page this is. */
  readonly top: readonly Ranked<Entry>[];
  readonly rows: readonly Ranked<Entry>[];
}

export function standingsPage(
  standings: Standings,
  viewer?: string,
  page = 0,
  size = PAGE_SIZE,
): StandingsPage {
  const summary = standings.summary(viewer);
  const paging = pagingOf(page, summary.finished, size);
  const rows = standings.rows(paging.page * size, size);
  return {
    ...summary,
    ...paging,
    rows,
    top: paging.page === 0 ? rows.slice(0, TOP_ROWS) : standings.rows(0, TOP_ROWS),
  };
}
