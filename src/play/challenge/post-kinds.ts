// The posts that the bot sends and edits for a challenge. The subject of each is the challenge's id.

import type { Delivery } from '../../store/outbox.ts';
import { IN_LANGUAGE } from '../../store/outdating.ts';
import type { Challenge, Entry } from '../../store/records.ts';
import type { Services } from '../core/context.ts';
import { isDeleted, POINTLESS, POST_LIFE, type PostKind, usualFate } from '../core/posts.ts';
import type { Ranked } from '../scores/ranks.ts';
import { recordTrouble } from '../server/set-up.ts';
import { type ChallengeView, challengeViewOf } from './challenge-view.ts';
import { challengeStandings } from './rivals.ts';

const OF_PLAYER = `subject IN (
  SELECT challenge FROM challenge_entries WHERE player = ROW.player
  UNION ALL SELECT id FROM challenges WHERE challenger = ROW.player OR friend = ROW.player)`;
/** A finish changes the head-to-head score on the player's duels that are not over. */
const OF_PLAYERS_DUELS = `subject IN (
  SELECT id FROM challenges WHERE named AND NOT closed AND (challenger = ROW.player OR friend = ROW.player))`;
/**
 * A removal changes the standings in its own server, and the head-to-head score on the removed player's duels
 * anywhere.
 */
const OF_REMOVED = `(place = ROW.place OR EXISTS (
  SELECT 1 FROM challenges c WHERE c.id = subject AND named
    AND ROW.fingerprint IN (fingerprint(ifnull(challenger, '')), fingerprint(ifnull(friend, '')))))`;

/** No challenge is ever deleted, so a post's subject is always there. */
const subjectOf = ({ store }: Services, { subject }: Delivery): Challenge =>
  store.challenges.get(subject) as Challenge;

/** A challenge's own post shows its terms and its standings. */
export const CHALLENGE_POST: PostKind<ChallengeView> = {
  read(services, delivery) {
    const notice = challengeViewOf(services, subjectOf(services, delivery));
    return { notice, turnsAt: notice.isClosed ? undefined : notice.closesAt };
  },
  expiresAt(services, delivery) {
    const { id, createdAt, closesAt } = subjectOf(services, delivery);
    const lastMoveAt = services.store.challenges.lastMoveAt(id);
    return Math.max(delivery.postedAt ?? createdAt, closesAt ?? lastMoveAt) + POST_LIFE;
  },
  outdatedBy: [
    ...IN_LANGUAGE,
    { table: 'challenges', posts: 'subject = ROW.id' },
    { table: 'challenge_entries', posts: 'subject = ROW.challenge' },
    {
      table: 'games',
      when: 'ROW.entered',
      posts: 'subject IN (SELECT challenge FROM challenge_entries WHERE game = ROW.id)',
    },
    { table: 'challenge_entries', on: 'UPDATE OF finished_at', posts: OF_PLAYERS_DUELS },
    { table: 'names', posts: OF_PLAYER },
    { table: 'voids', posts: OF_PLAYER },
    { table: 'removals', posts: OF_REMOVED },
  ],
  refused(writing, delivery, trouble) {
    const { place, channel } = delivery;
    if (!isDeleted(trouble)) recordTrouble(writing, place, { part: 'card', trouble, channel });
    return usualFate(delivery, trouble);
  },
  sent: ({ store }, { place }) => store.setUps.clearTrouble(place, 'card', true),
  tracked: ({ store }, { subject, channel }) => store.challenges.notePosted(subject, channel, 'live'),
};

/** An announcement under a challenge's post is kept up to date for as long as that post is. */
const UNDER_THE_POST: Omit<PostKind<unknown>, 'read'> = {
  expiresAt: CHALLENGE_POST.expiresAt,
  outdatedBy: CHALLENGE_POST.outdatedBy,
  refused(writing, delivery, trouble) {
    const { place, channel, message } = delivery;
    // An admin has nothing to mend when a posted announcement is deleted. They hear only if it could never be
    // posted.
    if (!isDeleted(trouble) || !message) recordTrouble(writing, place, { part: 'podium', trouble, channel });
    return usualFate(delivery, trouble);
  },
  sent: ({ store }, { place }) => store.setUps.clearTrouble(place, 'podium', true),
};

export interface TournamentEnd {
  readonly challenge: ChallengeView;
  /** The best results, with everyone who ranks third or better. */
  readonly rows: readonly Ranked<Entry>[];
}

/** A podium lists at most this many players, however many are tied. */
const LARGEST_TIE = 100;

/** A tournament's close is announced if anyone played. */
export const PODIUM: PostKind<TournamentEnd> = {
  ...UNDER_THE_POST,
  read(services, delivery) {
    const found = subjectOf(services, delivery);
    const challenge = challengeViewOf(services, found);
    const { played, rows } = challenge.standings;
    if (!delivery.message && played === 0) return POINTLESS;
    const isTieLonger = (rows.at(-1)?.rank ?? Infinity) <= 3;
    return {
      notice: {
        challenge,
        rows: isTieLonger ? challengeStandings(services, found).rows(0, LARGEST_TIE) : rows,
      },
    };
  },
};

/** A duel's end is announced when its second player finishes, or else when its time runs out. */
export const DUEL_RESULT: PostKind<ChallengeView> = {
  ...UNDER_THE_POST,
  read(services, delivery) {
    const notice = challengeViewOf(services, subjectOf(services, delivery));
    return delivery.message || (notice.match?.verdict && notice.standings.played > 0)
      ? { notice }
      : POINTLESS;
  },
};

/**
 * Announces one player's finish. The delivery's event is the id of their game. The notice shows the challenge
 * as that player sees it, and has no result of theirs once they have erased their data.
 */
export const FINISH: PostKind<{ readonly challenge: ChallengeView; readonly game: string }> = {
  ...UNDER_THE_POST,
  read(services, delivery) {
    const game = delivery.event ?? '';
    const viewer = services.store.games.get(game)?.player;
    const challenge = challengeViewOf(services, subjectOf(services, delivery), { viewer, rival: viewer });
    // If the duel has ended meanwhile, its result makes this post needless. But one that may already have
    // been sent is kept, so that the bot finds it and can edit it later.
    const isOvertaken = challenge.isDuel && challenge.match?.isOver && !delivery.maybeSent;
    return delivery.message || (challenge.standings.own && !isOvertaken)
      ? { notice: { challenge, game } }
      : POINTLESS;
  },
};
