import type { SharedView } from '../../play/index.ts';
import { DEFAULT_THEME } from '../../render/scene.ts';
import { type Words, wordsFor } from '../../words/index.ts';
import { buttonsText, happenedIn, progressText, sceneOf, storyOf } from '../board/story.ts';
import { sharedWinPicture } from '../board/win-picture.ts';
import type { InteractionContext } from '../context.ts';
import { safeName } from '../message/names.ts';
import { boardPicture } from '../message/picture.ts';
import type { Post } from '../message/post.ts';
import { dotted, lines, smallPrint } from '../message/text.ts';
import { endRows, playRows } from './rows.ts';

/**
 * The winners' names may take this many of a message's 2,000 characters. The rest is for the heading, and for
 * the picture's text if it cannot be sent.
 */
const ROOM_FOR_NAMES = 1500;

export interface SharedOptions {
  readonly asksToEnd?: boolean;
  /** This is shown as a last line, in small print. */
  readonly aside?: string;
}

/**
 * Gives a shared board's language. It is the same whoever taps, or the board would change language from move
 * to move.
 */
export const sharedWords = ({ serverWords }: InteractionContext, { locale }: SharedView): Words =>
  locale ? wordsFor(locale) : serverWords;

function heading(words: Words, board: SharedView): string {
  const { titles, grades } = words.common;
  const { difficulty } = board.grade;
  const progress = board.status === 'open' && progressText(words, board);
  return smallPrint(
    dotted(`**${words.sharedBoard.title}**`, titles.deal(board), difficulty && grades[difficulty], progress),
  );
}

function winText(words: Words, { players }: SharedView): string {
  const names = players.map((name) => safeName(words, name));
  while (names.join(', ').length > ROOM_FOR_NAMES) names.pop();
  return words.sharedBoard.won({ names, more: players.length - names.length });
}

function textOf(words: Words, board: SharedView): string {
  const { status, actor, revision } = board;
  const byActor = (news: string): string =>
    actor ? words.sharedBoard.by({ name: safeName(words, actor), news }) : news;
  if (status === 'won') return winText(words, board);
  if (status === 'given-up') return byActor(words.sharedBoard.ended);
  return revision === 0
    ? lines(words.sharedBoard.invitation, storyOf(words, board))
    : storyOf(words, board, byActor(happenedIn(words, board)));
}

const verdictText = (words: Words, { grade: { verdict }, status }: SharedView): string | undefined =>
  verdict && verdict !== 'winnable' && status !== 'won' ? words.board.verdicts[verdict] : undefined;

export function sharedPost(words: Words, board: SharedView, { asksToEnd, aside }: SharedOptions = {}): Post {
  const isOpen = board.status === 'open';
  const text = asksToEnd ? words.sharedBoard.askToEnd : textOf(words, board);
  return {
    content: lines(
      heading(words, board),
      text,
      buttonsText(words, board),
      verdictText(words, board),
      smallPrint(aside),
    ),
    picture:
      board.status === 'won'
        ? sharedWinPicture(words, board)
        : boardPicture(words, { ...sceneOf(board), frozen: !isOpen }, DEFAULT_THEME),
    rows: isOpen ? playRows(words, board, asksToEnd) : endRows(words, board),
    needsAudience: true,
  };
}

/**
 * Words a shared board for the outbox. There is no `board` when a newer message shows it, and this one then
 * points there.
 */
export const trackedBoardPost = (words: Words, { board }: { board?: SharedView }): Post =>
  board ? sharedPost(words, board) : { content: smallPrint(words.board.movedDown) };
