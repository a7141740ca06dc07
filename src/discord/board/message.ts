import type { Card } from '../../engine/cards.ts';
import type { BoardView, GameView } from '../../play/index.ts';
import type { Scene } from '../../render/scene.ts';
import type { Words } from '../../words/index.ts';
import { questionRows } from '../message/buttons.ts';
import { buttonId } from '../message/custom-id.ts';
import { namedMove, newsOf } from '../message/moves.ts';
import { safeName } from '../message/names.ts';
import { boardPicture, caption, illustrated, type Tone } from '../message/picture.ts';
import { type Button, button, type ControlRow, type Post } from '../message/post.ts';
import { dotted, lines, sentences, smallPrint, timestamp } from '../message/text.ts';
import { gradeText, titleText } from '../message/titles.ts';
import { type Marks, movesOf } from './move-rows.ts';
import { endingText, outcomeText } from './outcome.ts';
import { deadEndPanel, endPanel, morePanel, playPanel } from './panels.ts';

export interface BoardOptions extends Marks {
  /** What just happened, if it is not simply the last move. */
  readonly news?: string;
  readonly tone?: Tone;
  /** A last line in small print. */
  readonly aside?: string;
  readonly more?: boolean;
  /** The news is a question, and these agree to it. */
  readonly yes?: readonly (Button | false | undefined)[];
  readonly lock?: readonly Card[];
}

export function heading(
  words: Words,
  { viewer, title, grade, ranking, moveCount, rewinds }: GameView,
): string {
  return lines(
    dotted(`**${safeName(words, viewer.name)}**`, titleText(words, title), gradeText(words, grade)),
    dotted(
      title.kind !== 'ranked' && words.board.rankings[ranking],
      words.common.moves({ count: moveCount }),
      words.common.rewinds({ count: rewinds }),
    ),
  );
}

export function verdictLine(words: Words, { grade: { verdict }, status }: GameView): string | undefined {
  if (!verdict || verdict === 'winnable' || status === 'won') return undefined;
  return sentences(words.board.verdicts[verdict], status === 'open' && words.board.noLoss);
}

function dailyAside(
  { board: { asides } }: Words,
  { daily, title, status, moveCount, viewer }: GameView,
): string | undefined {
  if (!daily) return undefined;
  const number = title.kind === 'daily' && title.deal && asides.wasDeal({ deal: title.deal });
  const [isOver, when] = [viewer.now >= daily.endsAt, timestamp(daily.endsAt, 'R')];
  if (daily.isLate) return sentences(asides.dayOver, number);
  if (status !== 'open') return number || (isOver ? undefined : asides.nextDaily({ when }));
  if (isOver) return asides.newDay({ when: timestamp(daily.closesAt, 't') });
  return moveCount === 0 ? asides.dailyEnds({ when }) : undefined;
}

function tournamentAside(
  { board: { asides } }: Words,
  { tournament, status, moveCount }: GameView,
): string | undefined {
  if (tournament?.isLate) return asides.tournamentClosed;
  const isNews = tournament && (status !== 'open' || moveCount === 0);
  return isNews ? asides.tournamentCloses({ when: timestamp(tournament.closesAt, 'R') }) : undefined;
}

export function happenedIn(words: Words, { tookBack, latest, moveCount, legal }: BoardView): string {
  if (!tookBack) return newsOf(words, latest) || (legal.length > 1 ? words.board.tapACard : '');
  if (tookBack.count === 1) return words.board.tookBack({ move: namedMove(tookBack.first) });
  return moveCount === 0 ? words.board.backAtOpening : words.board.tookBackSeveral(tookBack);
}

function storyOf(
  words: Words,
  game: GameView,
  { news = happenedIn(words, game), yes, rescue }: BoardOptions,
): string {
  if (yes || rescue !== undefined || game.legal.some((move) => move !== 'deal')) return news;
  return game.legal.length > 0 ? sentences(news, words.board.dealToGoOn) : lines(news, words.board.deadEnd);
}

function rowsOf(words: Words, game: GameView, options: BoardOptions): ControlRow[] {
  if (game.outcome) return endPanel(words, game);
  if (options.yes) return questionRows(options.yes, button(words.common.cancel, buttonId('board', game)));
  if (options.more) return morePanel(words, game);
  return game.legal.length === 0 ? deadEndPanel(words, game, options) : playPanel(words, game, options);
}

function sceneOf(game: GameView, { hint, picked, lock }: BoardOptions): Scene {
  const focus: Scene['focus'] = hint
    ? { kind: 'hint', moves: [hint] }
    : picked && { kind: 'picked', moves: movesOf(game, picked) };
  return { focus, frozen: game.status !== 'open', ...game.table, ...(lock && { moved: [], lock }) };
}

export function boardPost(words: Words, game: GameView, options: BoardOptions = {}): Post {
  const { outcome } = game;
  const { preferences } = game.viewer;
  const story = lines(
    outcome ? outcomeText(words, game, outcome) : storyOf(words, game, options),
    verdictLine(words, game),
    smallPrint(options.aside ?? dailyAside(words, game) ?? tournamentAside(words, game)),
  );
  const picture = boardPicture(words, sceneOf(game, options), preferences);
  return {
    ...illustrated(lines(heading(words, game), outcome && endingText(words, game)), picture, preferences),
    ...(story !== '' && caption(story, options.yes ? 'question' : options.tone)),
    rows: rowsOf(words, game, options),
    private: game.private,
  };
}

export const staleBoard = (words: Words, game: GameView): Post =>
  boardPost(words, game, { aside: words.board.asides[game.status === 'open' ? 'stale' : 'over'] });
