import type Database from 'libsql';

/** For a SELECT that `rowsOf` reads. Text comes as bytes: libsql aborts the process on bad UTF-8. */
export function columns(...names: string[]): string {
  return names
    .map((name) => `iif(typeof(${name}) = 'text', CAST(${name} AS BLOB), ${name}) AS ${name}`)
    .join(', ');
}

const utf8 = new TextDecoder();

export function rowsOf(
  statement: Database.Statement<unknown[]>,
  ...parameters: unknown[]
): Record<string, unknown>[] {
  return (statement.all(...parameters) as Record<string, unknown>[]).map((row) =>
    Object.fromEntries(
      Object.entries(row).map(([name, value]) => [
        name,
        value instanceof ArrayBuffer ? utf8.decode(value) : value,
      ]),
    ),
  );
}
