import type { Card } from '../../engine/cards.ts';
import type { GameView, Grade, Ranking } from '../../play/index.ts';
import type { Scene } from '../../render/scene.ts';
import { questionRows } from '../buttons.ts';
import { buttonId } from '../transport/custom-id.ts';
import { safeName } from '../transport/names.ts';
import { type Button, button, type ControlRow, type Post } from '../transport/post.ts';
import {
  capitalised,
  dotted,
  lines,
  moveWords,
  newsOf,
  plural,
  sentences,
  timestamp,
  titleOf,
} from '../words.ts';
import { type Marks, moveRows, movesOf } from './move-rows.ts';
import { deadEndPanel, endPanel, morePanel } from './panels.ts';
import { caption, illustrated, type Tone } from './picture.ts';
import { endingOf, outcomeWords } from './stakes.ts';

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

const RANKINGS: Record<Ranking, string> = {
  ranked: 'Ranked',
  chosen: 'Unranked (chosen deal)',
  shuffled: 'Unranked (raw shuffle)',
  challenge: 'Unranked (challenge)',
  practice: 'Unranked (practice)',
  hint: 'Unranked (hint used)',
  repeat: 'Unranked (deal seen before)',
  erased: 'Unranked (deal seen before)',
  late: 'Unranked (its day is over)',
};

export const gradeWords = ({ difficulty, verdict, fair }: Grade): string =>
  verdict ? dotted(difficulty && capitalised(difficulty), fair && 'Fair') : 'Any';

export function heading({ viewer, title, grade, ranking, moveCount, rewinds }: GameView): string {
  return lines(
    dotted(`**${safeName(viewer.name)}**`, titleOf(title), gradeWords(grade)),
    dotted(
      title.kind !== 'ranked' && RANKINGS[ranking],
      plural(moveCount, 'move'),
      plural(rewinds, 'rewind'),
    ),
  );
}

export function verdictLine({ grade: { verdict }, status }: GameView): string | undefined {
  if (!verdict || verdict === 'winnable' || status === 'won') return undefined;
  const line =
    verdict === 'unknown'
      ? 'The solver could not tell if this deal can be won.'
      : '⚠️ This deal cannot be won.';
  return sentences(line, status === 'open' && 'Giving it up is no loss.');
}

function dailyAside({ daily, title, status, moveCount, viewer }: GameView): string | undefined {
  if (!daily) return undefined;
  const number = title.kind === 'daily' && title.deal && `This was Deal #${title.deal}.`;
  if (daily.isLate)
    return sentences('That day is over, so this game earns no standing, points or streak.', number);
  if (status !== 'open')
    return (
      number ||
      (viewer.now < daily.endsAt ? `The next daily comes ${timestamp(daily.endsAt, 'R')}.` : undefined)
    );
  if (viewer.now >= daily.endsAt)
    return `A new day has begun. This game counts until ${timestamp(daily.closesAt, 't')}.`;
  return moveCount === 0 ? `Today’s daily ends ${timestamp(daily.endsAt, 'R')}.` : undefined;
}

function tournamentAside({ tournament, status, moveCount }: GameView): string | undefined {
  if (tournament?.isLate) return 'The tournament has closed, so this game is not in its standings.';
  const isNews = tournament && (status !== 'open' || moveCount === 0);
  return isNews ? `The tournament’s close: ${timestamp(tournament.closesAt, 'R')}.` : undefined;
}

export function happenedIn({ tookBack, latest, moveCount, legal }: GameView): string {
  if (!tookBack) return newsOf(latest) || (legal.length > 1 ? 'Tap a card’s button to move it.' : '');
  if (tookBack.count === 1) return `Took back ${moveWords(tookBack.first)}.`;
  return moveCount === 0 ? 'Back at the opening layout.' : `Took back ${plural(tookBack.count, 'move')}.`;
}

function storyOf(game: GameView, { news = happenedIn(game), yes, rescue }: BoardOptions): string {
  if (yes || rescue !== undefined || game.legal.some((move) => move !== 'deal')) return news;
  if (game.legal.length > 0) return sentences(news, 'No card can move: deal the reserve.');
  return lines(news, '**Dead end: no moves left.** Undo, rewind or restart to try another way.');
}

function rowsOf(game: GameView, options: BoardOptions): ControlRow[] {
  if (game.outcome) return endPanel(game);
  if (options.yes) return questionRows(options.yes, button('Cancel', buttonId('board', game)));
  if (options.more) return morePanel(game);
  return game.legal.length === 0 ? deadEndPanel(game, options) : moveRows(game, options);
}

function sceneOf(game: GameView, { hint, picked, lock }: BoardOptions): Scene {
  const focus: Scene['focus'] = hint
    ? { kind: 'hint', moves: [hint] }
    : picked && { kind: 'picked', moves: movesOf(game, picked) };
  return { focus, frozen: game.status !== 'open', ...game.table, ...(lock && { moved: [], lock }) };
}

export function boardPost(game: GameView, options: BoardOptions = {}): Post {
  const { outcome, viewer } = game;
  const aside = options.aside ?? dailyAside(game) ?? tournamentAside(game);
  const story = lines(
    outcome ? outcomeWords(game, outcome) : storyOf(game, options),
    verdictLine(game),
    aside && `-# ${aside}`,
  );
  const picture = { scene: sceneOf(game, options), theme: viewer.preferences };
  return {
    rows: rowsOf(game, options),
    private: game.private,
    ...illustrated(lines(heading(game), outcome && endingOf(game)), picture, viewer.preferences),
    ...(story !== '' && caption(story, options.yes ? 'question' : options.tone)),
  };
}

export const staleBoard = (game: GameView): Post =>
  boardPost(game, {
    aside:
      game.status === 'open'
        ? 'That tap was on an older board and changed nothing. This is the game now.'
        : 'This game is over. If you have another open, `/scorpion resume` brings it back.',
  });
