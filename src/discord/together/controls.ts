import type { Handlers } from '../context.ts';

export const togetherControls = {} satisfies Partial<Handlers>;
