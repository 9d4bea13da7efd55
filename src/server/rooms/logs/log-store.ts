import { PAGE_ENTRIES, type LogEntry, type RoomSummary } from './room-logs';

/** Changes that are stored together or not at all. Removals come last. */
export interface Changes {
  /** The play clock. */
  at: number;
  removed: string[];
  entries: [code: string, entry: LogEntry][];
  summaries: [code: string, summary: RoomSummary][];
}

/** Where one process keeps its rooms' logs. */
export interface LogStore {
  /** What it held when it was opened. */
  found: { at: number; rooms: { code: string; lastSeq: number; summary: RoomSummary }[] };
  write: (changes: Changes) => Promise<void>;
  read: (code: string, after: number) => Promise<LogEntry[]>;
  close: (isEmpty: boolean) => Promise<void>;
}

/** For a process that can have no file of rooms. They end when it does. */
export function memoryLogStore(): LogStore {
  const logs = new Map<string, LogEntry[]>();
  return {
    found: { at: 0, rooms: [] },
    write({ removed, entries }) {
      for (const [code, entry] of entries) {
        if (entry.seq === 1) logs.set(code, []);
        logs.get(code)?.push(entry);
      }
      for (const code of removed) logs.delete(code);
      return Promise.resolve();
    },
    read: (code, after) =>
      Promise.resolve(logs.get(code)?.slice(after, after + PAGE_ENTRIES) ?? []),
    close: () => Promise.resolve(),
  };
}
