// The outbox's rules for a shared board's message. Its subject is the board's id.
import { IN_LANGUAGE } from '../../store/outdating.ts';
import { POST_LIFE, type PostKind, usualFate } from '../core/posts.ts';
import { findShared, type SharedView, sharedBoard } from './view.ts';

const seatedAt = (player: string): string =>
  `subject IN (SELECT board FROM shared_seats WHERE player = ${player})`;

/**
 * Only the newest message shows the board. The notice of an older one has no board, and the outbox then drops
 * it.
 */
export const SHARED_BOARD_POST: PostKind<{ readonly board?: SharedView }> = {
  isKeptByAnswers: true,
  read: (services, { id, kind, subject }) =>
    services.store.outbox.latest(kind, subject)?.id === id
      ? { notice: { board: sharedBoard(services, subject) } }
      : { notice: {}, isLast: true },
  expiresAt: (services, { subject, postedAt }) =>
    Math.max(postedAt ?? 0, findShared(services, subject).actedAt) + POST_LIFE,
  outdatedBy: [
    ...IN_LANGUAGE,
    { table: 'names', on: 'UPDATE', posts: `place = ROW.place AND ${seatedAt('ROW.player')}` },
  ],
  naming: seatedAt('PLAYER'),
  refused: (_writing, delivery, trouble) => usualFate(delivery, trouble),
};
