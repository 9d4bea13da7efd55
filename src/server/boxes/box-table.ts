import * as v from 'valibot';
import {
  BOX_CODE_LENGTH,
  boxSchema,
  KEPT_MS,
  messagePageSchema,
  type Box,
  type BoxLimits,
  type MessagePage,
} from '@/protocol/boxes';
import { count } from '@/protocol/schemas';
import { newCode } from '../chance';
import { digestOf } from '../signing';
import { pageOf, seqAfter } from '../storage/sealed-lists';
import { sql, type Database, type SqlRow, type Statement } from '../storage/sql';

/** What a row costs beside its text. Counting it keeps a flood of tiny ones within the limits. */
const ROW_BYTES = 256;
const PAGE_MESSAGES = 200;
/** The part of a box that one named sender may fill. */
const SENDER_SHARE = 1 / 8;
/** How many deleted messages a box remembers. */
const REMOVED_KEPT = 10_000;

const usageSchema = v.object({ boxes: count, bytes: count });

/**
 * Boxes and their sealed messages. A box closes at `expires_at`, and is then kept for as long as it
 * holds a message, up to `KEPT_MS`. What is past that is never given out, swept or not.
 */
export class BoxTable {
  constructor(private readonly db: Database) {}

  /** Open or closed. */
  async find(idOrCode: string, now: number): Promise<Box | undefined> {
    const [row] = await this.db.all(sql`
      SELECT * FROM boxes WHERE (id = ${idOrCode} OR code = ${idOrCode}) AND NOT ${isSpent(now)}`);
    return row && boxIn(row);
  }

  async put({ id, kind, content, expiresAt }: Omit<Box, 'code'>, now: number): Promise<Box> {
    // As JSON, since PostgreSQL's text cannot hold every string.
    const text = JSON.stringify(content);
    const [row = {}] = await this.db.batch([
      sql`DELETE FROM messages
          WHERE box IN (SELECT id FROM boxes WHERE id = ${id} AND ${isSpent(now)})`,
      sql`INSERT INTO boxes (id, code, kind, expires_at, last_seq, bytes, content)
          VALUES (${id}, ${await this.freeCode()}, ${kind}, ${expiresAt}, 0, 0, ${text})
          ON CONFLICT (id) DO UPDATE
          SET kind = excluded.kind, expires_at = excluded.expires_at, content = excluded.content`,
      recountBytes(id),
      sql`SELECT * FROM boxes WHERE id = ${id}`,
    ]);
    return boxIn(row);
  }

  /** The message's number, which is that of the first if it came before, or what it does not fit. */
  async add(
    id: string,
    { sealed, sender }: { sealed: string; sender: string | undefined },
    limits: BoxLimits,
    now: number,
  ): Promise<number | 'box-full' | 'share-full'> {
    const bytes = sealed.length + ROW_BYTES;
    const digest = messageDigest(sealed);
    // It differs from box to box, so the store does not tell which results are one pupil's.
    const from = sender ? digestOf(`${id} ${sender}`) : '';
    const held = sql`FROM messages WHERE box = ${id} AND removed = 0`;
    const fitsBox = sql`(
      SELECT count(*) < ${limits.messages} AND coalesce(sum(bytes), 0) <= ${limits.bytes - bytes}
      ${held} AND ${sender ? sql`sender <> ''` : sql`sender = ''`})`;
    const fitsShare = sql`(
      SELECT count(*) < ${Math.ceil(limits.messages * SENDER_SHARE)}
      AND coalesce(sum(bytes), 0) < ${Math.ceil(limits.bytes * SENDER_SHARE)}
      ${held} AND sender = ${from} AND sender <> '')`;
    const [row] = await this.db.batch([
      // This locks the box, so numbers are committed in order and a reader's `after` misses none.
      sql`UPDATE boxes SET last_seq = ${seqAfter(1)} WHERE id = ${id}`,
      sql`INSERT INTO messages (box, seq, digest, at, removed, sender, bytes, sealed)
          SELECT id, last_seq, ${digest}, ${now}, 0, ${from}, ${bytes}, ${sealed} FROM boxes
          WHERE id = ${id} AND ${fitsBox} AND ${fitsShare}
          ON CONFLICT (box, digest) DO NOTHING`,
      recountBytes(id),
      sql`SELECT (${numberOf(id, digest)}) AS seq, ${fitsBox} AS fits`,
    ]);
    if (row?.seq) return v.parse(count, row.seq);
    return row?.fits ? 'share-full' : 'box-full';
  }

