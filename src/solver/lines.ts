import type { Card } from '../engine/cards.ts';
import { type History, stepsOf } from '../engine/history.ts';
import type { Position } from '../engine/position.ts';
import { advance, isShift, type Move, sameMove } from '../engine/rules.ts';
import type { Played, Turn } from './findings.ts';

/** The position after moves that are known to be legal. */
export const advanceAll = (start: Position, moves: readonly Move[]): Position =>
  moves.reduce((position, move) => advance(position, move).position, start);

/**
 * Gives the positions of a line up to its cursor, each with its own. A shift can be reversed and so changes no
 * verdict: leaving out the positions before shifts keeps some fifty, however long the game.
 */
export function waypointsOf({ opening, moves, cursor }: History): { at: number; position: Position }[] {
  const waypoints = [];
  let position = opening;
  for (const [at, move] of moves.slice(0, cursor).entries()) {
    if (!isShift(position, move)) waypoints.push({ at, position });
    position = advance(position, move).position;
  }
  return [...waypoints, { at: cursor, position }];
}

/** Gives the cards that lay hidden in the opening and came to light on any of the lines. */
export function seenOn(opening: Position, lines: readonly (readonly Move[])[]): Set<Card> {
  const steps = lines.flatMap((moves) => stepsOf({ opening, moves, cursor: moves.length }));
  return new Set(
    steps.flatMap(({ move, flipped }) => [...flipped, ...(move === 'deal' ? opening.reserve : [])]),
  );
}

/** What a move moves. A card has one place to go, but for a King, to whom empty columns are much alike. */
export const subjectOf = (move: Move): Card | 'deal' => (move === 'deal' ? move : move.card);

/** How many moves two lines have in common before they part. */
export function commonLength(line: readonly Move[], other: readonly Move[]): number {
  const parting = line.findIndex((move, cursor) => !other[cursor] || !sameMove(move, other[cursor]));
  return parting < 0 ? line.length : parting;
}

/** Every move in the order played. A line's moves start where it parts from the line before. */
export const journeyOf = (lines: readonly (readonly Move[])[]): (Played & Pick<Turn, 'rewound'>)[] =>
  lines.flatMap((moves, line) => {
    const shared = commonLength(moves, lines[line - 1] ?? []);
    return moves.slice(shared).map((move, index) => ({
      line,
      cursor: shared + index,
      move,
      ...(line > 0 && index === 0 && { rewound: true as const }),
    }));
  });
