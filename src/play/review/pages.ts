// Makes the pages of a review from a board's lines and their analysis. It does not matter here who played
// them.
import { type History, positionOf, stepsOf } from '../../engine/history.ts';
import { mask, type View } from '../../engine/position.ts';
import type { Move } from '../../engine/rules.ts';
import { type TableView, tableAt } from '../../engine/table-view.ts';
import type { Analysis, Moment, Played, Trap, Turn } from '../../solver/findings.ts';
import { type PlayedMove, playedOf } from '../board/board-view.ts';
import { type Lines, linesOf } from '../board/lines.ts';
import { type Quiz, quizOf } from './quiz.ts';

/**
 * - `verdict`: the first page.
 * - `moment`: a key moment. Step 1 of its answer says why a move loses.
 * - `trap`: each trap that was counted, one to a step.
 * - `game`: every move in the order played.
 * - `win`: a winning line in place of a moment's losing move.
 * - `finish`: a winning line from where the game was given up.
 * - `parted`: where the game left a rival's.
 */
export const PAGES = ['verdict', 'moment', 'trap', 'game', 'win', 'finish', 'parted'] as const;

export interface ReviewPage {
  readonly kind: (typeof PAGES)[number];
  readonly moment: number;
  readonly step: number;
  /** The move that the viewer picked at a key moment. Until they pick one, the page shows the question. */
  readonly picked?: Move;
}

/**
 * One step of the replay of a game. Each has the move that was made, except a last one where the game ended
 * on a rewind.
 */
export interface Stop {
  readonly turn?: Turn;
  /** The position is this many moves from the start. */
  readonly moveCount: number;
  readonly rewound: boolean;
}

export interface TrapPage {
  readonly kind: 'trap';
  readonly step: number;
  readonly lastStep: number;
  readonly trap: Trap;
  /** The position in which the trap could be played. */
  readonly view: View;
  /** This is set if the player fell for the trap. */
  readonly turn?: Turn;
}

export interface MomentPage extends Pick<Moment, 'rating' | 'cursor'> {
  readonly kind: 'moment';
  readonly quiz: Quiz;
  /** The step of the `game` page that shows the position just after this move. */
  readonly gameStep: number;
}

export interface StepPage {
  readonly kind: 'game' | 'win' | 'finish';
  readonly step: number;
  readonly lastStep: number;
  readonly table: TableView;
  readonly latest?: PlayedMove;
  /** Only a `game` page has this, at every step but the opening. */
  readonly stop?: Stop;
  /** The next move of a winning line. Its last step has none. */
  readonly next?: Move;
}

/** What a page shows, and the moves that lead to its position. */
export interface Shown<Content> {
  readonly content: Content;
  readonly history: History;
}

export const historyOf = ({ history }: Lines, moves: readonly Move[]): History => ({
  opening: history.opening,
  moves,
  cursor: moves.length,
});

function stopsOf(game: Lines, { journey }: Analysis): Stop[] {
  const stops = journey.map((turn) => ({ turn, rewound: turn.rewound ?? false, moveCount: turn.cursor + 1 }));
  const endsOnRewind = journey.length > 0 && journey.at(-1)?.line !== linesOf(game).length - 1;
  return endsOnRewind ? [...stops, { rewound: true, moveCount: game.history.cursor }] : stops;
}

/**
 * Gives the move at that cursor in the line that the game ended on. Of all the moves made at that cursor, it
 * is the last.
 */
export const finalTurnAt = ({ history }: Lines, { journey }: Analysis, cursor: number): Turn | undefined =>
  cursor < history.cursor ? journey.findLast((turn) => turn.cursor === cursor) : undefined;

function stepPage(history: History, page: Omit<StepPage, 'table' | 'latest'>): Shown<StepPage> {
  const steps = stepsOf(history);
  const last = steps.at(-1);
  const latest = last && playedOf(history, last);
  return { history, content: { ...page, table: tableAt(history, -1, steps), latest } };
}

/** Gives nothing for a page that this game does not have. */
export function pageOf(
  game: Lines,
  analysis: Analysis,
  { kind, picked, ...asked }: ReviewPage,
): Shown<MomentPage | TrapPage | StepPage> | undefined {
  const { journey, trapsMet } = analysis;
  const lines = linesOf(game);
  const before = ({ line, cursor }: Played): Move[] => lines[line]?.slice(0, cursor) ?? [];
  const indexOf = ({ line, cursor }: Played): number =>
    journey.findIndex((turn) => turn.line === line && turn.cursor === cursor);
  const moment = analysis.moments[asked.moment];

  if (kind === 'moment' && moment) {
    const { rating, cursor } = moment;
    const history = historyOf(game, before(moment));
    const quiz = quizOf(positionOf(history), moment, picked);
    return { history, content: { kind, rating, cursor, quiz, gameStep: indexOf(moment) + 1 } };
  }

  const trap = trapsMet[asked.step];
  if (kind === 'trap' && trap) {
    const history = historyOf(game, before(trap));
    const turn = trap.isAvoided ? undefined : journey[indexOf(trap)];
    const view = mask(positionOf(history));
    return { history, content: { kind, step: asked.step, lastStep: trapsMet.length - 1, trap, view, turn } };
  }

  const win = kind === 'win' ? moment?.win : analysis.finish;
  if ((kind === 'win' || kind === 'finish') && win) {
    const step = Math.min(asked.step, win.length);
    const moves = [
      ...(kind === 'win' && moment ? before(moment) : (lines.at(-1) ?? [])),
      ...win.slice(0, step),
    ];
    return stepPage(historyOf(game, moves), { kind, step, lastStep: win.length, next: win[step] });
  }

  if (kind !== 'game') return undefined;
  const stops = stopsOf(game, analysis);
  const step = Math.min(asked.step, stops.length);
  const stop = stops[step - 1];
  const moves = (stop && lines.at(stop.turn?.line ?? -1)?.slice(0, stop.moveCount)) ?? [];
  return stepPage(historyOf(game, moves), { kind, step, lastStep: stops.length, stop });
}
