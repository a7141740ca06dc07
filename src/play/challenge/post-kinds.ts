// What the bot posts and edits for a challenge, which is the subject of each.

import type { Delivery } from '../../store/outbox.ts';
import { IN_LANGUAGE } from '../../store/outdating.ts';
import type { Challenge } from '../../store/records.ts';
import type { Services } from '../core/context.ts';
import { isDeleted, POINTLESS, POST_LIFE, type PostKind, usualFate } from '../core/posts.ts';
import { recordTrouble } from '../server/set-up.ts';
import { type ChallengeView, challengeViewOf } from './challenge-view.ts';

const OF_PLAYER = `subject IN (
  SELECT challenge FROM challenge_entries WHERE player = PLAYER
  UNION ALL SELECT id FROM challenges WHERE challenger = PLAYER OR friend = PLAYER)`;
const OF_ROWS_PLAYER = OF_PLAYER.replaceAll('PLAYER', 'ROW.player');

/** A duel's result is part of the head-to-head on its players' later duels. */
const LATER_DUELS = `subject IN (
  SELECT id FROM challenges WHERE named AND (challenger = ROW.player OR friend = ROW.player) AND created_at >= (
    SELECT min(created_at) FROM challenge_entries JOIN challenges c ON c.id = challenge WHERE game = ROW.id))`;

/** A removal changes its place's standings, and the head-to-head on the removed player's duels anywhere. */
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
    { table: 'games', when: `ROW.entered AND ROW.status != 'open'`, posts: LATER_DUELS },
    { table: 'names', posts: OF_ROWS_PLAYER },
    { table: 'voids', posts: OF_ROWS_PLAYER },
    { table: 'removals', posts: OF_REMOVED },
  ],
  naming: OF_PLAYER,
  refused(writing, delivery, trouble) {
    const { place, channel } = delivery;
    if (!isDeleted(trouble)) recordTrouble(writing, place, { part: 'card', trouble, channel });
    return usualFate(delivery, trouble);
  },
  sent: ({ store }, { place }) => store.setUps.clearTrouble(place, 'card', true),
  // The channel of a tournament's first post gets its podium.
  tracked({ store }, key) {
    if (store.challenges.get(key.subject)?.closesAt && !store.outbox.latest('podium', key.subject))
      store.outbox.plan({ ...key, kind: 'podium' });
  },
};

/** A tournament's podium is posted at its close, if anyone played. */
export const PODIUM: PostKind<ChallengeView> = {
  read(services, delivery) {
    const notice = challengeViewOf(services, subjectOf(services, delivery));
    if (!notice.isClosed) return { turnsAt: notice.closesAt };
    return delivery.message || notice.standings.played > 0 ? { notice } : POINTLESS;
  },
  expiresAt: CHALLENGE_POST.expiresAt,
  outdatedBy: CHALLENGE_POST.outdatedBy,
  naming: OF_PLAYER,
  refused(writing, delivery, trouble) {
    const { place, channel, message } = delivery;
    // What was deleted needs no cure, and is news only if the podium is lost with it.
    if (!isDeleted(trouble) || !message) recordTrouble(writing, place, { part: 'podium', trouble, channel });
    return usualFate(delivery, trouble);
  },
  sent: ({ store }, { place }) => store.setUps.clearTrouble(place, 'podium', true),
};

/** A duel's result is posted when its second player finishes. It shows their faces, so it is kept true. */
export const DUEL_RESULT: PostKind<ChallengeView> = {
  ...CHALLENGE_POST,
  read(services, delivery) {
    const notice = challengeViewOf(services, subjectOf(services, delivery));
    return delivery.message || notice.standings.finished === 2 ? { notice } : POINTLESS;
  },
  tracked: undefined,
  refused(writing, delivery, trouble) {
    const fate = CHALLENGE_POST.refused(writing, delivery, trouble);
    return delivery.message ? fate : 'forget';
  },
};

/** Word that the delivery's player has finished a duel elsewhere is posted once, and never edited. */
export const DUEL_FINISH: PostKind<ChallengeView> = {
  read: (services, delivery) => ({
    notice: challengeViewOf(services, subjectOf(services, delivery), delivery.player ?? undefined),
    isLast: true,
  }),
  expiresAt: () => Infinity,
  outdatedBy: [],
  refused(writing, delivery, trouble) {
    CHALLENGE_POST.refused(writing, delivery, trouble);
    return 'forget';
  },
};
