// A player's board as a message. It has no embed, since people can hide those.
import type { GameView } from '../../play/index.ts';
import type { Words } from '../../words/index.ts';
import { questionRows } from '../message/buttons.ts';
import { buttonId } from '../message/custom-id.ts';
import { boardPicture, illustrated } from '../message/picture.ts';
import { type Button, button, type ControlRow, type Post } from '../message/post.ts';
import { entryRow, withResults } from '../message/results-picture.ts';
import { lines, smallPrint } from '../message/text.ts';
import { asideOf, details, heading, starsInReach, verdictLine } from './asides.ts';
import type { Marks } from './move-rows.ts';
import { comparison, endingText, isShownBeside, outcomeText } from './outcome.ts';
import { endPanel, morePanel, playPanel } from './panels.ts';
import { sceneOf, shiftText, storyOf } from './story.ts';
import { ownWinPicture } from './win-picture.ts';

export interface BoardOptions extends Marks {
  /** Said in place of what has just happened. */
  readonly news?: string;
  /** A line in small print. */
  readonly aside?: string;
  readonly more?: boolean;
  /** The news is a question, and these agree to it. */
  readonly yes?: readonly (Button | false | undefined)[];
}

function textOf(words: Words, game: GameView, { news, more, yes, picked }: BoardOptions): string {
  if (game.outcome) return lines(endingText(words, game), outcomeText(words, game, game.outcome));
  if (more) return details(words, game);
  const story = news ?? (storyOf(words, game) || (game.isNewcomer && words.board.goal));
  return lines(story, !yes && !picked && shiftText(words, game));
}

function rowsOf(words: Words, game: GameView, options: BoardOptions): ControlRow[] {
  if (game.outcome) return endPanel(words, game);
  if (options.yes) return questionRows(options.yes, button(words.common.cancel, buttonId('board', game)));
  if (options.more) return morePanel(words, game);
  return playPanel(words, game, options);
}

function pictured(words: Words, game: GameView, text: string, marks: Marks): Post {
  const { status, outcome, viewer } = game;
  const rival = outcome?.rival;
  if (rival && rival.kind !== 'playing' && isShownBeside(game)) {
    const rows = [entryRow(words, rival.theirs), entryRow(words, { ...rival.own, isOwn: true })];
    return withResults(words, text, comparison(words, rival), rows);
  }
  const picture =
    status === 'won'
      ? ownWinPicture(words, game)
      : boardPicture(
          words,
          { ...sceneOf(game, marks), stars: starsInReach(game), frozen: status !== 'open' },
          viewer.preferences,
        );
  return illustrated(text, picture, viewer.preferences);
}

export function boardPost(words: Words, game: GameView, options: BoardOptions = {}): Post {
  const text = lines(
    heading(words, game),
    textOf(words, game, options),
    verdictLine(words, game),
    smallPrint(options.aside ?? asideOf(words, game)),
  );
  return {
    // More needs the picture's room on a phone, and so does a question with all that it puts at stake.
    ...(options.more || options.yes ? { content: text } : pictured(words, game, text, options)),
    rows: rowsOf(words, game, options),
    private: game.private,
    subject: game.status === 'open' ? game.id : undefined,
  };
}
