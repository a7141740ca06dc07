import type { Preferences } from '../../play/index.ts';
import { type Picture, textOf } from '../transport/picture.ts';
import type { Post } from '../transport/post.ts';
import { lines } from '../words.ts';

/** Some words and a picture, which is told in words too if the player prefers that. */
export const illustrated = (content: string, picture: Picture, preferences: Preferences): Post =>
  preferences.textBoard ? { content: lines(content, textOf(picture)) } : { content, picture };

const COLOURS = { plain: 0x11604c, hint: 0x46f0d2, question: 0xff9d1c, loss: 0xff5d73 };
export type Tone = keyof typeof COLOURS;

/** An embed lies under the picture, beside the buttons. On a small phone, text above it is off the screen. */
export const caption = (description: string, tone: Tone = 'plain'): Post => ({
  embed: { description, color: COLOURS[tone] },
});
