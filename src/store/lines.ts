// Moves are stored in notation, with a space between moves and a slash between lines.
import type { History } from '../engine/history.ts';
import { formatMove, parseMove, parsePosition } from '../engine/notation.ts';
import { unwrap } from '../engine/result.ts';
import type { Move } from '../engine/rules.ts';

export interface StoredLines {
  readonly opening: string;
  readonly moves: string;
  readonly cursor: number;
  readonly detours: string;
}

export const readLine = (text: string): Move[] =>
  text === '' ? [] : text.split(' ').map((move) => unwrap(parseMove(move)));

export const writeLine = (moves: readonly Move[]): string => moves.map(formatMove).join(' ');

export const writeDetours = (detours: readonly (readonly Move[])[]): string =>
  detours.map(writeLine).join('/');

export const readLines = ({
  opening,
  moves,
  cursor,
  detours,
}: StoredLines): { history: History; detours: Move[][] } => ({
  history: { opening: unwrap(parsePosition(opening)), moves: readLine(moves), cursor },
  detours: detours === '' ? [] : detours.split('/').map(readLine),
});
