// The outbox's rules for the day's post. Its subject is the day's number.

import type { Delivery } from '../../store/outbox.ts';
import { HERE, IN_LANGUAGE } from '../../store/outdating.ts';
import type { Trouble } from '../../store/set-ups.ts';
import { SECOND } from '../../support/clock.ts';
import { type Services, today } from '../core/context.ts';
import { closeOf } from '../core/counting.ts';
import { isDayClosed, postTimeOf } from '../core/days.ts';
import { firstDayOf } from '../core/periods.ts';
import { POINTLESS, POST_LIFE, type PostKind, type PostReading } from '../core/posts.ts';
import { recordTrouble } from '../server/set-up.ts';
import { type DayPost, dayPostOf } from './day-post.ts';

/**
 * The post waits this long for each player between two edits. Reading the standings takes about 3 µs a
 * player, so even a huge server's post uses only 0.1% of the bot's time.
 */
const REST_MS_A_PLAYER = 3;
const RECOUNT_WAIT_MS = 5 * SECOND;
const SHUT_OUT: readonly Trouble[] = ['no-channel', 'no-access', 'no-permission'];

/**
 * Picks the posts of that day and all later ones. A day's results show in its own post, in the next day's,
 * and in the streak of every later one.
 */
const from = (day: string): string => `subject >= CAST(${day} AS TEXT)`;
const OF_PLAYER = `${from('ROW.day')}
  AND place IN (SELECT place FROM daily_entries WHERE player = ROW.player AND day = ROW.day)`;

async function read(
  services: Services,
  { place, subject, channel, message }: Delivery,
): Promise<PostReading<DayPost>> {
  const { store, calendar, clock } = services;
  const day = Number(subject);
  if (!message) {
    const setUp = store.setUps.get(place);
    if (day !== today(services) || setUp?.channel !== channel) return POINTLESS;
    const postAt = postTimeOf(calendar, day, setUp.hour);
    if (clock() < postAt) return { turnsAt: postAt };
    // Half-counted scores could ping the wrong champion, and an edit cannot take a ping back.
    if (store.scores.recounting(place)) return { turnsAt: clock() + RECOUNT_WAIT_MS };
  }
  const turnsAt = isDayClosed(services, day) ? undefined : closeOf(calendar, day);
  const post = await dayPostOf(services, place, day);
  return {
    notice: post,
    restMs: (post.today.played + post.yesterday.played) * REST_MS_A_PLAYER,
    turnsAt,
  };
}

export const DAY_POST: PostKind<DayPost> = {
  read,
  expiresAt: ({ calendar }, { subject }) => calendar.endOf(Number(subject)) + POST_LIFE,
  outdatedBy: [
    ...IN_LANGUAGE,
    { table: 'games', when: `ROW.day IS NOT NULL AND ROW.status != 'open'`, posts: OF_PLAYER },
    { table: 'streaks', posts: OF_PLAYER },
    { table: 'daily_entries', posts: `${HERE} AND ${from('ROW.day')}` },
    // The poster shows card backs until the day's deal has been drawn.
    { table: 'dailies', posts: 'subject = CAST(ROW.day AS TEXT)' },
    { table: 'closed_days', posts: 'subject = CAST(ROW.day AS TEXT)' },
    { table: 'uptime', posts: from('ROW.day + 1') },
    { table: 'names', on: 'UPDATE', posts: HERE },
    { table: 'homes', on: 'UPDATE OF channel, ping, hour', posts: HERE },
    ...['voids', 'removals', 'season_starts'].map((table) => ({ table, posts: HERE })),
    // A week's points show once it is over. `period` is 'week:' and the week's first day.
    {
      table: 'scores',
      when: `ROW.tally = 'points' AND ROW.period LIKE 'week:%'`,
      posts: `${HERE} AND ${from('substr(ROW.period, 6) + 7')}`,
    },
  ],

  // A deleted post is stopped and not forgotten. Without its row, the bot would post it again.
  refused(writing, { place, subject, channel }, trouble) {
    if (writing.store.setUps.get(place)?.channel !== channel) return 'stop';
    if (SHUT_OUT.includes(trouble)) {
      writing.store.dayPosts.abandonIn(place, channel);
      recordTrouble(writing, place, { part: 'channel', trouble, channel });
    } else if (Number(subject) === today(writing)) recordTrouble(writing, place, { part: 'post', trouble });
    return 'stop';
  },

  sent(writing, { place, message }) {
    if (message) return;
    // Old posts are dropped a whole week at a time. If Monday's were dropped alone, Tuesday's would seem to
    // be the week's first, and would be edited to name the champion.
    const oldestKept = writing.calendar.dayOf(writing.clock() - POST_LIFE);
    writing.store.dayPosts.dropBefore(place, firstDayOf('week', oldestKept));
    writing.store.setUps.clearTrouble(place, 'post', true);
  },
};
