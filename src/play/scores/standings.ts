// The standings of a daily or a challenge. Their order is in store/views.ts.
import { positionOf } from '../../engine/history.ts';
import { joinedCount, mask } from '../../engine/position.ts';
import type { Challenge, Entry, Place } from '../../store/records.ts';
import type { Contest, SortedEntry } from '../../store/standings.ts';
import type { Services } from '../core/context.ts';
import { closeOf, isLate } from '../core/counting.ts';
import { PAGE_SIZE, type Paging, pagingOf, type Ranked, rankPage } from './ranks.ts';

/** How far someone who is still playing has got. */
export type Progress = Pick<Entry, 'player' | 'name' | 'isGuest' | 'joined'>;

export interface Summary {
  /** The viewer's result, if they have finished. */
  readonly own?: Ranked<Entry>;
  readonly finished: number;
  readonly playing: number;
  /** Everyone who took part, those who did not finish in time included. */
  readonly played: number;
}

export class Standings {
  readonly #store: Services['store'];
  readonly #contest: Contest;
  readonly #isClosed: boolean;

  constructor({ store, clock }: Services, contest: Contest) {
    this.#store = store;
    this.#contest = contest;
    this.#isClosed = clock() >= contest.closesAt;
  }

  summary(viewer?: string): Summary {
    const own = viewer === undefined ? undefined : this.resultOf(viewer);
    const { played, finished, ahead } = this.#store.standings.counts(this.#contest, own?.sortKey);
    const playing = this.#isClosed ? 0 : played - finished;
    return { own: own && { ...own, rank: ahead + 1 }, finished, playing, played };
  }

  /** Undefined unless the player has finished in time. */
  resultOf(player: string): SortedEntry | undefined {
    const entry = this.#store.standings.entry(this.#contest, player);
    return entry && entry.status !== 'open' && !isLate(entry, this.#contest.closesAt) ? entry : undefined;
  }

  /** Undefined unless the player's game is open and can still finish. */
  progressOf(player: string): Progress | undefined {
    const entry = this.#store.standings.entry(this.#contest, player);
    const game = entry?.status === 'open' && !this.#isClosed ? this.#store.games.get(entry.game) : undefined;
    return (
      entry &&
      game && {
        player,
        name: entry.name,
        isGuest: entry.isGuest,
        joined: joinedCount(mask(positionOf(game.history))),
      }
    );
  }

  rows(offset: number, limit: number): Ranked<Entry>[] {
    const { standings } = this.#store;
    const page = standings
      .finishers(this.#contest, offset, limit)
      .flatMap(({ player }) => this.resultOf(player) ?? []);
    const countAhead = (top: SortedEntry): number => standings.counts(this.#contest, top.sortKey).ahead;
    return rankPage(page, (a, b) => a.sortKey - b.sortKey, offset, countAhead);
  }

  /** Every finisher's game, the best first. */
  games(): string[] {
    return this.#store.standings.finishers(this.#contest).map(({ game }) => game);
  }

  /** Those who moved most lately, the furthest along first. */
  playing(limit: number): Progress[] {
    const players = this.#isClosed ? [] : this.#store.standings.playing(this.#contest, limit);
    return players
      .flatMap((player) => this.progressOf(player) ?? [])
      .sort((a, b) => b.joined - a.joined || a.player.localeCompare(b.player));
  }
}

export const dailyStandings = (services: Services, place: Place, day: number): Standings =>
  new Standings(services, { place, daily: day, challenge: '', closesAt: closeOf(services.calendar, day) });

export const challengeStandings = (services: Services, { id, place, closesAt }: Challenge): Standings =>
  new Standings(services, { place, daily: 0, challenge: id, closesAt: closesAt ?? Infinity });

/** One page of standings, for one reader. */
export interface StandingsPage extends Summary, Paging {
  readonly rows: readonly Ranked<Entry>[];
}

export function standingsPage(standings: Standings, viewer?: string, page = 0): StandingsPage {
  const summary = standings.summary(viewer);
  const paging = pagingOf(page, summary.finished);
  return { ...summary, ...paging, rows: standings.rows(paging.page * PAGE_SIZE, PAGE_SIZE) };
}
