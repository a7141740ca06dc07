import { sharedBoard } from './shared-view.ts';
import { hasSharedBoard, startShared } from './start.ts';
import { endShared, playShared, rescueShared } from './taps.ts';

export { TAKE_BACKS } from './rights.ts';
export type { SharedRef, SharedView } from './shared-view.ts';
export type { SharedTap, TapResult } from './taps.ts';

export default { startShared, hasSharedBoard, sharedBoard, playShared, rescueShared, endShared };
