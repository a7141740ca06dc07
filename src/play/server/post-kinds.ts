// What the outbox keeps up to date for a server as a whole: a season's last post, and the champion role.
import { HERE, IN_LANGUAGE } from '../../store/outdating.ts';
import { POINTLESS, POST_LIFE, type PostKind, usualFate } from '../core/posts.ts';
import { type EndedSeason, seasonEndedAt } from './admin.ts';
import { type RoleChange, roleChanges } from './champions.ts';

/**
 * Announces the end of a season. Its subject is the time of that end. The notice has no season if an admin
 * has undone the end.
 */
export const SEASON_POST: PostKind<{ readonly season?: EndedSeason }> = {
  read(services, { place, subject, message }) {
    const season = seasonEndedAt(services, place, Number(subject));
    return season || message ? { notice: { season } } : POINTLESS;
  },
  expiresAt: (_services, { subject }) => Number(subject) + POST_LIFE,
  outdatedBy: [
    ...IN_LANGUAGE,
    { table: 'names', on: 'UPDATE', posts: HERE },
    { table: 'removals', posts: HERE },
    { table: 'season_starts', posts: HERE },
    {
      table: 'scores',
      when: `ROW.tally = 'points' AND ROW.period = 'all:0'`,
      posts: `${HERE} AND CAST(subject AS INTEGER) > ROW.season`,
    },
  ],
  refused: (_writing, delivery, trouble) => usualFate(delivery, trouble),
};

/**
 * The champion role is not a message, but the outbox keeps it up to date in the same way. Each server has one
 * row for it, with an empty subject.
 */
export const CHAMPION_ROLE: PostKind<readonly RoleChange[]> = {
  read: (services, { place }) => ({ notice: roleChanges(services, place) }),
  expiresAt: () => Infinity,
  outdatedBy: [
    { table: 'season_starts', posts: HERE },
    { table: 'recounts', on: 'DELETE', posts: HERE },
    {
      table: 'scores',
      when: `ROW.tally = 'points' AND ROW.period LIKE 'week:%'`,
      posts: `${HERE} AND substr(ROW.period, 6) + 7 <= (SELECT open_day FROM turned)`,
    },
  ],
  // `recordRole` has already dealt with the refusal, for the player that it was about.
  refused: () => 'wait',
};
