import type { Preferences } from '../../play/records.ts';
import { drawBoard } from '../../render/board.ts';
import type { Scene } from '../../render/scene.ts';
import { altText, boardText } from '../../render/text.ts';
import type { Post } from '../post.ts';
import { lines } from './words.ts';

/** Some words and a board, which is a picture or text as the player prefers. */
export function withBoard(content: string, scene: Scene, preferences: Preferences): Post {
  const text = (): string => boardText(scene.view);
  if (preferences.textBoard) return { content: lines(content, text()) };
  return { content, picture: { alt: altText(scene.view), text, draw: () => drawBoard(scene, preferences) } };
}
