import { hasSharedBoard, startShared } from './start.ts';
import { askToEndShared, endShared, playShared, rescueShared } from './taps.ts';
import { sharedBoard } from './view.ts';

export { TAKE_BACKS } from './rights.ts';
export type { SharedTap } from './taps.ts';
export type { SharedView } from './view.ts';

export default {
  startShared,
  hasSharedBoard,
  sharedBoard,
  playShared,
  rescueShared,
  askToEndShared,
  endShared,
};
