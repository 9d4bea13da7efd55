import * as v from 'valibot';

/** How often a process shows that it is up. */
export const HEARTBEAT_MS = 1000;
/** The most entries that one read gives. */
export const PAGE_ENTRIES = 500;

export interface LogEntry {
  /** From 1, with no gaps. */
  seq: number;
  /** On the play clock. */
  at: number;
  text: string;
}

/** What is known of a room without reading its log. */
export const summarySchema = v.object({
  /** A digest of the address that opened it. */
  opener: v.string(),
  /** The digest of the host's token, by which a room that is opened twice is found again. */
  hostKey: v.optional(v.string()),
  ended: v.boolean(),
  /** It cannot have expired before this, on the play clock. */
  checkAt: v.number(),
});
export type RoomSummary = v.InferOutput<typeof summarySchema>;

/** Told of each new entry, perhaps twice or with gaps. Null means that the log has been deleted. */
export type Follower = (entry: LogEntry | null) => void;

/**
 * Keeps an ordered log of texts for each room, and knows nothing of what they say.
 * What resolves has been stored. While the store is away, everything rejects.
 */
export interface RoomLogs {
  /** False if the code is taken. */
  create: (code: string, text: string, summary: RoomSummary) => Promise<boolean>;
  /** Null if there is no such log. */
  append: (code: string, text: string) => Promise<LogEntry | null>;
  read: (code: string, after: number) => Promise<LogEntry[]>;
  /** Gives the way to stop. A process has one follower for a room. */
  follow: (code: string, follower: Follower) => Promise<() => void>;
  remove: (code: string) => Promise<void>;
  summaries: () => Promise<Map<string, RoomSummary>>;
  /** Does nothing if the log has gone. */
  setSummary: (code: string, summary: RoomSummary) => Promise<void>;
  /** The play clock, which stands still while no process can write to the store. */
  now: () => number;
  /** Keeps that clock going, and gives the processes that are up. */
  heartbeat: (process: string) => Promise<string[]>;
  /** The listener is called when followers may have missed something, or the store lost it. */
  onBreak: (listener: () => void) => void;
  close: () => Promise<void>;
}
