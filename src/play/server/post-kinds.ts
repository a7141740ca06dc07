// What the bot keeps true for a server as a whole.
import { HERE, IN_LANGUAGE } from '../../store/outdating.ts';
import { POINTLESS, POST_LIFE, type PostKind, usualFate } from '../core/posts.ts';
import { type EndedSeason, seasonEndedAt } from './admin.ts';
import { type RoleChange, roleChanges } from './champions.ts';

/** A season's end has the moment of that end as its subject. With no season, the end has been undone. */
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

/** The champion role is no message, but it is kept true in the same way. A server has one, with no subject. */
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
  // Each change of the role settles its own refusal.
  refused: () => 'wait',
};
