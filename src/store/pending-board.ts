/** SQL that joins format 5's migration. */
export const PENDING_BOARD = 'ALTER TABLE shared_boards ADD COLUMN acted_on TEXT;';
