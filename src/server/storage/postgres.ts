import pg from 'pg';
import { log } from '../log';
import { messageOf } from '../operator-error';
import { sql, type SqlRow, type Statement, type StoreDatabase } from './sql';

const PATIENCE_MS = 5000;
const SLOW_PATIENCE_MS = 3_600_000;

// They come as text by default. None of ours is past 2^53.
pg.types.setTypeParser(pg.types.builtins.INT8, Number);
pg.types.setTypeParser(pg.types.builtins.NUMERIC, Number);

/**
 * pg checks the certificate and its name in every `sslmode`, unless it is told to mean by them what
 * PostgreSQL does. It is not told where it would then refuse the URL or misread a mode of its own.
 */
export function withStandardSslMode(url: string): string {
  const query = new URL(url).searchParams;
  const modes = ['prefer', 'require', ...(query.has('sslrootcert') ? ['verify-ca'] : [])];
  const differs = modes.includes(query.get('sslmode') ?? '') && !query.has('uselibpqcompat');
  return differs ? `${url}&uselibpqcompat=true` : url;
}

/** It connects when it is asked something, so it recovers from an outage by itself. */
export function openPostgres(url: string): StoreDatabase {
  const pool = new pg.Pool({
    connectionString: withStandardSslMode(url),
    connectionTimeoutMillis: PATIENCE_MS,
    query_timeout: PATIENCE_MS,
  });
  // The pool only passes on what its idle connections report, and each has its own listener.
  pool.on('error', () => {});
  pool.on('connect', (client) =>
    client.on('error', (error) => log.warn({ cause: messageOf(error) }, 'Lost PostgreSQL')),
  );

  async function run(on: pg.Pool | pg.PoolClient, statement: Statement): Promise<SqlRow[]> {
    const { parts, values, isSlow } = statement;
    const text = parts.reduce((before, part, index) => `${before}$${index}${part}`);
    const query = { text, values, ...(isSlow && { query_timeout: SLOW_PATIENCE_MS }) };
    return (await on.query<SqlRow>(query)).rows;
  }

  async function batch(statements: Statement[] | AsyncIterable<Statement>): Promise<SqlRow[]> {
    const client = await pool.connect();
    try {
      let rows: SqlRow[] = [];
      await client.query('BEGIN');
      for await (const statement of statements) rows = await run(client, statement);
      await client.query('COMMIT');
      client.release();
      return rows;
    } catch (error) {
      // Dropping the connection rolls back, and needs no answer from a server that may be gone.
      client.release(true);
      throw error;
    }
  }

  return {
    kind: 'postgres',
    batch,
    all: (statement) => run(pool, statement),
    close: () => pool.end(),
    explain: (cause) => `Cannot keep data in PostgreSQL (${cause}). Check --database.`,
    async version() {
      const [latest] = await batch([
        // Processes start together, and IF NOT EXISTS alone does not make them take turns.
        sql`SELECT pg_advisory_xact_lock(4747)`,
        sql`CREATE TABLE IF NOT EXISTS versions (version INTEGER PRIMARY KEY)`,
        sql`SELECT coalesce(max(version), 0) AS version FROM versions`,
      ]);
      return Number(latest?.version);
    },
    setVersion: (version) => sql`INSERT INTO versions VALUES (${version})`,
    check: async () => void (await run(pool, sql`UPDATE server SET secret = secret`)),
  };
}
