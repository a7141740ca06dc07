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
  /**
   * The first five findings are for wins. `winnable` is for a game that was given up while it could still be
   * won.
   */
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
  /** The position before the move that mattered, or the last position if no move did. */
  readonly view: View;
  readonly turn?: Turn;
  /** The index of that move among the key moments, if it is one. */
  readonly moment?: number;
  /** In a flawless win, this is a losing move that the player passed over at their hardest choice. */
  readonly avoided?: Move;
  /** The first move of a win from where the game was given up. */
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
    // A player with a hint or a known deal may have known which move wins, so the win is called neither
    // flawless nor lucky.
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
  // If the same move was made twice from the same position, only the first time is a key moment. Both lead to
  // it.
  const isItsMoment = ({ line, cursor, move }: Moment): boolean =>
    cursor === turn?.cursor &&
    sameMove(move, turn.move) &&
    commonLength(before, lines[line] ?? []) === cursor;
  const moment = analysis.moments.findIndex(isItsMoment);
  const history = historyOf(game, before);
  const view = mask(positionOf(history));
  return { history, content: { kind: 'verdict', ...found, view, moment: moment < 0 ? undefined : moment } };
}
