import type { PuzzleNumber } from '../../engine/puzzle.ts';
import type { Five, FiveResult } from '../../store/fives.ts';
import { DMS } from '../../store/records.ts';
import type { PlayerContext } from '../core/context.ts';
import { today } from '../core/context.ts';
import { closeOf, isLate } from '../core/counting.ts';
import { isDayClosed } from '../core/days.ts';
import type { Paging } from '../scores/ranks.ts';
import { pageSizeFor, pagingOf, TOP_ROWS } from '../scores/ranks.ts';

/** The results of one day's five puzzles, as one player sees them. */
export interface FiveReport {
  readonly day: number;
  readonly isToday: boolean;
  readonly isClosed: boolean;
  /** The puzzles' numbers are given only once the day has closed. */
  readonly numbers?: readonly PuzzleNumber[];
  /** The player's own result, if they have finished all five. */
  readonly result?: Pick<Five, 'marks' | 'activeMs' | 'isErased'> & { readonly isLate: boolean };
  readonly isRemoved: boolean;
  /** A DM has no standings. */
  readonly standings?: Paging & {
    readonly rows: readonly FiveResult[];
    readonly top: readonly FiveResult[];
    readonly own?: FiveResult;
    readonly finished: number;
  };
  readonly before?: number;
  readonly after?: number;
}

function standingsOf(context: PlayerContext, day: number, page: number): FiveReport['standings'] {
  const { store, calendar, player, place } = context;
  const size = pageSizeFor(context);
  const found = store.fives.standings(place, day, closeOf(calendar, day), player, {
    top: TOP_ROWS,
    offset: page * size,
    limit: size,
  });
  const finished = found[0]?.of ?? 0;
  const paging = pagingOf(page, finished, size);
  if (paging.page !== page) return standingsOf(context, day, paging.page);
  const rows = found.filter(({ at }) => Math.floor(at / size) === page);
  return {
    ...paging,
    finished,
    rows,
    top: found.filter(({ at }) => at < TOP_ROWS),
    own: found.find((row) => row.player === player),
  };
}

export function fiveReport(context: PlayerContext, day: number, page = 0): FiveReport {
  const { store, calendar, player, place } = context;
  const closesAt = closeOf(calendar, day);
  const isClosed = isDayClosed(context, day);
  const five = store.fives.get(player, day);
  const others = store.fives.neighbours(day);
  return {
    day,
    isToday: day === today(context),
    isClosed,
    numbers: isClosed ? store.fives.numbers(day) : undefined,
    result: five?.endedAt
      ? {
          marks: five.marks,
          activeMs: five.activeMs,
          isErased: five.isErased,
          isLate: isLate(five, closesAt),
        }
      : undefined,
    isRemoved: store.servers.isRemoved(place, player),
    standings: place === DMS ? undefined : standingsOf(context, day, page),
    before: others?.before ?? undefined,
    after: others?.after ?? undefined,
  };
}
