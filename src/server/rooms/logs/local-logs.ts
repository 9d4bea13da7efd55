import { setTimeout as sleep } from 'node:timers/promises';
import type { Changes, LogStore } from './log-store';
import { PlayClock } from './play-clock';
import type { LogEntry, Follower, RoomSummary, RoomLogs } from './room-logs';

/** A commit costs far more than a row, so moves wait up to this long to share one. */
const COMMIT_GAP_MS = 20;

interface Head {
  lastSeq: number;
  summary: RoomSummary;
}

/** One commit in the making. `heads` has the rooms that it changes, and null for those it removes. */
interface Batch extends Changes {
  heads: Map<string, Head | null>;
}

/** The logs of a server that is one process. */
export class LocalLogs implements RoomLogs {
  /** As they are in the store. */
  private readonly heads = new Map<string, Head>();
  private readonly followers = new Map<string, Follower>();
  private readonly clock = new PlayClock();
  private next?: { steps: ((batch: Batch) => void)[]; done: Promise<void> };
  private previous: Promise<unknown> = Promise.resolve();
  private begunAt = -Infinity;

  constructor(private readonly store: LogStore) {
    this.clock.set(store.found.at);
    for (const { code, ...head } of store.found.rooms) this.heads.set(code, head);
  }

  create(code: string, text: string, summary: RoomSummary): Promise<boolean> {
    return this.inNextCommit((batch) => {
      if (this.heads.has(code) || batch.heads.has(code)) return false;
      batch.summaries.push([code, summary]);
      add(batch, code, { lastSeq: 0, summary }, text);
      return true;
    });
  }

  append(code: string, text: string): Promise<LogEntry | null> {
    return this.inNextCommit((batch) => {
      const head = this.headIn(batch, code);
      return head ? add(batch, code, head, text) : null;
    });
  }

  async read(code: string, after: number): Promise<LogEntry[]> {
    return (this.heads.get(code)?.lastSeq ?? 0) > after ? this.store.read(code, after) : [];
  }

  follow(code: string, follower: Follower): Promise<() => void> {
    this.followers.set(code, follower);
    return Promise.resolve(() => {
      if (this.followers.get(code) === follower) this.followers.delete(code);
    });
  }

  remove(code: string): Promise<void> {
    return this.inNextCommit((batch) => {
      batch.removed.push(code);
      batch.heads.set(code, null);
    });
  }

  summaries(): Promise<Map<string, RoomSummary>> {
    return Promise.resolve(new Map([...this.heads].map(([code, { summary }]) => [code, summary])));
  }

  setSummary(code: string, summary: RoomSummary): Promise<void> {
    return this.inNextCommit((batch) => {
      const head = this.headIn(batch, code);
      if (!head) return;
      batch.summaries.push([code, summary]);
      batch.heads.set(code, { ...head, summary });
    });
  }

  now(): number {
    return this.clock.now();
  }

  async heartbeat(process: string): Promise<string[]> {
    if (this.heads.size > 0) await this.inNextCommit(() => {});
    return [process];
  }

  /** Nothing comes between this process and its store. */
  onBreak(): void {}

  async close(): Promise<void> {
    await this.previous;
    await this.store.close(this.heads.size === 0);
  }

  private headIn(batch: Batch, code: string): Head | null | undefined {
    return batch.heads.has(code) ? batch.heads.get(code) : this.heads.get(code);
  }

  /** The step runs only as the commit begins, so one that failed before it leaves no gap. */
  private async inNextCommit<T>(step: (batch: Batch) => T): Promise<T> {
    if (!this.next) {
      const steps: ((batch: Batch) => void)[] = [];
      this.next = { steps, done: this.previous.then(() => this.commit(steps)) };
      this.previous = this.next.done.catch(() => {});
    }
    let result!: T;
    this.next.steps.push((batch) => (result = step(batch)));
    await this.next.done;
    return result;
  }

  private async commit(steps: ((batch: Batch) => void)[]): Promise<void> {
    const early = this.begunAt + COMMIT_GAP_MS - performance.now();
    if (early > 0) await sleep(early);
    this.next = undefined;
    this.begunAt = performance.now();
    const at = this.now();
    const batch: Batch = { at, removed: [], entries: [], summaries: [], heads: new Map() };
    for (const step of steps) step(batch);
    await this.store.write(batch);

    this.clock.set(at, this.begunAt);
    for (const [code, head] of batch.heads) {
      if (head) this.heads.set(code, head);
      else this.heads.delete(code);
    }
    for (const [code, entry] of batch.entries) this.followers.get(code)?.(entry);
    for (const code of batch.removed) this.followers.get(code)?.(null);
  }
}

function add(batch: Batch, code: string, { lastSeq, summary }: Head, text: string): LogEntry {
  const entry = { seq: lastSeq + 1, at: batch.at, text };
  batch.entries.push([code, entry]);
  batch.heads.set(code, { lastSeq: entry.seq, summary });
  return entry;
}
