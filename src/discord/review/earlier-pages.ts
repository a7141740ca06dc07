// Where the buttons of reviews posted by earlier releases lead now.
import { formatMove } from '../../engine/notation.ts';
import { type Analysis, isLosing, type ReviewPage, type Turn } from '../../play/index.ts';
import type { Fields } from '../message/custom-id.ts';

/** A losing move that is not a key moment is shown as a step of the game. */
function pageOfLoss({ journey, moments }: Analysis, loss: Turn, winStep?: number): ReviewPage {
  const moment = moments.findIndex(({ line, cursor }) => line === loss.line && cursor === loss.cursor);
  if (moment < 0) return { kind: 'game', moment: 0, step: journey.indexOf(loss) + 1 };
  return winStep === undefined
    ? { kind: 'moment', moment, step: 0, picked: loss.move }
    : { kind: 'win', moment, step: winStep };
}

/** They count losing moves, and one that was made again only once. */
export function pageOfLesson(
  { track, loss, step }: Omit<Fields<'practise'>, 'id'>,
  analysis: Analysis,
): ReviewPage {
  if (track === 'chart' || track === 'game' || track === 'finish') return { kind: track, moment: 0, step };
  const keyOf = ({ cursor, move }: Turn): string => `${cursor} ${formatMove(move)}`;
  const losses = analysis.journey.filter(isLosing);
  const turn = losses.filter((each) => each === losses.find((first) => keyOf(first) === keyOf(each)))[loss];
  if (!turn) return { kind: 'chart', moment: 0, step: 0 };
  return pageOfLoss(analysis, turn, track === 'win' ? step : undefined);
}

/** They name a cursor on the line that the game ended on. */
export function pageOfStep({ cursor, at, better }: Fields<'step'>, analysis: Analysis): ReviewPage {
  const { journey } = analysis;
  const loss = journey.findLast((turn) => isLosing(turn) && turn.cursor === at);
  if (cursor === at && loss) return pageOfLoss(analysis, loss, better ? 0 : undefined);
  return { kind: 'game', moment: 0, step: journey.findLastIndex((turn) => turn.cursor === cursor - 1) + 1 };
}
