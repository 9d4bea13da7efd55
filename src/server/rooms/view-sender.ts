import { setImmediate } from 'node:timers/promises';
import type { RoomView } from '@/engine/room/room-view';
import { HOST } from '@/engine/room/round';
import type { RoomRefusal } from '@/protocol/room-messages';
import type { RoomState } from './room-state';

/** A lone move reaches the projector at once, and thirty in a second as three updates. */
const UPDATE_GAP_MS = 330;

let lastTurn = Promise.resolve();

/**
 * Resolves in a turn of the event loop that no other room has, so that moves are read and answered
 * between one room's views and the next's. A hundred rooms that reveal together take half a second.
 */
function ownTurn(): Promise<void> {
  return (lastTurn = lastTurn.then(() => setImmediate()));
}

/** The room's side of a connection. */
export interface Screen {
  connectionId: string;
  show: (view: RoomView) => void;
  dismiss: (reason: RoomRefusal) => void;
  /** Drops the connection, so that it comes back and asks for its seat again. */
  hangUp: () => void;
}

/** The screens of one room that are on this process, and when each needs a new view. */
export class ViewSender {
  /** By seat. */
  readonly screens = new Map<number, Screen>();
  private readonly stale = new Set<number>();
  private timer?: NodeJS.Timeout;
  private isInQueue = false;
  private refreshedAt = -Infinity;

  constructor(private readonly viewOf: (id: number) => RoomView | null) {}

  update(before: RoomState, after: RoomState): void {
    if (after.seats !== before.seats) this.dismissReplaced(after);
    const [was, is] = [before.room, after.room];
    // A move changes no other player's view, and its own is in the acknowledgement.
    const newStage = is.phase !== was.phase || is.number !== was.number || is.nextAt !== was.nextAt;
    const hasLostOne = is.players.length < was.players.length || is.removed !== was.removed;
    const everyone = newStage || hasLostOne;
    for (const id of everyone ? this.screens.keys() : [HOST]) this.stale.add(id);
    if (this.isInQueue) return;
    if (newStage) {
      clearTimeout(this.timer);
      this.isInQueue = true;
      void ownTurn().then(() => this.refresh());
    } else {
      const early = this.refreshedAt + UPDATE_GAP_MS - performance.now();
      this.timer ??= setTimeout(() => this.refresh(), Math.max(0, early));
    }
  }

  /** Without a reason they are hung up on. */
  clear(reason?: RoomRefusal): void {
    clearTimeout(this.timer);
    const screens = [...this.screens.values()];
    this.screens.clear();
    for (const screen of screens) {
      if (reason) screen.dismiss(reason);
      else screen.hangUp();
    }
  }

  private refresh(): void {
    this.timer = undefined;
    this.isInQueue = false;
    this.refreshedAt = performance.now();
    for (const id of this.stale) {
      const screen = this.screens.get(id);
      const view = screen && this.viewOf(id);
      if (view) screen.show(view);
    }
    this.stale.clear();
  }

  /** The newest connection has the seat, since the one before may have died. */
  private dismissReplaced({ seats }: RoomState): void {
    const connections = new Map(seats.map(({ id, connection }) => [id, connection]));
    for (const [id, screen] of this.screens) {
      const connection = connections.get(id);
      if (connection?.id === screen.connectionId) continue;
      this.screens.delete(id);
      // With no connection in the log, the other processes took this one for dead.
      if (connection === null) screen.hangUp();
      else screen.dismiss(connection ? 'opened-elsewhere' : 'removed');
    }
  }
}
