// A lost board of any kind can answer Why? The answer uses only the face-up cards, so it gives nothing away.
import { type BoardView, type Preferences, Refusal } from '../../play/index.ts';
import type { Words } from '../../words/index.ts';
import { boardPicture } from '../message/picture.ts';
import { type Button, button, type Post } from '../message/post.ts';
import { whyText } from '../message/reasons.ts';
import { sceneOf } from './story.ts';

export const whyButton = (words: Words, { lost }: BoardView, id: string): Button | undefined =>
  lost?.lock && button(words.reasons.why, id);

/**
 * Makes the answer to Why? A player with the text board gets the reasons alone: they name their cards, and a
 * phone has no room for the whole position too.
 */
export function whyPost(words: Words, board: BoardView, preferences: Preferences): Post {
  const lock = board.lost?.lock;
  if (!lock) throw new Refusal('illegal-move');
  const content = whyText(words, lock);
  if (preferences.textBoard) return { content };
  const scene = { ...sceneOf(board), frozen: true, isCropped: true };
  return { content, picture: boardPicture(words, scene, preferences) };
}
