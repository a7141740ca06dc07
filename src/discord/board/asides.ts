// Besides its moves, a player's board has a heading, and may say whom it is played against and when it
// closes.

import type { GameView } from '../../play/index.ts';
import { starsText } from '../../render/star-text.ts';
import type { Words } from '../../words/index.ts';
import { safeName } from '../message/names.ts';
import { briefResult } from '../message/results.ts';
import { dotted, duration, lines, sentences, smallPrint, timestamp } from '../message/text.ts';
import { titleText } from '../message/titles.ts';
import { progressText } from './story.ts';

/** Gives the stars that an open game can still earn. A deal that is known to be unwinnable shows none. */
export const starsInReach = ({ status, grade, stars }: GameView): number | undefined =>
  status === 'open' && grade.verdict !== 'unwinnable' ? stars : undefined;

/** Says what has just cost a star. Only a hint takes the last one. */
function starNews({ board }: Words, game: GameView): string | false {
  const stars = starsInReach(game);
  if (!game.hasLostStar || stars === undefined) return false;
  return sentences(starsText(stars), board.starLost[stars > 0 ? 'rewind' : 'hint']);
}

/** Words the board's first line. It is in small print, which keeps it to one line on a phone. */
export function heading(words: Words, game: GameView): string {
  const { title, status } = game;
  const { difficulty } = game.grade;
  const deal =
    title.kind === 'ranked' && difficulty
      ? words.board.unnumbered[difficulty]
      : dotted(titleText(words, title), difficulty && words.common.grades[difficulty]);
  const name = `**${safeName(words, game.viewer.name)}**`;
  // A phone has no room for another line, so for one turn the news of a lost star replaces the deal's name.
  const about = starNews(words, game) || dotted(deal, status === 'open' && progressText(words, game));
  return smallPrint(dotted(name, about));
}

/** Says whom an open game is played against, and what they have done. */
export function duelLine(words: Words, { duel, status }: GameView): string {
  if (!duel || status !== 'open') return '';
  const name = safeName(words, duel.name);
  const { against, toBeat } = words.board.duel;
  return smallPrint(
    duel.toBeat ? toBeat({ name, result: briefResult(words, duel.toBeat) }) : against({ name }),
  );
}

/** Words the game's details, which More shows. */
export const details = ({ board, common }: Words, game: GameView): string =>
  lines(
    board.rankings[game.ranking],
    smallPrint(
      dotted(
        common.moves({ count: game.moveCount }),
        common.rewinds({ count: game.rewinds }),
        board.timeSoFar({ time: duration(game.timeSoFarMs) }),
        game.grade.fair && board.fair,
      ),
    ),
    smallPrint(board.progressMeans),
  );

export function verdictLine(words: Words, game: GameView): string | undefined {
  const { verdict } = game.grade;
  if (!verdict || verdict === 'winnable' || game.status === 'won') return undefined;
  const warning = words.board.verdicts[verdict];
  if (game.status !== 'open') return warning;
  return game.moveCount === 0 ? sentences(warning, words.board.noLoss) : smallPrint(warning);
}

const isFresh = ({ moveCount, isNewcomer }: GameView): boolean => moveCount === 0 && !isNewcomer;

function dailyAside({ board: { asides } }: Words, game: GameView): string | undefined {
  const { daily, title, status, viewer } = game;
  if (!daily) return undefined;
  const number = title.kind === 'daily' && title.deal && asides.wasDeal({ deal: title.deal });
  const [isOver, when] = [viewer.now >= daily.endsAt, timestamp(daily.endsAt, 't')];
  if (daily.isLate) return sentences(asides.dayOver, status !== 'open' && number);
  if (status !== 'open') return number || (isOver ? undefined : asides.nextDaily({ when }));
  if (isOver) return asides.newDay({ when: timestamp(daily.closesAt, 't') });
  return isFresh(game) ? asides.dailyEnds({ when }) : undefined;
}

function tournamentAside({ board: { asides } }: Words, game: GameView): string | undefined {
  const { tournament, status } = game;
  if (tournament?.isLate) return asides.tournamentClosed;
  const isNews = tournament && (status !== 'open' || isFresh(game));
  return isNews ? asides.tournamentCloses({ when: timestamp(tournament.closesAt, 'f') }) : undefined;
}

/** A win that earned no points says why, unless it was played for a challenge or for practice. */
const unrankedAside = (words: Words, { status, ranking, challenge }: GameView): string | undefined =>
  status === 'won' && !challenge && ranking !== 'ranked' && ranking !== 'practice'
    ? words.board.rankings[ranking]
    : undefined;

const turnAside = (words: Words, { isTurnTaken, grade: { difficulty } }: GameView): string | undefined =>
  isTurnTaken && difficulty ? words.outcome.noPoints({ level: words.today.names[difficulty] }) : undefined;

export const asideOf = (words: Words, game: GameView): string | undefined =>
  game.excluded && game.status === 'open' && game.moveCount === 0
    ? words.outcome.excluded[game.excluded]
    : (dailyAside(words, game) ??
      tournamentAside(words, game) ??
      unrankedAside(words, game) ??
      turnAside(words, game));
