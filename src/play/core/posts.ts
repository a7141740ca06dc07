// What a feature says of each kind of post that the bot sends or edits unasked.
import type { Delivery, DeliveryKey } from '../../store/outbox.ts';
import type { Outdating } from '../../store/outdating.ts';
import type { Trouble } from '../../store/set-ups.ts';
import { DAY } from '../../support/clock.ts';
import type { InWrite, Services } from './context.ts';

/** A post is kept true for this long after the last thing that happened in it. */
export const POST_LIFE = 14 * DAY;

export interface PostReading<Notice> {
  /** The notice is what the post has to say. It is absent if there is nothing yet, or any more. */
  readonly notice?: Notice;
  /** The clock alone changes the post at this time. */
  readonly turnsAt?: number;
  /** A post that is costly to read rests this long between changes. */
  readonly restMs?: number;
  /** The post needs no looking at after this. */
  readonly isLast?: boolean;
}

export const POINTLESS: PostReading<never> = { isLast: true };

/** A refused post is forgotten, or stopped until an admin tries again, or tried at its next change. */
export type Fate = 'forget' | 'stop' | 'wait';

export interface PostKind<Notice> extends Outdating {
  /** The answers to its own taps keep the post true, so a new one needs no looking at. */
  readonly isKeptByAnswers?: boolean;
  read(services: Services, delivery: Delivery): PostReading<Notice> | Promise<PostReading<Notice>>;
  /** From that time on, only an erasure edits the message. */
  expiresAt(services: Services, delivery: Delivery): number;
  /** Discord has refused the post, for a reason that will not pass by itself. */
  refused(writing: InWrite<Services>, delivery: Delivery, trouble: Trouble): Fate;
  /** Discord has taken the post, or an edit of it. */
  sent?(writing: InWrite<Services>, delivery: Delivery): void;
  /** An interaction has posted a message of this kind. */
  tracked?(writing: InWrite<Services>, key: DeliveryKey): void;
}

export const isDeleted = (trouble: Trouble): boolean => trouble === 'no-message' || trouble === 'no-channel';

export const usualFate = ({ message }: Delivery, trouble: Trouble): Fate =>
  isDeleted(trouble) ? 'forget' : message ? 'wait' : 'stop';
