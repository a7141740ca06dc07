import type { Handlers } from '../context.ts';

export const puzzleControls = {} satisfies Partial<Handlers>;