  /** The number of a message that has come before. */
  async numberOf(id: string, sealed: string): Promise<number | undefined> {
    const [row] = await this.db.all(numberOf(id, messageDigest(sealed)));
    return row && v.parse(count, row.seq);
  }

  async page(id: string, after: number): Promise<MessagePage> {
    const held = sql`FROM messages WHERE box = ${id} AND removed = 0`;
    const later = sql`${held} AND seq > ${after}`;
    const { rows, more } = await pageOf(this.db, sql`seq, sealed, at`, later, PAGE_MESSAGES);
    const [all] = await this.db.all(sql`SELECT count(*) AS total ${held}`);
    return v.parse(messagePageSchema, { messages: rows, count: all?.total, more });
  }

  /** The row stays, empty, so that the same message sent again is still known. */
  async removeMessage(id: string, seq: number): Promise<void> {
    const removed = sql`FROM messages WHERE box = ${id} AND removed = 1`;
    await this.db.batch([
      lock(id),
      sql`UPDATE messages SET removed = 1, sender = '', sealed = '', bytes = ${ROW_BYTES}
          WHERE box = ${id} AND seq = ${seq}`,
      sql`DELETE ${removed}
          AND seq <= (SELECT seq ${removed} ORDER BY seq DESC LIMIT 1 OFFSET ${REMOVED_KEPT})`,
      recountBytes(id),
    ]);
  }

  async remove(id: string): Promise<void> {
    await this.db.batch([
      sql`DELETE FROM boxes WHERE id = ${id}`,
      sql`DELETE FROM messages WHERE box = ${id}`,
    ]);
  }

  /** Pictures are counted apart, so that they cannot crowd out homework. The bytes are of all. */
  async usage(ofPictures = false): Promise<v.InferOutput<typeof usageSchema>> {
    const [row] = await this.db.all(
      sql`SELECT count(CASE WHEN kind ${ofPictures ? sql`LIKE` : sql`NOT LIKE`} '%picture' THEN 1 END)
          AS boxes, coalesce(sum(bytes), 0) AS bytes FROM boxes`,
    );
    return v.parse(usageSchema, row);
  }

  /** Deletes what is no longer kept, a box at a time so that other work gets its turn. */
  async sweep(now: number): Promise<void> {
    const due = await this.db.all(sql`SELECT id FROM boxes WHERE ${isSpent(now)}`);
    for (const id of due.map((row) => String(row.id))) {
      await this.db.batch([
        lock(id),
        sql`DELETE FROM boxes WHERE id = ${id} AND ${isSpent(now)}`,
        sql`DELETE FROM messages
            WHERE box = ${id} AND NOT EXISTS (SELECT 1 FROM boxes WHERE id = ${id})`,
      ]);
    }
  }

  private async freeCode(): Promise<string> {
    const code = newCode(BOX_CODE_LENGTH);
    return (await this.find(code, 0)) ? this.freeCode() : code;
  }
}

/** Whether a row of `boxes` has closed, and is empty or has been kept long enough. */
function isSpent(now: number): Statement {
  return sql`(expires_at <= ${now} AND (expires_at <= ${now - KEPT_MS}
    OR NOT EXISTS (SELECT 1 FROM messages WHERE box = boxes.id AND removed = 0)))`;
}

function boxIn(row: SqlRow): Box {
  const content: unknown = JSON.parse(String(row.content));
  return v.parse(boxSchema, { ...row, content, expiresAt: row.expires_at });
}

/** Of the bytes, so that it is the same in either alphabet of base64. */
function messageDigest(sealed: string): string {
  return digestOf(Buffer.from(sealed, 'base64'));
}

function numberOf(id: string, digest: string): Statement {
  return sql`SELECT seq FROM messages WHERE box = ${id} AND digest = ${digest}`;
}

function lock(id: string): Statement {
  return sql`UPDATE boxes SET last_seq = last_seq WHERE id = ${id}`;
}

function recountBytes(id: string): Statement {
  return sql`
    UPDATE boxes SET bytes = ${ROW_BYTES} + length(content)
      + (SELECT coalesce(sum(bytes), 0) FROM messages WHERE box = ${id})
    WHERE id = ${id}`;
}
