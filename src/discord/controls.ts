import { accountControls } from './account/controls.ts';
import { boardControls } from './board/controls.ts';
import { hintControls } from './board/hint.ts';
import { startControls } from './board/start.ts';
import { challengeControls } from './challenge/controls.ts';
import type { Handlers, InteractionContext } from './context.ts';
import { dailyControls } from './daily/controls.ts';
import { leaderboardControls } from './leaderboard/controls.ts';
import type { ControlName, Fields } from './message/custom-id.ts';
import { puzzleControls } from './puzzle/controls.ts';
import { fiveControls } from './puzzle/five-controls.ts';
import { reviewControls } from './review/controls.ts';
import { historyControls } from './review/history.ts';
import { seasonControls } from './server/seasons.ts';
import { setUpControls } from './server/set-up.ts';
import { winControls } from './server/wins.ts';
import { sharedBoardControls } from './shared-board/controls.ts';

// The type makes a control without a handler a compile error.
const HANDLERS: Handlers = {
  ...boardControls,
  ...hintControls,
  ...startControls,
  ...reviewControls,
  ...historyControls,
  ...puzzleControls,
  ...fiveControls,
  ...sharedBoardControls,
  ...dailyControls,
  ...challengeControls,
  ...leaderboardControls,
  ...accountControls,
  ...seasonControls,
  ...winControls,
  ...setUpControls,
};

export const runControl = <Name extends ControlName>(
  context: InteractionContext,
  { name, fields }: { name: Name; fields: Fields<Name> },
): Promise<void> => HANDLERS[name](context, fields);
