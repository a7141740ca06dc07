import type { Database, Statement } from 'better-sqlite3';

/** A query, with its values bound as parameters: text in a `${}` can never become SQL. */
type Query<Returns> = (text: TemplateStringsArray, ...values: Value[]) => Returns;
type Value = string | number | boolean | Buffer | null;

export interface Sql {
  /** Says whether any row changed. */
  run: Query<boolean>;
  get<Row>(text: TemplateStringsArray, ...values: Value[]): Row | undefined;
  all<Row>(text: TemplateStringsArray, ...values: Value[]): Row[];
  /** Gives the first column of the first row. */
  value<Cell>(text: TemplateStringsArray, ...values: Value[]): Cell | undefined;
  /** Gives the first column of every row. */
  column<Cell>(text: TemplateStringsArray, ...values: Value[]): Cell[];
  exists: Query<boolean>;
}

export function createSql(db: Database): Sql {
  // A template's text is the same object at each call, so each query is prepared once.
  const statements = new Map<TemplateStringsArray, Statement<unknown[]>>();
  const prepare = (text: TemplateStringsArray): Statement<unknown[]> => {
    const statement = statements.get(text) ?? db.prepare(text.join('?'));
    statements.set(text, statement);
    return statement;
  };
  const bind = (values: Value[]): unknown[] =>
    values.map((value) => (typeof value === 'boolean' ? +value : value));

  return {
    run: (text, ...values) => prepare(text).run(bind(values)).changes > 0,
    get: <Row>(text: TemplateStringsArray, ...values: Value[]) =>
      prepare(text).get(bind(values)) as Row | undefined,
    all: <Row>(text: TemplateStringsArray, ...values: Value[]) => prepare(text).all(bind(values)) as Row[],
    value: <Cell>(text: TemplateStringsArray, ...values: Value[]) =>
      prepare(text).pluck().get(bind(values)) as Cell | undefined,
    column: <Cell>(text: TemplateStringsArray, ...values: Value[]) =>
      prepare(text).pluck().all(bind(values)) as Cell[],
    exists: (text, ...values) => prepare(text).get(bind(values)) !== undefined,
  };
}

declare const isInWrite: unique symbol;

/**
 * Tables as `Store.write` hands them out. A method that changes rows declares this as its `this`, so calling
 * it outside a write does not compile.
 */
export type Writable<Some> = Some & { readonly [isInWrite]: true };

/** The base of each class that holds the queries on one subject, such as games or scores. */
export class Tables {
  protected readonly sql: Omit<Sql, 'run'>;
  protected readonly run: (this: Writable<Tables>, ...query: Parameters<Sql['run']>) => boolean;

  constructor(sql: Sql) {
    this.sql = sql;
    this.run = sql.run;
  }
}

/** A record as SQLite gives it, with numbers for its booleans. */
export type Stored<Record> = { [Key in keyof Record]: Record[Key] extends boolean ? number : Record[Key] };
