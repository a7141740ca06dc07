// The bot sends and edits some posts with nobody asking, such as the day's post. A feature describes each
// kind of them with a `PostKind`, and the outbox does the rest.
import type { Delivery, DeliveryKey } from '../../store/outbox.ts';
import type { Outdating } from '../../store/outdating.ts';
import type { Trouble } from '../../store/set-ups.ts';
import { DAY } from '../../support/clock.ts';
import type { InWrite, Services } from './context.ts';

/** The bot keeps a post up to date for this long after the last thing that happened in it. */
export const POST_LIFE = 14 * DAY;

export interface PostReading<Notice> {
  /**
   * The notice holds the facts that the post is worded from. It is absent if there is nothing to post yet, or
   * any more.
   */
  readonly notice?: Notice;
  /** The post is read again at this time even if no row changes, for example when its tournament closes. */
  readonly turnsAt?: number;
  /** A post that is costly to read waits at least this long between two edits. */
  readonly restMs?: number;
  /** The outbox drops the post after this reading, and never looks at it again. */
  readonly isLast?: boolean;
}

/** The reading of a post that no longer has a reason to be sent. The outbox drops it. */
export const POINTLESS: PostReading<never> = { isLast: true };

/**
 * Says what becomes of a post that Discord has refused. `forget` drops it. `stop` leaves it until an admin
 * tries again or, for an announcement, until an interaction claims it. `wait` tries again at its next change.
 */
export type Fate = 'forget' | 'stop' | 'wait';

export interface PostKind<Notice> extends Outdating {
  /**
   * Each tap's answer already brings this post up to date, so the outbox does not check one that has just
   * been posted.
   */
  readonly isKeptByAnswers?: boolean;
  read(services: Services, delivery: Delivery): PostReading<Notice> | Promise<PostReading<Notice>>;
  /**
   * Gives the time at which the bot stops editing the message. After it, only a player's erasure causes an
   * edit.
   */
  expiresAt(services: Services, delivery: Delivery): number;
  /** Is called when Discord refuses the post for a lasting reason, such as a missing permission. */
  refused(writing: InWrite<Services>, delivery: Delivery, trouble: Trouble): Fate;
  /** Is called when Discord has accepted the post, or an edit of it. */
  sent?(writing: InWrite<Services>, delivery: Delivery): void;
  /** Is called when an interaction has posted a message of this kind, and has handed it to the outbox. */
  tracked?(writing: InWrite<Services>, key: DeliveryKey): void;
}

export const isDeleted = (trouble: Trouble): boolean => trouble === 'no-message' || trouble === 'no-channel';

export const usualFate = ({ message }: Delivery, trouble: Trouble): Fate =>
  isDeleted(trouble) ? 'forget' : message ? 'wait' : 'stop';
