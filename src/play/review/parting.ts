// The first move where two games on one deal differ.
import { positionOf } from '../../engine/history.ts';
import { mask, type View } from '../../engine/position.ts';
import type { Move } from '../../engine/rules.ts';
import type { Analysis, Turn } from '../../solver/findings.ts';
import { commonLength } from '../../solver/lines.ts';
import type { Lines } from '../board/lines.ts';
import { finalTurnAt, historyOf, type Shown } from './pages.ts';

export interface PartingPage {
  readonly kind: 'parted';
  readonly rival: string;
  /** How many moves the games share. */
  readonly cursor: number;
  readonly view: View;
  /** Absent for a game that ended there. */
  readonly own?: Turn;
  readonly theirs?: Turn;
}

export interface Analysed {
  readonly game: Lines;
  readonly analysis: Analysis;
}

const lastLine = ({ game: { history } }: Analysed): readonly Move[] => history.moves.slice(0, history.cursor);

const turnAt = ({ game, analysis }: Analysed, cursor: number): Turn | undefined =>
  finalTurnAt(game, analysis, cursor);

/** It compares the lines that the two games ended on. */
export function partingOf(own: Analysed, theirs: Analysed, rival: string): Shown<PartingPage> {
  const cursor = commonLength(lastLine(own), lastLine(theirs));
  const history = historyOf(own.game, lastLine(own).slice(0, cursor));
  const view = mask(positionOf(history));
  const turns = { own: turnAt(own, cursor), theirs: turnAt(theirs, cursor) };
  return { history, content: { kind: 'parted', rival, cursor, view, ...turns } };
}
