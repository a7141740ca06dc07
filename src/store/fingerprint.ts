import { hash } from 'node:crypto';
import type { Database } from 'better-sqlite3';

/**
 * Defines the SQL function `fingerprint(text)`, a salted hash. The few marks that outlast a player's erasure
 * hold this in place of their id.
 */
export function defineFingerprint(db: Database): void {
  const salt = db.prepare('SELECT value FROM salt').pluck().get();
  db.function('fingerprint', { deterministic: true }, (text) => hash('sha256', `${salt}:${text}`));
}
