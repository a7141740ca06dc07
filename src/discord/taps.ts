// The bot ignores two kinds of tap that nobody meant: the second half of a double tap, and an impatient
// repeat.
import { LRUCache } from 'lru-cache';
import { SECOND } from '../support/clock.ts';
import { type Control, tapKindOf } from './message/custom-id.ts';

/** Nobody reads a new board in less time than this. */
const READING_MS = 400;
const REPEAT_MS = 5 * SECOND;
/** This is more taps than the bot can answer in `REPEAT_MS`, so none is forgotten too soon. */
const REMEMBERED = { max: 5000 };

interface Tap {
  readonly at: number;
  readonly what: string;
}

/**
 * Remembers the latest taps. It uses Discord's time for each, so a slow network or a busy bot changes
 * nothing.
 */
export class Taps {
  readonly #latest = new LRUCache<string, Tap>(REMEMBERED);
  readonly #postedAt = new LRUCache<string, number>(REMEMBERED);

  /**
   * Says whether a tap came too soon after the player's last, on any message, to be meant for what it hit.
   * Tapping the same stepping control again is never hasty.
   */
  isHasty(player: string, at: number, { name, fields }: Control): boolean {
    const what = `${name} ${'button' in fields ? fields.button : ''}`;
    const last = this.#latest.get(player);
    this.#latest.set(player, { at, what });
    if (!last || Math.abs(at - last.at) >= READING_MS) return false;
    return !(tapKindOf(name) === 'stepping' && last.what === what);
  }

  /** Says whether the same button of the same message has only just posted something. */
  isRepeat(button: string, at: number, { name }: Control): boolean {
    if (tapKindOf(name) !== 'posting') return false;
    if (Math.abs(at - (this.#postedAt.get(button) ?? 0)) < REPEAT_MS) return true;
    this.#postedAt.set(button, at);
    return false;
  }

  /** Lets a button be tapped again at once, since its tap posted nothing after all. */
  forget(button: string): void {
    this.#postedAt.delete(button);
  }
}
