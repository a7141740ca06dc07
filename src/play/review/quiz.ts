// Makes the "What would you play?" question of a key moment, and its answer.
import { columnOf, mask, type Position, type View } from '../../engine/position.ts';
import { type Move, sameMove } from '../../engine/rules.ts';
import type { Moment, Option } from '../../solver/findings.ts';
import { isClearlyBelow } from '../../solver/odds.ts';
import { type Reason, reasonFor } from './reason.ts';

export interface WeighedMove extends Pick<Option, 'move' | 'chance'> {
  readonly loses: boolean;
  /** Another move had clearly better odds. */
  readonly isRisky: boolean;
  readonly wasPlayed: boolean;
}

export interface Loss {
  readonly move: Move;
  /** The reason is absent if it would be too long for a person to follow. */
  readonly reason?: Reason;
  /** With the cards as they really lay, this move would have kept the game winnable. */
  readonly keptWin: Move;
}

export interface Answer {
  readonly picked: WeighedMove;
  /** The moves are sorted by their odds, the best first. */
  readonly moves: readonly WeighedMove[];
  /**
   * The answer explains one losing move: the one that the viewer picked, or else the one that was played, or
   * else another that has a reason to teach.
   */
  readonly loss?: Loss;
}

export interface Quiz {
  readonly view: View;
  /**
   * The moves are sorted from left to right, as on a board, so that their order does not give the answer
   * away.
   */
  readonly moves: readonly Move[];
  readonly answer?: Answer;
}

function answerTo(position: Position, { options, move: played, win }: Moment, picked: Option): Answer {
  const best = options[0]?.chance ?? 1;
  const wasPlayed = (option: Option): boolean => sameMove(option.move, played);
  const isRisky = ({ chance = best }: Option): boolean => isClearlyBelow(chance, best);
  const weigh = (option: Option): WeighedMove => ({
    move: option.move,
    // A losing move never shows 100%. Odds come from a sample of layouts, which can miss the one that it
    // loses in.
    chance: option.loses && option.chance === 1 ? 0.99 : option.chance,
    loses: option.loses ?? false,
    isRisky: isRisky(option),
    wasPlayed: wasPlayed(option),
  });
  const cards = options.filter((option) => option.move !== 'deal');
  // A move that nobody chose is worth bringing up only if it has a reason to teach.
  const losing =
    [picked, ...options.filter(wasPlayed)].find(({ loses }) => loses) ??
    [...cards.filter(isRisky), ...cards.toReversed()].find(({ example }) => example);
  const keptWin = picked.loses ? (win?.[0] ?? played) : picked.move;
  const loss = losing && { move: losing.move, reason: reasonFor(position, losing), keptWin };
  return { picked: weigh(picked), moves: options.map(weigh), loss };
}

/** Gives the question, and its answer too if `picked` is one of the moment's moves. */
export function quizOf(position: Position, moment: Moment, picked?: Move): Quiz {
  const view = mask(position);
  const columnFor = (move: Move): number =>
    move === 'deal' ? view.columns.length : columnOf(view, move.card);
  const nameOf = (move: Move): string => (move === 'deal' ? move : move.card);
  const moves = moment.options
    .map(({ move }) => move)
    .sort((a, b) => columnFor(a) - columnFor(b) || nameOf(a).localeCompare(nameOf(b)));
  const option = picked && moment.options.find(({ move }) => sameMove(move, picked));
  return { view, moves, answer: option && answerTo(position, moment, option) };
}
