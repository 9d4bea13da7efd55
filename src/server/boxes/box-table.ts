import { createHash } from 'node:crypto';
import * as v from 'valibot';
import {
  BOX_CODE_LENGTH,
  boxMessageSchema,
  boxSchema,
  type Box,
  type BoxLimits,
  type MessagePage,
} from '../../protocol/boxes';
import { count } from '../../protocol/schemas';
import { newCode } from '../chance';
import { sql, type Database, type Row, type Statement } from '../storage/sql';

/** What a row costs beside its text. Counting it keeps a flood of tiny ones within the limits. */
const ROW_BYTES = 256;
/** The most that a page of messages holds. */
const PAGE = { messages: 200, bytes: 2 * 1024 * 1024 };

const usageSchema = v.object({ boxes: count, bytes: count });

/** Boxes and their sealed messages. What has expired is never given out, swept or not. */
export class BoxTable {
  constructor(private readonly db: Database) {}

  async find(idOrCode: string, now: number): Promise<Box | undefined> {
    const [row] = await this.db.all(sql`
      SELECT * FROM boxes WHERE (id = ${idOrCode} OR code = ${idOrCode}) AND expires_at > ${now}`);
    return row && boxIn(row);
  }

  async put({ id, kind, content, expiresAt }: Omit<Box, 'code'>, now: number): Promise<Box> {
    // As JSON, since PostgreSQL's text cannot hold every string.
    const text = JSON.stringify(content);
    const [row = {}] = await this.db.batch([
      sql`DELETE FROM messages
          WHERE box IN (SELECT id FROM boxes WHERE id = ${id} AND expires_at <= ${now})`,
      sql`INSERT INTO boxes (id, code, kind, expires_at, last_seq, bytes, content)
          VALUES (${id}, ${await this.freeCode()}, ${kind}, ${expiresAt}, 0, 0, ${text})
          ON CONFLICT (id) DO UPDATE
          SET kind = excluded.kind, expires_at = excluded.expires_at, content = excluded.content`,
      weigh(id),
      sql`SELECT * FROM boxes WHERE id = ${id}`,
    ]);
    return boxIn(row);
  }

  /** The message's number, which is that of the first if it came before. Undefined if it does not fit. */
  async add(
    id: string,
    sealed: string,
    limits: BoxLimits,
    now: number,
  ): Promise<number | undefined> {
    const bytes = sealed.length + ROW_BYTES;
    const expiresAt = Math.min(now + limits.messageLifeMs, Number.MAX_SAFE_INTEGER);
    const digest = digestOf(sealed);
    const [row] = await this.db.batch([
      // This locks the box, so numbers are committed in order and a reader's `after` misses none.
      sql`UPDATE boxes SET last_seq = last_seq + 1 WHERE id = ${id}`,
      sql`DELETE FROM messages WHERE box = ${id} AND expires_at <= ${now}`,
      sql`INSERT INTO messages (box, seq, digest, at, expires_at, removed, bytes, sealed)
          SELECT id, last_seq, ${digest}, ${now}, ${expiresAt}, 0, ${bytes}, ${sealed} FROM boxes
          WHERE id = ${id} AND bytes <= ${limits.bytes - bytes}
          AND (SELECT count(*) FROM messages WHERE box = ${id} AND removed = 0) < ${limits.messages}
          ON CONFLICT (box, digest) DO NOTHING`,
      weigh(id),
      numberOf(id, digest),
    ]);
    return row && v.parse(count, row.seq);
  }

  /** The number of a message that has come before. */
  async numberOf(id: string, sealed: string): Promise<number | undefined> {
    const [row] = await this.db.all(numberOf(id, digestOf(sealed)));
    return row && v.parse(count, row.seq);
  }

  async page(id: string, after: number, now: number): Promise<MessagePage> {
    // The sizes first, so that no more than a page of text is ever read.
    const sizes = await this.db.all(sql`
      SELECT seq, bytes FROM messages
      WHERE box = ${id} AND seq > ${after} AND removed = 0 AND expires_at > ${now}
      ORDER BY seq LIMIT ${PAGE.messages + 1}`);
    let room = PAGE.bytes;
    const fitting = sizes.slice(0, PAGE.messages).filter((row) => (room -= Number(row.bytes)) >= 0);
    const messages = await this.db.all(sql`
      SELECT seq, sealed, at FROM messages
      WHERE box = ${id} AND seq > ${after} AND seq <= ${Number(fitting.at(-1)?.seq ?? 0)}
      AND removed = 0 AND expires_at > ${now} ORDER BY seq`);
    const [held] = await this.db.all(sql`
      SELECT count(*) AS total FROM messages
      WHERE box = ${id} AND removed = 0 AND expires_at > ${now}`);
    return {
      messages: v.parse(v.array(boxMessageSchema), messages),
      count: v.parse(count, held?.total),
      more: sizes.length > fitting.length,
    };
  }

  /** The row stays, empty, so that the same message sent again is still known. */
  async removeMessage(id: string, seq: number): Promise<void> {
    await this.db.batch([
      lock(id),
      sql`UPDATE messages SET removed = 1, sealed = '', bytes = ${ROW_BYTES}
          WHERE box = ${id} AND seq = ${seq}`,
      weigh(id),
    ]);
  }

  async remove(id: string): Promise<void> {
    await this.db.batch([
      sql`DELETE FROM boxes WHERE id = ${id}`,
      sql`DELETE FROM messages WHERE box = ${id}`,
    ]);
  }

  async usage(): Promise<v.InferOutput<typeof usageSchema>> {
    const [row] = await this.db.all(
      sql`SELECT count(*) AS boxes, coalesce(sum(bytes), 0) AS bytes FROM boxes`,
    );
    return v.parse(usageSchema, row);
  }

  /** Deletes what has expired, a box at a time so that other work gets its turn. */
  async sweep(now: number): Promise<void> {
    const due = await this.db.all(sql`
      SELECT id FROM boxes WHERE expires_at <= ${now}
      UNION SELECT box FROM messages WHERE expires_at <= ${now}`);
    for (const id of due.map((row) => String(row.id))) {
      await this.db.batch([
        lock(id),
        sql`DELETE FROM boxes WHERE id = ${id} AND expires_at <= ${now}`,
        sql`DELETE FROM messages WHERE box = ${id}
            AND (expires_at <= ${now} OR NOT EXISTS (SELECT 1 FROM boxes WHERE id = ${id}))`,
        weigh(id),
      ]);
    }
  }

  private async freeCode(): Promise<string> {
    const code = newCode(BOX_CODE_LENGTH);
    return (await this.find(code, 0)) ? this.freeCode() : code;
  }
}

function boxIn(row: Row): Box {
  const content: unknown = JSON.parse(String(row.content));
  return v.parse(boxSchema, { ...row, content, expiresAt: row.expires_at });
}

function digestOf(sealed: string): string {
  return createHash('sha256').update(sealed, 'base64').digest('base64url');
}

function numberOf(id: string, digest: string): Statement {
  return sql`SELECT seq FROM messages WHERE box = ${id} AND digest = ${digest}`;
}

function lock(id: string): Statement {
  return sql`UPDATE boxes SET last_seq = last_seq WHERE id = ${id}`;
}

function weigh(id: string): Statement {
  return sql`
    UPDATE boxes SET bytes = ${ROW_BYTES} + length(content)
      + (SELECT coalesce(sum(bytes), 0) FROM messages WHERE box = ${id})
    WHERE id = ${id}`;
}
