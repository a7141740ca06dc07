import type { Preferences } from '../../play/records.ts';
import type { Scene } from '../../render/scene.ts';
import { boardText } from '../../render/text.ts';
import type { Post } from '../transport/post.ts';
import { lines } from './words.ts';

/** Some words and a board, which is a picture or text as the player prefers. */
export const withBoard = (content: string, scene: Scene, preferences: Preferences): Post =>
  preferences.textBoard
    ? { content: lines(content, boardText(scene)) }
    : { content, picture: { scene, theme: preferences } };
