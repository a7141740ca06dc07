import type { Call, Handlers } from '../call.ts';
import type { ControlName, Fields } from '../transport/custom-id.ts';
import { accountControls } from './account.ts';
import { assistControls } from './assist.ts';
import { boardControls } from './board.ts';
import { challengeControls } from './challenge.ts';
import { dailyControls } from './daily.ts';
import { serverControls } from './server.ts';
import { startControls } from './start.ts';

// The type makes a control without a handler a compile error.
const HANDLERS: Handlers = {
  ...boardControls,
  ...assistControls,
  ...startControls,
  ...dailyControls,
  ...challengeControls,
  ...serverControls,
  ...accountControls,
};

export const runControl = <Name extends ControlName>(
  call: Call,
  { name, fields }: { name: Name; fields: Fields<Name> },
): Promise<void> => HANDLERS[name](call, fields);
