// The answer to Why? on a live board of any kind. It rests on the face-up cards alone.
import { type BoardView, type Preferences, Refusal } from '../../play/index.ts';
import type { Words } from '../../words/index.ts';
import { boardPicture } from '../message/picture.ts';
import { type Button, button, type Post } from '../message/post.ts';
import { whyText } from '../message/reasons.ts';
import { sceneOf } from './story.ts';

export const whyButton = (words: Words, { lost }: BoardView, id: string): Button | undefined =>
  lost?.lock && button(words.reasons.why, id);

/** A phone has no room for the position in words beside the links, and each link names its cards anyway. */
export function whyPost(words: Words, board: BoardView, preferences: Preferences): Post {
  const lock = board.lost?.lock;
  if (!lock) throw new Refusal('illegal-move');
  const content = whyText(words, lock);
  if (preferences.textBoard) return { content };
  const scene = { ...sceneOf(board), frozen: true, isCropped: true };
  return { content, picture: boardPicture(words, scene, preferences) };
}
