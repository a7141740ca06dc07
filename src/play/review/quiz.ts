// "What would you play?", from a position and its odds.
import { columnOf, mask, type Position, type View } from '../../engine/position.ts';
import { type Move, sameMove } from '../../engine/rules.ts';
import type { Option } from '../../solver/findings.ts';
import { isClearlyBelow } from '../../solver/odds.ts';
import { Refusal } from '../core/refusal.ts';
import { type Reason, reasonFor } from './reason.ts';

/** The position holds hidden cards, so it is only for a deal that is no secret. */
export interface Dilemma {
  readonly position: Position;
  /** The best odds first. */
  readonly options: readonly Option[];
  /** The move that was made in the game. */
  readonly played?: Move;
}

export interface WeighedMove extends Pick<Option, 'move' | 'chance'> {
  readonly loses: boolean;
  /** Another move had clearly better odds. */
  readonly isRisky: boolean;
  readonly wasPlayed: boolean;
}

export interface Answer {
  readonly picked: WeighedMove;
  /** The best odds first. */
  readonly moves: readonly WeighedMove[];
  /** The losing move that is explained: the one picked, or else the one played, or else the most tempting. */
  readonly trap?: { readonly move: Move; readonly reason: Reason };
}

export interface Quiz {
  readonly view: View;
  /** From left to right, as on a board, so that their order gives nothing away. */
  readonly moves: readonly Move[];
  readonly answer?: Answer;
}

function answerTo({ position, options, played }: Dilemma, move: Move, step: number): Answer {
  const best = options[0]?.chance ?? 1;
  const wasPlayed = (option: Option): boolean => played !== undefined && sameMove(option.move, played);
  const isRisky = ({ chance = best }: Option): boolean => isClearlyBelow(chance, best);
  const weigh = (option: Option): WeighedMove => ({
    move: option.move,
    // Odds come from a sample, which can miss the very layout that a move loses in.
    chance: option.loses && option.chance === 1 ? 0.99 : option.chance,
    loses: option.loses ?? false,
    isRisky: isRisky(option),
    wasPlayed: wasPlayed(option),
  });
  const picked = options.find((option) => sameMove(option.move, move));
  if (!picked) throw new Refusal('illegal-move');
  const cards = options.filter((option) => option.move !== 'deal');
  // Under a wrong answer, the reason for any other move would be taken for its own.
  const others = picked.loses
    ? []
    : [...options.filter(wasPlayed), ...cards.filter(isRisky), ...cards.toReversed()];
  const trap = [picked, ...others].find(({ example }) => example);
  const reason = trap && reasonFor(position, trap, step);
  return { picked: weigh(picked), moves: options.map(weigh), trap: reason && { move: trap.move, reason } };
}

/** With no move picked it is the question. `step` turns the pages of a long reason. */
export function quizOf(dilemma: Dilemma, picked?: Move, step = 0): Quiz {
  const view = mask(dilemma.position);
  const placeOf = (move: Move): number => (move === 'deal' ? view.columns.length : columnOf(view, move.card));
  const nameOf = (move: Move): string => (move === 'deal' ? move : move.card);
  const moves = dilemma.options
    .map(({ move }) => move)
    .sort((a, b) => placeOf(a) - placeOf(b) || nameOf(a).localeCompare(nameOf(b)));
  return { view, moves, answer: picked && answerTo(dilemma, picked, step) };
}
