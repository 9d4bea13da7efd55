export type Value = string | number;
export type Row = Record<string, unknown>;

/** Its values go between its parts, as parameters. */
export interface Statement {
  parts: readonly string[];
  values: Value[];
}

export function sql(parts: TemplateStringsArray, ...values: Value[]): Statement {
  return { parts, values };
}

/** For SQL that is written in the source and has no values. It may be several statements. */
export function script(text: string): Statement {
  return { parts: [text], values: [] };
}

/** SQLite or PostgreSQL. What is asked of it is written in the SQL that both understand. */
export interface Database {
  all: (statement: Statement) => Promise<Row[]>;
  /** One transaction, which is on the disk by the time that this resolves. Gives the last rows. */
  batch: (statements: Statement[] | AsyncIterable<Statement>) => Promise<Row[]>;
  close: () => Promise<void>;
}

/** A database that holds the store, with what each kind does in its own way. */
export interface StoreDatabase extends Database {
  kind: 'sqlite' | 'postgres';
  version: () => Promise<number>;
  setVersion: (version: number) => Statement;
  /** Rejects unless it can be read and written. */
  check: () => Promise<void>;
  /** One line for the operator: what is wrong, and what to do. */
  explain: (cause: string) => string;
}
