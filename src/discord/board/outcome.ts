// This file words how a game ended, and what it earned.

import { JOINS_TO_WIN } from '../../engine/position.ts';
import type { GameView, Outcome, Placing, Rival } from '../../play/index.ts';
import { starsText } from '../../render/star-text.ts';
import type { Words } from '../../words/index.ts';
import { safeName } from '../message/names.ts';
import { briefResult } from '../message/results.ts';
import { dotted, duration, lines, sentences } from '../message/text.ts';
import { costLines } from './stakes.ts';

export const placingText = (words: Words, placing: Placing): string =>
  words.outcome.placing[placing.board](placing);

function rivalLine(words: Words, rival: Rival): string {
  const said = words.outcome;
  if (rival.kind === 'playing') {
    return said.rival.playing({ name: safeName(words, rival.name), joined: rival.joined, of: JOINS_TO_WIN });
  }
  return said.rival[rival.kind]({ name: safeName(words, rival.theirs.name) });
}

/** Gives both results, one above the other. */
export const comparison = (words: Words, rival?: Rival): string =>
  !rival || rival.kind === 'playing'
    ? ''
    : lines(
        dotted(words.outcome.you, briefResult(words, rival.own)),
        dotted(safeName(words, rival.theirs.name), briefResult(words, rival.theirs)),
      );

/**
 * Says whether a win is shown as a picture of both results, with no medal. It is when the rival did as well
 * or better.
 */
export const isShownBeside = ({ status, outcome }: GameView): boolean =>
  status === 'won' && (outcome?.rival?.kind === 'behind' || outcome?.rival?.kind === 'tied');

function gains(words: Words, { ranking, grade: { difficulty } }: GameView, outcome: Outcome): string {
  const said = words.outcome;
  const { earned, away, winStreak, dailyStreak } = outcome;
  return lines(
    dotted(
      earned.points > 0 && (away ? said.pointsAway : said.points)({ count: earned.points }),
      dailyStreak > 1
        ? said.dailyStreak({ count: dailyStreak })
        : winStreak > 1 && said.winStreak({ count: winStreak }),
    ),
    away === 'dm' && ranking === 'ranked' && said.inDm,
    earned.ranked > 0 &&
      earned.points === 0 &&
      difficulty &&
      said.noPoints({ level: words.today.names[difficulty] }),
  );
}

export function endingText(
  { outcome: said }: Words,
  { status, activeMs, joined, stars, outcome, challenge }: GameView,
): string {
  if (status !== 'won') return said.givenUp({ joined, of: JOINS_TO_WIN });
  // In a challenge, "You won" would be taken to mean the contest, so it is said only to a player who is
  // ahead.
  const isCleared = challenge && outcome?.rival?.kind !== 'ahead';
  const tell = isCleared ? said.cleared : outcome?.isFirstWin ? said.firstWin : said.won;
  return sentences(tell({ time: duration(activeMs) }), starsText(stars));
}

/**
 * Words what the game's end has changed for the player, such as points and streaks. It is empty if nothing
 * has.
 */
export function outcomeText(words: Words, game: GameView, outcome: Outcome): string {
  const { stakes, rival, placing, excluded } = outcome;
  const isWin = game.status === 'won';
  const isBetweenTwo = rival && rival.kind !== 'playing' && placing?.of === 2;
  return lines(
    rival && rivalLine(words, rival),
    !isShownBeside(game) && comparison(words, rival),
    isWin && gains(words, game, outcome),
    isWin && placing && !isBetweenTwo && placingText(words, placing),
    sentences(stakes.loss === 'yes' && words.stakes.loss.yes, ...costLines(words, stakes, 'after')),
    isWin && excluded && words.outcome.excluded[excluded],
  );
}
