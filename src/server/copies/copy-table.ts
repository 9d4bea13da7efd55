import * as v from 'valibot';
import {
  changesPageSchema,
  COPY_ENDINGS,
  type ChangesPage,
  type ChangesReceipt,
  type CopyEnding,
  type SendChanges,
} from '@/protocol/copies';
import { count } from '@/protocol/schemas';
import { pageOf, seqAfter } from '../storage/sealed-lists';
import { sql, type Database } from '../storage/sql';

/** What a row costs beside its text. Counting it keeps a flood of tiny ones within the limits. */
const ROW_BYTES = 128;
const PAGE_CHANGES = 500;
/** How many replaced changes leave their number behind. A device that is further back starts again. */
const REPLACED_KEPT = 1000;
/** A name is compacted when it has this many changes, and they weigh twice as much as the largest. */
const MANY_CHANGES = 20;

const copySchema = v.object({
  state: v.picklist(['open', ...COPY_ENDINGS]),
  last_seq: count,
  bytes: count,
});

export const sizeOf = ({ changes }: SendChanges): number =>
  changes.reduce((sum, { sealed }) => sum + sealed.length + ROW_BYTES, 0);

/** Teachers' copies: each a numbered list of sealed changes. A closed one keeps only its id and why. */
export class CopyTable {
  constructor(private readonly db: Database) {}

  async find(id: string): Promise<v.InferOutput<typeof copySchema> | undefined> {
    const [row] = await this.db.all(sql`SELECT * FROM copies WHERE id = ${id}`);
    return row && v.parse(copySchema, row);
  }

  async open(id: string): Promise<void> {
    await this.db.all(sql`
      INSERT INTO copies (id, state, last_seq, bytes) VALUES (${id}, 'open', 0, 0)
      ON CONFLICT (id) DO UPDATE SET state = 'open' WHERE copies.state = 'copy-deleted'`);
  }

  async close(id: string, ending: CopyEnding): Promise<void> {
    await this.db.batch([
      sql`UPDATE copies SET state = ${ending}, last_seq = 0, bytes = 0 WHERE id = ${id} AND state <> 'key-changed'`,
      sql`DELETE FROM copy_changes WHERE copy = ${id}`,
    ]);
  }

  async knows(id: string, seq: number): Promise<boolean> {
    const change = sql`SELECT seq FROM copy_changes WHERE copy = ${id} AND seq = ${seq}`;
    return seq === 0 || (await this.db.all(change)).length > 0;
  }

  /** Null if the copy has been closed meanwhile. */
  async add(id: string, sent: SendChanges): Promise<ChangesReceipt | null> {
    const { after, changes } = sent;
    const isOpen = sql`id = ${id} AND state = 'open'`;
    const [row] = await this.db.batch([
      sql`UPDATE copies SET bytes = bytes + ${sizeOf(sent)}, last_seq = ${seqAfter(changes.length)}
          WHERE ${isOpen}`,
      ...changes.flatMap(({ name, sealed, replaces }, at) => {
        const replaced = sql`copy = ${id} AND name = ${name} AND seq <= ${after}`;
        const insertion = sql`INSERT INTO copy_changes (copy, seq, name, bytes, sealed)
          SELECT id, last_seq - ${changes.length - 1 - at}, ${name}, ${sealed.length + ROW_BYTES}, ${sealed} FROM copies WHERE ${isOpen}`;
        if (!replaces) return [insertion];
        return [
          sql`UPDATE copies SET bytes = bytes - (SELECT coalesce(sum(bytes), 0) FROM copy_changes WHERE ${replaced}) WHERE ${isOpen}`,
          sql`UPDATE copy_changes SET name = '', bytes = 0, sealed = '' WHERE ${replaced}`,
          insertion,
        ];
      }),
      sql`DELETE FROM copy_changes WHERE copy = ${id} AND name = '' AND seq <= (
            SELECT seq FROM copy_changes WHERE copy = ${id} AND name = '' ORDER BY seq DESC LIMIT 1 OFFSET ${REPLACED_KEPT})`,
      sql`SELECT last_seq, (SELECT count(*) FROM copy_changes WHERE copy = ${id} AND seq > ${after}) AS since FROM copies WHERE ${isOpen}`,
    ]);
    if (!row) return null;
    const names = changes
      .map(({ name }) => sql`${name}`)
      .reduce((list, name) => sql`${list}, ${name}`);
    const many = await this.db.all(sql`
      SELECT name FROM copy_changes WHERE copy = ${id} AND name IN (${names})
      GROUP BY name HAVING count(*) >= ${MANY_CHANGES} AND sum(bytes) > 2 * max(bytes)`);
    return {
      seq: v.parse(count, row.last_seq),
      wasCurrent: row.since === changes.length,
      toCompact: many.map(({ name }) => String(name)),
    };
  }

  async page(id: string, after: number): Promise<ChangesPage> {
    const held = sql`FROM copy_changes WHERE copy = ${id} AND seq > ${after} AND name <> ''`;
    const { rows, more } = await pageOf(this.db, sql`seq, sealed`, held, PAGE_CHANGES);
    return v.parse(changesPageSchema, { changes: rows, more });
  }

  async usage(): Promise<{ copies: number; bytes: number }> {
    const [row] = await this.db.all(
      sql`SELECT count(*) AS copies, coalesce(sum(bytes), 0) AS bytes FROM copies`,
    );
    return v.parse(v.object({ copies: count, bytes: count }), row);
  }
}
