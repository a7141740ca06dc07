// Makes the triggers that mark a post as changed when a row that it shows changes, so that no write has to
// remember to. Marking too many is cheap: a marked post is worded again, and edited only if it now reads
// differently.

/**
 * A table whose changes can put a post out of date. `when` and `posts` are SQL, in which `ROW` is the row
 * that changed.
 */
export interface Watch {
  readonly table: string;
  /** A watch covers inserts, updates and deletes, unless this names one of them. */
  readonly on?: string;
  readonly when?: string;
  /** This condition on the outbox picks the posts to mark. */
  readonly posts: string;
}

export interface Outdating {
  /** These watch every table that the post is worded from. A test fails if a wording reads any other. */
  readonly outdatedBy: readonly Watch[];
  /**
   * This SQL condition picks the posts that name `PLAYER`, for an erasure. Only a post that taps edit needs
   * one, such as a shared board. For the rest, the outbox keeps a list of whom each has named.
   */
  readonly naming?: string;
}

export const HERE = 'place = ROW.place';

/** Every post is worded in its server's language, so a change of that language puts it out of date. */
export const IN_LANGUAGE: readonly Watch[] = [
  { table: 'homes', on: 'INSERT', posts: HERE },
  { table: 'homes', on: 'UPDATE', when: 'OLD.language IS NOT NEW.language', posts: HERE },
  { table: 'locales', posts: HERE },
];

const NAMED = 'id IN (SELECT post FROM named WHERE player = PLAYER)';

function triggersOf(kind: string, { outdatedBy, naming = NAMED }: Outdating): string[] {
  const watches = outdatedBy.flatMap(({ table, on, when = 'true', posts }) =>
    (on ? [on] : ['INSERT', 'UPDATE', 'DELETE']).map((event) =>
      `AFTER ${event} ON main.${table} WHEN ${when} BEGIN
        UPDATE outbox SET changed = 1 WHERE kind = '${kind}' AND NOT changed AND expired_at IS NULL AND ${posts};
      END`.replaceAll('ROW.', event === 'DELETE' ? 'OLD.' : 'NEW.'),
    ),
  );
  // An erasure reaches even a post that has expired.
  const erasure = `BEFORE DELETE ON main.players BEGIN
    UPDATE outbox SET changed = 1, erasing = 1, expired_at = NULL WHERE kind = '${kind}' AND ${naming};
  END`.replaceAll('PLAYER', 'OLD.id');
  return [...watches, erasure].map(
    (trigger, index) => `CREATE TEMP TRIGGER IF NOT EXISTS "${kind} ${index}" ${trigger};`,
  );
}

/** The triggers are made for each connection, so changing one needs no migration. */
export const triggersFor = (kinds: Readonly<Record<string, Outdating>>): string =>
  Object.entries(kinds)
    .flatMap(([kind, outdating]) => triggersOf(kind, outdating))
    .join('\n');
