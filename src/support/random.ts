/** A whole number from 0 up to, but not including, `bound` (at most 2^47). */
export type Random = (bound: number) => number;
