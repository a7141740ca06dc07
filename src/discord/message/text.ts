// Putting whole sentences together, and the parts of a message that are the same in every language.
import { SECOND } from '../../support/clock.ts';

type Absent = false | 0 | null | undefined;

export const lines = (...parts: (string | Absent)[]): string => parts.filter(Boolean).join('\n');
export const dotted = (...parts: (string | Absent)[]): string => parts.filter(Boolean).join(' · ');
export const sentences = (...parts: (string | Absent)[]): string => parts.filter(Boolean).join(' ');

export const bullets = (...items: (string | Absent)[]): string =>
  lines(...items.map((item) => item && `- ${item}`));
export const smallPrint = (text: string | Absent): string => (text ? `-# ${text}` : '');

export const userMention = (id: string): string => `<@${id}>`;
export const roleMention = (id: string): string => `<@&${id}>`;
export const channelMention = (id: string): string => `<#${id}>`;

/** `4:07`, or `1:04:07`. */
export function duration(ms: number): string {
  const seconds = Math.floor(ms / SECOND);
  const [hours, minutes] = [Math.floor(seconds / 3600), Math.floor(seconds / 60) % 60];
  const two = (part: number): string => String(part).padStart(2, '0');
  return `${hours > 0 ? `${hours}:${two(minutes)}` : minutes}:${two(seconds % 60)}`;
}

/** Discord shows it in each reader's own time zone. */
export const timestamp = (time: number, style: 'R' | 'f' | 't' | 'd'): string =>
  `<t:${Math.floor(time / SECOND)}:${style}>`;
