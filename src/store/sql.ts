import type { Database, Statement } from 'better-sqlite3';

/** A query, with its values bound as parameters: text in a `${}` can never become SQL. */
type Query<Returns> = (text: TemplateStringsArray, ...values: Value[]) => Returns;
type Value = string | number | boolean | null;

export interface Sql {
  run: Query<void>;
  get<Row>(text: TemplateStringsArray, ...values: Value[]): Row | undefined;
  all<Row>(text: TemplateStringsArray, ...values: Value[]): Row[];
  /** The first column of the first row. */
  value<Cell>(text: TemplateStringsArray, ...values: Value[]): Cell | undefined;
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
    run: (text, ...values) => void prepare(text).run(bind(values)),
    get: <Row>(text: TemplateStringsArray, ...values: Value[]) =>
      prepare(text).get(bind(values)) as Row | undefined,
    all: <Row>(text: TemplateStringsArray, ...values: Value[]) => prepare(text).all(bind(values)) as Row[],
    value: <Cell>(text: TemplateStringsArray, ...values: Value[]) =>
      prepare(text).pluck().get(bind(values)) as Cell | undefined,
    exists: (text, ...values) => prepare(text).get(bind(values)) !== undefined,
  };
}
