import type { Card } from '../engine/cards.ts';
import type { Position } from '../engine/position.ts';
import { advance, type Move, sameMove } from '../engine/rules.ts';
import type { Played, Turn } from './findings.ts';

/** The position after moves that are known to be legal. */
export const advanceAll = (start: Position, moves: readonly Move[]): Position =>
  moves.reduce((position, move) => advance(position, move).position, start);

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
