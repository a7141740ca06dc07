// The lesson teaches the rules on three small positions, a step at a time. Each button names the step that it
// leads to, so nothing is stored.
import { begin, type History, positionOf, record } from '../../engine/history.ts';
import { parseMove, parsePosition } from '../../engine/notation.ts';
import { unwrap } from '../../engine/result.ts';
import type { Move } from '../../engine/rules.ts';
import { type TableView, tableAt } from '../../engine/table-view.ts';
import type { Lock } from '../../solver/findings.ts';
import { finishingMoves } from '../../solver/finish.ts';
import { lockOf } from '../../solver/locks.ts';

export const LESSON_STEPS = [
  'join',
  'complete',
  'suitDone',
  'carry',
  'turnUp',
  'king',
  'kingPlaced',
  'trap',
  'lock',
  'links',
  'choose',
  'finish',
  'end',
] as const;
export type LessonStep = (typeof LESSON_STEPS)[number];

/** A button, and the step that it leads to. */
export interface Way {
  readonly by: Move | 'next' | 'why' | 'undo' | 'finish';
  readonly to: LessonStep;
}

export interface LessonView {
  /** Says which of the three positions this step is on, from 1. */
  readonly part: number;
  readonly parts: number;
  readonly table: TableView;
  readonly lock?: Lock;
  readonly ways: readonly Way[];
}

const opening = (text: string): History => begin(unwrap(parsePosition(text)));
const move = (text: string): Move => unwrap(parseMove(text));
const after = (history: History, ...moves: Move[]): History => moves.reduce(record, history);

const SUIT = opening('//5H 4H 3H 2H AH 6H/KH QH JH TH 9H 8H 7H////');
const [SIX, FIVE] = [move('6H>4'), move('5H>4')];

const STACK = opening('//#2S #QS #KS 4S 3S/JS TS 9S/5S 8S 7S 6S AS///');
const [EIGHT, FOUR, KING] = [move('8S>4'), move('4S>5'), move('KS>2')];

const LOCK = opening('//KD QD JD 9D 8D//7D 6D 5D 4D 3D 2D AD TD///');
const [SEVEN, NINE] = [move('7D>3'), move('9D>5')];
const SAVED = after(LOCK, NINE);

const PARTS = [SUIT, STACK, LOCK].map((history) => history.opening);

const SCRIPT: Readonly<Record<LessonStep, readonly [History, ...Way[]]>> = {
  join: [SUIT, { by: SIX, to: 'complete' }],
  complete: [after(SUIT, SIX), { by: FIVE, to: 'suitDone' }],
  suitDone: [after(SUIT, SIX, FIVE), { by: 'next', to: 'carry' }],
  carry: [STACK, { by: EIGHT, to: 'turnUp' }],
  turnUp: [after(STACK, EIGHT), { by: FOUR, to: 'king' }],
  king: [after(STACK, EIGHT, FOUR), { by: KING, to: 'kingPlaced' }],
  kingPlaced: [after(STACK, EIGHT, FOUR, KING), { by: 'next', to: 'trap' }],
  trap: [LOCK, { by: SEVEN, to: 'lock' }],
  lock: [after(LOCK, SEVEN), { by: 'why', to: 'links' }, { by: 'undo', to: 'choose' }],
  links: [after(LOCK, SEVEN), { by: 'undo', to: 'choose' }],
  choose: [LOCK, { by: NINE, to: 'finish' }, { by: SEVEN, to: 'lock' }],
  finish: [SAVED, { by: 'finish', to: 'end' }],
  end: [after(SAVED, ...finishingMoves(positionOf(SAVED)))],
};

export function lessonAt(step: LessonStep): LessonView {
  const [history, ...ways] = SCRIPT[step];
  const table = tableAt(history);
  return {
    part: PARTS.indexOf(history.opening) + 1,
    parts: PARTS.length,
    table,
    lock: lockOf(table.view),
    ways,
  };
}
