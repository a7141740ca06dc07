/** A decimal of 1 to 20 digits with no leading zero. Text, because a double cannot hold them all. */
export type DealNumber = string;

export const MAX_DIGITS = 20;
/** Below it, PySolFC shuffles as Microsoft FreeCell does, and shows `ms` before the number. */
export const FIRST_MERSENNE_DEAL = 32000;
