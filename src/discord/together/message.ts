import type { SharedView } from '../../play/index.ts';
import { DEFAULT_THEME } from '../../render/scene.ts';
import type { Words } from '../../words/index.ts';
import { happenedIn } from '../board/message.ts';
import { safeName } from '../message/names.ts';
import { boardPicture, caption } from '../message/picture.ts';
import type { Post } from '../message/post.ts';
import { dotted, lines, smallPrint } from '../message/text.ts';
import { gradeText } from '../message/titles.ts';
import { endQuestionRows, endRows, playRows } from './rows.ts';

/** Of a message's 2,000 characters, beside a heading and a won board told in words. */
const ROOM_FOR_NAMES = 1500;

export interface SharedOptions {
  readonly asksToEnd?: boolean;
  readonly aside?: string;
}

function winText(words: Words, { players }: SharedView): string {
  const names = players.map((name) => safeName(words, name));
  while (names.join(', ').length > ROOM_FOR_NAMES) names.pop();
  return words.together.won({ names, more: players.length - names.length });
}

function newsOf(words: Words, board: SharedView): string {
  if (board.status === 'won') return winText(words, board);
  if (board.revision === 0) return words.together.invitation;
  const news = board.status === 'open' ? happenedIn(words, board) : words.together.ended;
  return board.actor ? words.together.by({ name: safeName(words, board.actor), news }) : news;
}

export function sharedPost(words: Words, board: SharedView, { asksToEnd, aside }: SharedOptions = {}): Post {
  const isOpen = board.status === 'open';
  const heading = dotted(
    `**${words.together.title}**`,
    words.common.titles.deal(board),
    gradeText(words, board.grade),
  );
  return {
    content: heading,
    picture: boardPicture(words, { ...board.table, frozen: !isOpen }, DEFAULT_THEME),
    ...caption(lines(asksToEnd ? words.together.askToEnd : newsOf(words, board), smallPrint(aside))),
    rows: (isOpen ? (asksToEnd ? endQuestionRows : playRows) : endRows)(words, board),
    needsAudience: true,
  };
}
