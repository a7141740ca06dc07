/** How often random play wins a winnable deal; see docs/solver.md. */
export const DIFFICULTIES = ['easy', 'medium', 'hard'] as const;
export type Difficulty = (typeof DIFFICULTIES)[number];

/** `unwinnable` is proved; a search that runs out of budget is `unknown`. */
export type Verdict = 'winnable' | 'unwinnable' | 'unknown';

/** The best win has this many stars. */
export const MOST_STARS = 3;
