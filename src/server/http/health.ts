import { log } from '../log';
import { messageOf } from '../operator-error';
import type { StoreDatabase } from '../storage/sql';

/** SQLite's check reads whole tables, and anyone may ask, so a result is kept this long. */
const KEEP_MS = { sqlite: 30_000, postgres: 1000 };

/** Whether the store works. */
export class Health {
  private last?: { ok: Promise<boolean>; at: number };
  private passed = false;

  constructor(
    private readonly db: StoreDatabase,
    private readonly now: () => number,
  ) {}

  isOk(): Promise<boolean> {
    const at = this.now();
    if (!this.last || Math.abs(at - this.last.at) >= KEEP_MS[this.db.kind]) {
      this.last = { ok: this.passes(), at };
    }
    return this.last.ok;
  }

  /** After a request has failed, an earlier pass proves nothing. */
  doubt(): void {
    if (this.passed) this.last = undefined;
  }

  private async passes(): Promise<boolean> {
    this.passed = false;
    try {
      await this.db.check();
      this.passed = true;
    } catch (error) {
      log.error(this.db.explain(messageOf(error)));
    }
    return this.passed;
  }
}
