// These functions join whole sentences into a message, and write the parts that are the same in every
// language.
import { subtext, time, unorderedList } from 'discord.js';
import { SECOND } from '../../support/clock.ts';

type Absent = false | 0 | null | undefined;

export const lines = (...parts: (string | Absent)[]): string => parts.filter(Boolean).join('\n');
export const dotted = (...parts: (string | Absent)[]): string => parts.filter(Boolean).join(' · ');
export const sentences = (...parts: (string | Absent)[]): string => parts.filter(Boolean).join(' ');

export const bullets = (...items: (string | Absent)[]): string =>
  unorderedList(items.flatMap((item) => item || []));
export const smallPrint = (text: string | Absent): string => (text ? subtext(text) : '');

export const twoDigits = (part: number): string => String(part).padStart(2, '0');

/** Writes a length of time as `4:07`, or as `1:04:07` from an hour on. */
export function duration(ms: number): string {
  const seconds = Math.floor(ms / SECOND);
  const [hours, minutes] = [Math.floor(seconds / 3600), Math.floor(seconds / 60) % 60];
  return `${hours > 0 ? `${hours}:${twoDigits(minutes)}` : minutes}:${twoDigits(seconds % 60)}`;
}

/**
 * Writes a moment in Discord's markup, which each reader sees in their own time zone: as a time, a date, or both.
 * It is never relative, since "closes in 2 hours" would turn into "closes 2 hours ago" in an old message.
 */
export const timestamp = (ms: number, style: 't' | 'd' | 'f'): string => time(new Date(ms), style);
