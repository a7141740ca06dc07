import { hash } from 'node:crypto';
import type { Database } from 'better-sqlite3';

/** Gives SQL `fingerprint(text)`, a salted hash. It stands for a player in the few marks that outlast their erasure. */
export function defineFingerprint(db: Database): void {
  const salt = db.prepare('SELECT value FROM salt').pluck().get();
  db.function('fingerprint', { deterministic: true }, (text) => hash('sha256', `${salt}:${text}`));
}
