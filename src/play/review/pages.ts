// The pages of a review, from an opening, its lines and their analysis, whoever played them.
import type { Verdict } from '../../engine/grade.ts';
import { type History, positionOf, stepsOf } from '../../engine/history.ts';
import { joinedCount, mask } from '../../engine/position.ts';
import { type Move, sameMove } from '../../engine/rules.ts';
import { type TableView, tableAt } from '../../engine/table-view.ts';
import { type Analysis, isLosing, type Moment, type Turn } from '../../solver/findings.ts';
import { type PlayedMove, playedOf } from '../board/board-view.ts';
import { DETOURS_KEPT, type Lines, linesOf } from '../board/lines.ts';
import { type Quiz, quizOf } from './quiz.ts';

/**
 * verdict: the first page. moment: a key moment. chart: the whole game at a glance. game: every move in the order played. win: a winning
 * line in place of a moment's losing move. finish: one from where the game was given up. parted: where it left
 * a rival's game.
 */
export const PAGES = ['verdict', 'moment', 'chart', 'game', 'win', 'finish', 'parted'] as const;

export interface ReviewPage {
  readonly kind: (typeof PAGES)[number];
  readonly moment: number;
  readonly step: number;
  /** The viewer's answer at a key moment. Without it, the page asks. */
  readonly picked?: Move;
}

/** A stop on the way through a game. Only the last can have no turn: the game ended on a rewind. */
export interface Stop {
  readonly turn?: Turn;
  /** How many moves stand on the table. */
  readonly moveCount: number;
  readonly rewound: boolean;
  readonly verdict: Verdict;
  readonly joined: number;
}

export interface ChartPage {
  readonly kind: 'chart';
  readonly stops: readonly Stop[];
  /** Some lines that were taken back may be missing. */
  readonly hasGaps: boolean;
}

export interface MomentPage extends Pick<Moment, 'rating' | 'cursor'> {
  readonly kind: 'moment';
  readonly quiz: Quiz;
  /** The step of the game that shows its move made. */
  readonly gameStep: number;
}

export interface StepPage {
  readonly kind: 'game' | 'win' | 'finish';
  readonly step: number;
  readonly lastStep: number;
  readonly table: TableView;
  readonly latest?: PlayedMove;
  /** In the game, past its opening. */
  readonly stop?: Stop;
  /** On a winning line, until it has won. */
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

function stopsOf(game: Lines, { journey, ending }: Analysis): Stop[] {
  const steps = linesOf(game).map((line) => stepsOf(historyOf(game, line)));
  const stopAt = (line: number, moveCount: number): Pick<Stop, 'moveCount' | 'joined'> => ({
    moveCount,
    joined: joinedCount(mask(steps[line]?.[moveCount - 1]?.position ?? game.history.opening)),
  });
  const stops: Stop[] = journey.map((turn) => ({
    turn,
    rewound: turn.rewound ?? false,
    verdict: turn.verdict,
    ...stopAt(turn.line, turn.cursor + 1),
  }));
  const last = steps.length - 1;
  const endsOnRewind = journey.length > 0 && journey.at(-1)?.line !== last;
  return endsOnRewind
    ? [...stops, { rewound: true, verdict: ending, ...stopAt(last, game.history.cursor) }]
    : stops;
}

/** The turn that stands at a cursor of the line that the game ended on, which is the last one made there. */
export const finalTurnAt = ({ history }: Lines, { journey }: Analysis, cursor: number): Turn | undefined =>
  cursor < history.cursor ? journey.findLast((turn) => turn.cursor === cursor) : undefined;

function stepPage(history: History, page: Omit<StepPage, 'table' | 'latest'>): Shown<StepPage> {
  const steps = stepsOf(history);
  const last = steps.at(-1);
  const latest = last && playedOf(history, last);
  return { history, content: { ...page, table: tableAt(history, -1, steps), latest } };
}

/** Gives nothing for a page that this game does not have. Only a game with a losing move has a chart. */
export function pageOf(
  game: Lines,
  analysis: Analysis,
  { kind, picked, ...asked }: ReviewPage,
): Shown<ChartPage | MomentPage | StepPage> | undefined {
  const lines = linesOf(game);
  const moment = analysis.moments[asked.moment];
  const before = (moment && lines[moment.line]?.slice(0, moment.cursor)) ?? [];

  if (kind === 'moment' && moment) {
    const { rating, cursor, move, options } = moment;
    const history = historyOf(game, before);
    const answer = picked && options.find((option) => sameMove(option.move, picked))?.move;
    const quiz = quizOf({ position: positionOf(history), options, played: move }, answer, asked.step);
    const gameStep =
      analysis.journey.findIndex((turn) => turn.line === moment.line && turn.cursor === cursor) + 1;
    return { history, content: { kind, rating, cursor, quiz, gameStep } };
  }

  const win = kind === 'win' ? moment?.win : analysis.finish;
  if ((kind === 'win' || kind === 'finish') && win) {
    const step = Math.min(asked.step, win.length);
    const moves = [...(kind === 'win' ? before : (lines.at(-1) ?? [])), ...win.slice(0, step)];
    return stepPage(historyOf(game, moves), { kind, step, lastStep: win.length, next: win[step] });
  }

  const stops = stopsOf(game, analysis);
  if (kind === 'game') {
    const step = Math.min(asked.step, stops.length);
    const stop = stops[step - 1];
    const moves = (stop && lines.at(stop.turn?.line ?? -1)?.slice(0, stop.moveCount)) ?? [];
    return stepPage(historyOf(game, moves), { kind, step, lastStep: stops.length, stop });
  }

  if (kind !== 'chart' || !analysis.journey.some(isLosing)) return undefined;
  return {
    history: historyOf(game, []),
    content: { kind, stops, hasGaps: game.detours.length >= DETOURS_KEPT },
  };
}
