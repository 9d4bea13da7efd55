export type Value = string | number;
export type SqlRow = Record<string, unknown>;

/** Its values go between its parts, as parameters. */
export interface Statement {
  parts: readonly string[];
  values: Value[];
  /** It takes by the size of the store, so a long wait does not mean that the database has gone. */
  isSlow?: boolean;
}

/** A statement among the values becomes part of this one, with its own values. */
export function sql(texts: TemplateStringsArray, ...given: (Value | Statement)[]): Statement {
  const parts = [texts[0] ?? ''];
  const values: Value[] = [];
  given.forEach((one, index) => {
    const inner = typeof one === 'object' ? one : { parts: ['', ''], values: [one] };
    const [first = '', ...rest] = inner.parts;
    parts.push(`${parts.pop()}${first}`, ...rest);
    parts.push(`${parts.pop()}${texts[index + 1]}`);
    values.push(...inner.values);
  });
  return { parts, values };
}

/** For SQL that is written in the source and has no values. It may be several statements. */
export function script(text: string): Statement {
  return { parts: [text], values: [] };
}

/** SQLite or PostgreSQL. What is asked of it is written in the SQL that both understand. */
export interface Database {
  all: (statement: Statement) => Promise<SqlRow[]>;
  /** One transaction, which is on the disk by the time that this resolves. Gives the last rows. */
  batch: (statements: Statement[] | AsyncIterable<Statement>) => Promise<SqlRow[]>;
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
