import { readJson } from '@/protocol/schemas';
import { eventSchema, firstEntrySchema, type LogEvent } from './events';
import { PAGE_ENTRIES, type LogEntry, type RoomLogs } from './logs/room-logs';
import { applyEvent, openRoomState, type RoomState } from './room-state';

interface ReplicaListener {
  onChange: (before: RoomState, after: RoomState) => void;
  /** The log has been deleted. */
  onEnd: () => void;
  /** It could not be read, so this replica is of no more use. */
  onFault: (error: unknown) => void;
}

/** One room's state on this process, replayed from what its log has stored, in that order. */
export class Replica {
  /** The last entry that has been applied. */
  seq = 1;
  private listener?: ReplicaListener;
  private unfollow?: () => void;

  private constructor(
    private readonly logs: RoomLogs,
    private readonly code: string,
    public state: RoomState,
  ) {}

  /** Null if there is no such room, or none that this version can read. */
  static async load(logs: RoomLogs, code: string): Promise<Replica | null> {
    const [first, ...rest] = await logs.read(code, 0);
    const opening = first && readJson(firstEntrySchema, first.text);
    if (!opening) return null;
    const replica = new Replica(logs, code, openRoomState(opening, first.at));
    for (const entry of rest) replica.apply(entry);
    return replica;
  }

  /** Following comes before reading, so that nothing falls between the two. */
  async follow(listener: ReplicaListener): Promise<void> {
    this.unfollow = await this.logs.follow(this.code, (entry) => {
      if (!entry) listener.onEnd();
      else if (!this.apply(entry) && this.listener) this.catchUp().catch(listener.onFault);
    });
    await this.catchUp();
    this.listener = listener;
    // An entry may have been passed over while the last page was on its way.
    await this.catchUp();
  }

  stop(): void {
    this.unfollow?.();
    this.listener = this.unfollow = undefined;
  }

  /** Resolves once the event is stored and applied. One that changes nothing is not stored. */
  async submit(event: LogEvent): Promise<void> {
    if (!this.changes(event)) {
      // Another process may have stored what would let it through.
      await this.catchUp();
      if (!this.changes(event)) return;
    }
    const entry = await this.logs.append(this.code, JSON.stringify(event));
    if (!entry) this.listener?.onEnd();
    else if (!this.apply(entry)) await this.catchUp();
  }

  async catchUp(): Promise<void> {
    const page = await this.logs.read(this.code, this.seq);
    if (!page.every((entry) => this.apply(entry))) throw new Error('A room’s log has a gap');
    if (page.length === PAGE_ENTRIES) await this.catchUp();
  }

  private changes(event: LogEvent): boolean {
    return applyEvent(this.state, event, this.logs.now()) !== this.state;
  }

  /** False if entries before it are missing. */
  private apply({ seq, at, text }: LogEntry): boolean {
    if (seq !== this.seq + 1) return seq <= this.seq;
    const [before, event] = [this.state, readJson(eventSchema, text)];
    this.seq = seq;
    // Every process passes over a damaged entry alike.
    if (event) this.state = applyEvent(before, event, at);
    if (this.state !== before) this.listener?.onChange(before, this.state);
    return true;
  }
}
