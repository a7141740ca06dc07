import type { Preferences } from '../../play/index.ts';
import { drawBoard } from '../../render/draw.ts';
import type { Scene, Theme } from '../../render/scene.ts';
import { altText, boardText } from '../../render/text.ts';
import type { Words } from '../../words/index.ts';
import type { Picture } from '../transport/post.ts';
import type { Post } from './post.ts';
import { lines, smallPrint } from './text.ts';

/** An illustration is a picture with a text form, for players who have chosen the text board. */
export interface Illustration extends Picture {
  text(): string;
}

export function boardPicture(words: Words, scene: Scene, theme: Theme, draw = drawBoard): Illustration {
  const text = (): string => boardText(words, scene);
  return {
    file: () => ({ name: 'board.png', data: draw(scene, theme, words.picture.labels) }),
    altText: () => altText(words, scene),
    isQuick: true,
    text,
    standIn: () => lines(text(), smallPrint(words.picture.notAttached)),
  };
}

/**
 * Makes a post of some text and a picture. A player who has chosen the text board gets the picture as text.
 */
export const illustrated = (content: string, picture: Illustration, preferences: Preferences): Post =>
  preferences.textBoard ? { content: lines(content, picture.text()) } : { content, picture };
