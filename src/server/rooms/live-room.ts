import { deadlineOf } from '@/engine/room/room';
import { roomGame, type RoomView } from '@/engine/room/room-view';
import type { RoomRefusal } from '@/protocol/room-messages';
import type { Arrival, LogEvent } from './events';
import type { RoomLogs } from './logs/room-logs';
import type { Replica } from './replica';
import { seatWithKey, refusalOf, type RoomState } from './room-state';
import { ViewSender, type Screen } from './view-sender';

interface RoomListener {
  /** The game is over, or another has taken its place. */
  onFinish: () => void;
  /** This process no longer follows the room. */
  onStop: () => void;
}

/** One room's log joined to the clock and to this process's screens. No process owns a room. */
export class LiveRoom {
  status: 'live' | 'ended' | 'dropped' = 'live';
  /** When a screen last came or went, on the monotonic clock. */
  usedAt = performance.now();
  private readonly views = new ViewSender((id) => this.view(id));
  /** The connections whose arrival is on its way through the log. */
  private readonly arriving = new Set<string>();
  private timer?: NodeJS.Timeout;

  constructor(
    readonly code: string,
    readonly replica: Replica,
    private readonly logs: RoomLogs,
    private readonly listener: RoomListener,
  ) {}

  get state(): RoomState {
    return this.replica.state;
  }

  get isEmpty(): boolean {
    return this.views.screens.size + this.arriving.size === 0;
  }

  async start(): Promise<void> {
    await this.replica.follow({
      onChange: (before, after) => {
        this.views.update(before, after);
        if (deadlineOf(after.room) !== deadlineOf(before.room)) this.awaitDeadline();
        if ((after.room.phase === 'ended') !== (before.room.phase === 'ended'))
          this.listener.onFinish();
      },
      onEnd: () => this.stop('ended'),
      onFault: () => this.stop('dropped'),
    });
    this.awaitDeadline();
  }

  /** Null for a player who is no longer in the room. */
  view(id: number): RoomView | null {
    const { room, activeAt } = this.state;
    // This process reads the clock a moment behind the store.
    return roomGame.view(room, { id, now: Math.max(activeAt, this.logs.now()) });
  }

  /** Gives the id of the seat, once the screen has it. */
  async admit(arrival: Arrival, screen: Screen): Promise<number | RoomRefusal> {
    this.arriving.add(screen.connectionId);
    try {
      await this.replica.submit(arrival);
    } finally {
      // In the same tick as the seating, or `reconcile` could find the connection in neither place.
      this.arriving.delete(screen.connectionId);
    }
    if (this.status !== 'live') return this.status === 'ended' ? 'room-ended' : 'server-error';
    const seat = seatWithKey(this.state, arrival.key);
    if (!seat) {
      if (arrival.type === 'sit') return 'removed';
      return refusalOf(this.state, arrival, this.logs.now()) ?? 'server-error';
    }
    if (seat.connection?.id !== screen.connectionId) return 'opened-elsewhere';
    this.views.screens.set(seat.id, screen);
    return seat.id;
  }

  /** The seat is kept. If the log cannot be told now, `reconcile` tells it later. */
  release(id: number, connectionId: string): void {
    if (this.views.screens.get(id)?.connectionId === connectionId) this.views.screens.delete(id);
    this.usedAt = performance.now();
    this.report({ type: 'stand', line: connectionId });
  }

  /** Marks as away those whom a crash or an outage cut off. Every process may, and the first counts. */
  reconcile(own: string, processes: string[]): void {
    for (const { id, connection } of this.state.seats) {
      if (!connection || this.arriving.has(connection.id)) continue;
      const isUp =
        connection.process === own
          ? this.views.screens.has(id)
          : processes.includes(connection.process);
      if (!isUp) this.report({ type: 'stand', line: connection.id });
    }
    this.awaitDeadline();
  }

  /** The screens of a room that is only dropped reconnect by themselves, and its log is read again. */
  stop(status: 'ended' | 'dropped'): void {
    if (this.status !== 'live') return;
    this.status = status;
    clearTimeout(this.timer);
    this.replica.stop();
    this.listener.onStop();
    this.views.clear(status === 'ended' ? 'room-ended' : undefined);
  }

  private awaitDeadline(): void {
    clearTimeout(this.timer);
    const deadline = deadlineOf(this.state.room);
    if (deadline === null || this.status !== 'live') return;
    this.timer = setTimeout(
      () => this.report({ type: 'deadline' }),
      Math.max(0, deadline - this.logs.now()) + 1,
    );
  }

  private report(event: LogEvent): void {
    if (this.status === 'live') this.replica.submit(event).catch(() => {});
  }
}
