// Taps that nobody meant: the second half of a double tap, and an impatient repeat.
import { SECOND } from '../support/clock.ts';
import { type Control, tapKindOf } from './message/custom-id.ts';

/** Nobody reads a new board in less. */
const READING_MS = 400;
const REPEAT_MS = 5 * SECOND;

interface Tap {
  readonly at: number;
  readonly what: string;
}

/** Keeps a tap for as long as it can matter. The oldest come first, since each is put in afresh. */
function remember(taps: Map<string, Tap>, key: string, tap: Tap): void {
  taps.delete(key);
  for (const [old, { at }] of taps) {
    if (Math.abs(tap.at - at) < REPEAT_MS) break;
    taps.delete(old);
  }
  taps.set(key, tap);
}

/** Times are the interactions' own, so a slow network or a busy bot changes nothing. */
export class Taps {
  readonly #latest = new Map<string, Tap>();
  readonly #posted = new Map<string, Tap>();

  /** Whether it came too soon after the player's last tap, on any message, to be meant for what it hit. */
  isHasty(player: string, at: number, { name, fields }: Control): boolean {
    const what = `${name} ${'button' in fields ? fields.button : ''}`;
    const last = this.#latest.get(player);
    remember(this.#latest, player, { at, what });
    if (!last || Math.abs(at - last.at) >= READING_MS) return false;
    return !(tapKindOf(name) === 'stepping' && last.what === what);
  }

  /** Whether the same button of the same message has only just posted something. */
  isRepeat(button: string, at: number, { name }: Control): boolean {
    if (tapKindOf(name) !== 'posting') return false;
    if (Math.abs(at - (this.#posted.get(button)?.at ?? 0)) < REPEAT_MS) return true;
    remember(this.#posted, button, { at, what: name });
    return false;
  }

  /** That tap posted nothing after all. */
  forget(button: string): void {
    this.#posted.delete(button);
  }
}
