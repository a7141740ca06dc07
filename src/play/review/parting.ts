// Finds the first move at which two games on one deal differ.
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
  /** The two games have this many first moves in common. */
  readonly cursor: number;
  readonly view: View;
  /** Each game's next move is absent if that game ended here. */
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

/** Compares the lines that the two games ended on. Moves that were taken back are ignored. */
export function partingOf(own: Analysed, theirs: Analysed, rival: string): Shown<PartingPage> {
  const cursor = commonLength(lastLine(own), lastLine(theirs));
  const history = historyOf(own.game, lastLine(own).slice(0, cursor));
  const view = mask(positionOf(history));
  const turns = { own: turnAt(own, cursor), theirs: turnAt(theirs, cursor) };
  return { history, content: { kind: 'parted', rival, cursor, view, ...turns } };
}
