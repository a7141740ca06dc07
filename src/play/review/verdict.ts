// The page that a review opens on: how the game went, and the move that mattered.
import { positionOf } from '../../engine/history.ts';
import { isWon, mask, type View } from '../../engine/position.ts';
import { type Move, sameMove } from '../../engine/rules.ts';
import { type Analysis, isLosing, type Moment, type Option, type Turn } from '../../solver/findings.ts';
import { commonLength } from '../../solver/lines.ts';
import type { Advantage } from '../../store/records.ts';
import { type Lines, linesOf } from '../board/lines.ts';
import { finalTurnAt, historyOf, type Shown } from './pages.ts';

export interface VerdictPage {
  readonly kind: 'verdict';
  /** The first five are wins. `winnable` is a game that was given up before it was lost. */
  readonly finding:
    | 'flawless'
    | 'hinted'
    | 'repeated'
    | 'risky'
    | 'recovered'
    | 'winnable'
    | 'lost'
    | 'hopeless'
    | 'undecided';
  /** This is the position before the move that mattered, or else the last one. */
  readonly view: View;
  readonly turn?: Turn;
  /** This is the number of that turn's key moment, if it is one. */
  readonly moment?: number;
  /** This card's move would have lost, where the player chose well. */
  readonly avoided?: Move;
  /** This is the first move of a win from where the game was given up. */
  readonly finish?: Move;
}

const worstTrapAt = ({ options }: Moment): Option | undefined =>
  options.findLast(({ move, loses }) => loses && move !== 'deal');

function hardestChoice({ journey, moments }: Analysis): Pick<VerdictPage, 'turn' | 'avoided'> {
  const chanceAt = (moment: Moment): number => worstTrapAt(moment)?.chance ?? 1;
  const [moment] = moments.toSorted((a, b) => chanceAt(a) - chanceAt(b));
  const turn = journey.find(({ line, cursor }) => line === moment?.line && cursor === moment.cursor);
  return { turn, avoided: moment && worstTrapAt(moment)?.move };
}

function findingOf(
  game: Lines,
  analysis: Analysis,
  advantage?: Advantage | null,
): Omit<VerdictPage, 'kind' | 'view' | 'moment'> {
  const { journey, opening, ending, finish } = analysis;
  if (isWon(mask(positionOf(game.history)))) {
    const [loss, risk] = [journey.findLast(isLosing), journey.find(({ rating }) => rating === 'lucky')];
    if (loss) return { finding: 'recovered', turn: loss };
    // Neither care nor luck deserves the credit for a move that the player may have known to win.
    if (advantage) return { finding: advantage === 'hint' ? 'hinted' : 'repeated' };
    return risk ? { finding: 'risky', turn: risk } : { finding: 'flawless', ...hardestChoice(analysis) };
  }
  if (opening === 'unwinnable') return { finding: 'hopeless' };
  if (finish) return { finding: 'winnable', finish: finish[0] };
  const turn = journey.find((each) => isLosing(each) && each === finalTurnAt(game, analysis, each.cursor));
  return turn && ending === 'unwinnable' ? { finding: 'lost', turn } : { finding: 'undecided' };
}

export function verdictOf(game: Lines, analysis: Analysis, advantage?: Advantage | null): Shown<VerdictPage> {
  const found = findingOf(game, analysis, advantage);
  const { turn } = found;
  const lines = linesOf(game);
  const before = lines.at(turn?.line ?? -1)?.slice(0, turn?.cursor) ?? [];
  // A move that was made again from the same position has the key moment of its first time.
  const isItsMoment = ({ line, cursor, move }: Moment): boolean =>
    cursor === turn?.cursor &&
    sameMove(move, turn.move) &&
    commonLength(before, lines[line] ?? []) === cursor;
  const moment = analysis.moments.findIndex(isItsMoment);
  const history = historyOf(game, before);
  const view = mask(positionOf(history));
  return { history, content: { kind: 'verdict', ...found, view, moment: moment < 0 ? undefined : moment } };
}
