import type { Clock } from '../support/clock.ts';
import type { Message } from './model.ts';

/** Beyond this many, the message untouched for longest counts as deleted: a long run stays small. */
const MAX_MESSAGES = 5000;

export class MessageStore {
  readonly #messages = new Map<string, Message>();
  readonly #changed: () => void;
  readonly #clock: Clock;

  constructor(changed: () => void, clock: Clock) {
    this.#clock = clock;
    this.#changed = changed;
  }

  get(id: string): Message | undefined {
    return this.#messages.get(id);
  }

  /** Oldest first. With no user, the public ones alone. */
  seenBy(channelId: string, userId?: string): Message[] {
    return [...this.#messages.values()]
      .filter((each) => each.channelId === channelId && (each.visibleTo ?? userId) === userId)
      .sort((a, b) => Number(BigInt(a.id) - BigInt(b.id)));
  }

  save(written: Message): Message {
    const message = written.edits > 0 ? { ...written, editedAt: this.#clock() } : written;
    this.#messages.delete(message.id);
    this.#messages.set(message.id, message);
    dropOldest(this.#messages, MAX_MESSAGES);
    this.#changed();
    return message;
  }

  delete(id: string): void {
    this.#messages.delete(id);
    this.#changed();
  }
}

export function dropOldest(map: Map<string, unknown>, keep: number): void {
  for (const key of map.keys()) {
    if (map.size <= keep) return;
    map.delete(key);
  }
}
