// This file makes a player's own board into a message.
import type { GameView, Outlook } from '../../play/index.ts';
import { boardText, type TextSavings } from '../../render/text.ts';
import type { Words } from '../../words/index.ts';
import { questionRows } from '../message/buttons.ts';
import { buttonId } from '../message/custom-id.ts';
import { boardPicture, illustrated } from '../message/picture.ts';
import { type Button, button, type ControlRow, type Post } from '../message/post.ts';
import { entryRow, withResults } from '../message/results-picture.ts';
import { lines, smallPrint } from '../message/text.ts';
import { asideOf, details, duelLine, heading, starsInReach, verdictLine } from './asides.ts';
import type { Marks } from './move-rows.ts';
import { comparison, endingText, isShownBeside, outcomeText } from './outcome.ts';
import { endPanel, morePanel, playPanel } from './panels.ts';
import { fitsOnPhone } from './phone.ts';
import { buttonsText, happenedIn, sceneOf, storyOf } from './story.ts';
import { ownWinPicture } from './win-picture.ts';

export interface BoardOptions extends Marks {
  /** This is said instead of what has just happened. */
  readonly news?: string;
  /** The player has just used Go back, and this says how sure it is that the game can be won from here. */
  readonly outlook?: Outlook;
  /** This is shown as a last line, in small print. */
  readonly aside?: string;
  readonly more?: boolean;
  /** When `news` is a question, these are the buttons that agree to it. */
  readonly yes?: readonly (Button | false | undefined)[];
}

/** These are the things that a board can give up to fit on a phone. */
interface Savings extends TextSavings {
  readonly hasNoMenu?: boolean;
  /** Leaves out what has just happened. */
  readonly hasNoNews?: boolean;
  /** Leaves out what the marks on the buttons mean. */
  readonly hasNoKey?: boolean;
}

/** A crowded board makes these savings one after another, until it fits. */
const SAVINGS: readonly (keyof Savings)[] = [
  'hasNoMenu',
  'isBrief',
  'hasSmallColumns',
  'hasNoNews',
  'hasNoKey',
];

function textOf(words: Words, game: GameView, options: BoardOptions & Savings): string {
  const { news, outlook, more, yes, picked, hasNoNews, hasNoKey } = options;
  if (game.outcome) return lines(endingText(words, game), outcomeText(words, game, game.outcome));
  if (more) return details(words, game);
  const happened = hasNoNews ? '' : happenedIn(words, game);
  const story = outlook
    ? lines(smallPrint(happened), words.board.outlooks[outlook])
    : (news ?? (storyOf(words, game, happened) || (game.isNewcomer && words.board.goal)));
  return lines(story, !yes && !picked && !hasNoKey && buttonsText(words, game));
}

function rowsOf(words: Words, game: GameView, options: BoardOptions & Savings): ControlRow[] {
  if (game.outcome) return endPanel(words, game);
  if (options.yes) return questionRows(options.yes, button(words.common.cancel, buttonId('board', game)));
  if (options.more) return morePanel(words, game);
  return playPanel(words, game, options, !!options.hasNoMenu);
}

function pictured(words: Words, game: GameView, text: string, options: Marks & Savings): Post {
  const { status, outcome, viewer } = game;
  const rival = outcome?.rival;
  if (rival && rival.kind !== 'playing' && isShownBeside(game)) {
    const rows = [entryRow(words, rival.theirs), entryRow(words, { ...rival.own, isOwn: true })];
    return withResults(words, text, comparison(words, rival), rows);
  }
  if (status === 'won') return illustrated(text, ownWinPicture(words, game), viewer.preferences);
  const scene = { ...sceneOf(game, options), stars: starsInReach(game), frozen: status !== 'open' };
  const picture = {
    ...boardPicture(words, scene, viewer.preferences),
    text: () => boardText(words, scene, options),
  };
  return illustrated(text, picture, viewer.preferences);
}

function laidOut(words: Words, game: GameView, options: BoardOptions & Savings): Post {
  const text = lines(
    heading(words, game),
    duelLine(words, game),
    textOf(words, game, options),
    verdictLine(words, game),
    smallPrint(options.aside ?? asideOf(words, game)),
  );
  return {
    // More and a question are shown without the picture, since their text needs its room on a phone.
    ...(options.more || options.yes ? { content: text } : pictured(words, game, text, options)),
    rows: rowsOf(words, game, options),
    private: game.private,
    subject: game.status === 'open' ? game.id : undefined,
  };
}

/**
 * Says whether a board has more to show than usual, and so may need savings. An ordinary board is never
 * measured, so that its menu does not come and go from turn to turn.
 */
const isCrowded = (
  { viewer, tried, lost, duel, private: isPrivate }: GameView,
  { aside }: BoardOptions,
): boolean => viewer.preferences.textBoard || tried.length > 0 || !!lost || (isPrivate && !!(duel || aside));

export function boardPost(words: Words, game: GameView, options: BoardOptions = {}): Post {
  let [saved, post] = [options, laidOut(words, game, options)];
  for (const saving of isCrowded(game, options) ? SAVINGS : []) {
    if (fitsOnPhone(post)) break;
    saved = { ...saved, [saving]: true };
    post = laidOut(words, game, saved);
  }
  return post;
}
