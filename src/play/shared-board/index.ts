export { hasSharedBoard, startShared } from './start.ts';
export type { SharedTap } from './taps.ts';
export { askToEndShared, endShared, goBackShared, playShared } from './taps.ts';
export type { SharedView } from './view.ts';
export { sharedBoard } from './view.ts';
