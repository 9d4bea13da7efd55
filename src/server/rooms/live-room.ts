import { deadlineOf } from '@/engine/room/room';
import { roomGame, type RoomView } from '@/engine/room/room-view';
import type { RoomRefusal } from '@/protocol/room-messages';
import type { Arrival, LogEvent } from './events';
import type { RoomLogs } from './logs/room-logs';
import type { Replica } from './replica';
import { holderOf, refusalOf, type RoomState } from './room-state';
import { ViewSender, type RoomClient } from './view-sender';

interface Keeper {
  /** The game is over, or another has taken its place. */
  onFinish: () => void;
  /** This process no longer follows the room. */
  onStop: () => void;
}

/** One room's log joined to the clock and to this process's screens. No process owns a room. */
export class LiveRoom {
  state: 'live' | 'ended' | 'dropped' = 'live';
  /** When a screen last came or went, on the monotonic clock. */
  usedAt = performance.now();
  private readonly audience = new ViewSender((id) => this.view(id));
  /** The lines whose arrival is on its way through the log. */
  private readonly arriving = new Set<string>();
  private timer?: NodeJS.Timeout;

  constructor(
    readonly code: string,
    readonly replica: Replica,
    private readonly logs: RoomLogs,
    private readonly keeper: Keeper,
  ) {}

  get ledger(): RoomState {
    return this.replica.ledger;
  }

  get isEmpty(): boolean {
    return this.audience.screens.size + this.arriving.size === 0;
  }

  async start(): Promise<void> {
    await this.replica.follow({
      onChange: (before, after) => {
        this.audience.update(before, after);
        if (deadlineOf(after.room) !== deadlineOf(before.room)) this.awaitDeadline();
        if ((after.room.phase === 'ended') !== (before.room.phase === 'ended'))
          this.keeper.onFinish();
      },
      onEnd: () => this.stop('ended'),
      onFault: () => this.stop('dropped'),
    });
    this.awaitDeadline();
  }

  /** Null for a player who is no longer in the room. */
  view(id: number): RoomView | null {
    const { room, activeAt } = this.ledger;
    // This process reads the clock a moment behind the store.
    return roomGame.view(room, { id, now: Math.max(activeAt, this.logs.now()) });
  }

  /** Gives the id of the seat, once the screen has it. */
  async admit(arrival: Arrival, screen: RoomClient): Promise<number | RoomRefusal> {
    this.arriving.add(screen.line);
    try {
      await this.replica.submit(arrival);
    } finally {
      // In the same tick as the seating, or `tend` could find the line in neither place.
      this.arriving.delete(screen.line);
    }
    if (this.state !== 'live') return this.state === 'ended' ? 'room-ended' : 'server-error';
    const holder = holderOf(this.ledger, arrival.key);
    if (!holder) {
      if (arrival.type === 'sit') return 'removed';
      return refusalOf(this.ledger, arrival, this.logs.now()) ?? 'server-error';
    }
    if (holder.line?.id !== screen.line) return 'opened-elsewhere';
    this.audience.screens.set(holder.id, screen);
    return holder.id;
  }

  /** The seat is kept. If the log cannot be told now, `tend` tells it later. */
  release(id: number, line: string): void {
    if (this.audience.screens.get(id)?.line === line) this.audience.screens.delete(id);
    this.usedAt = performance.now();
    this.report({ type: 'stand', line });
  }

  /** Puts right what a crash or an outage has left undone. Every follower does, and once counts. */
  tend(own: string, processes: string[]): void {
    for (const { id, line } of this.ledger.holders) {
      if (!line || this.arriving.has(line.id)) continue;
      const isUp =
        line.process === own ? this.audience.screens.has(id) : processes.includes(line.process);
      if (!isUp) this.report({ type: 'stand', line: line.id });
    }
    this.awaitDeadline();
  }

  /** The screens of a room that is only dropped come back by themselves, to a new reading of it. */
  stop(state: 'ended' | 'dropped'): void {
    if (this.state !== 'live') return;
    this.state = state;
    clearTimeout(this.timer);
    this.replica.stop();
    this.keeper.onStop();
    this.audience.clear(state === 'ended' ? 'room-ended' : undefined);
  }

  private awaitDeadline(): void {
    clearTimeout(this.timer);
    const deadline = deadlineOf(this.ledger.room);
    if (deadline === null || this.state !== 'live') return;
    this.timer = setTimeout(
      () => this.report({ type: 'deadline' }),
      Math.max(0, deadline - this.logs.now()) + 1,
    );
  }

  private report(event: LogEvent): void {
    if (this.state === 'live') this.replica.submit(event).catch(() => {});
  }
}
