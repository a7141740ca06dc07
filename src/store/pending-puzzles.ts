/** SQL that joins format 5's migration. */
export const PENDING_PUZZLES = '';
