import { messageOf } from './operator-error';

/** A check reads the whole store, and anyone may ask, so its result is kept this long. */
const KEEP_MS = 30_000;

/** Whether the store works. */
export class Health {
  private last?: { ok: boolean; at: number };

  constructor(
    private readonly check: () => void,
    private readonly now: () => number,
  ) {}

  isOk(): boolean {
    const at = this.now();
    if (!this.last || Math.abs(at - this.last.at) >= KEEP_MS) this.last = { ok: this.passes(), at };
    return this.last.ok;
  }

  /** After a request has failed, an earlier pass proves nothing. */
  doubt(): void {
    if (this.last?.ok) this.last = undefined;
  }

  private passes(): boolean {
    try {
      this.check();
      return true;
    } catch (error) {
      console.error(messageOf(error));
      return false;
    }
  }
}
