/** Milliseconds since the Unix epoch. */
export type Clock = () => number;

export const SECOND = 1000;
export const MINUTE = 60 * SECOND;
export const DAY = 24 * 60 * MINUTE;

/** The UTC day of a moment, counted from the epoch. */
export const dayOf = (time: number): number => Math.floor(time / DAY);
