import { HEARTBEAT_MS } from './room-logs';

/** The clock runs only this far past the last heartbeat, so an outage costs the players no more. */
export const MAX_GAP_MS = 2 * HEARTBEAT_MS;
/** A longer outage counts in full, so that Friday's rooms do not come back on Monday. */
export const LONGEST_OUTAGE_MS = 12 * 3_600_000;

/** Tells the play clock's time between heartbeats. */
export class PlayClock {
  private at = 0;
  /** On the monotonic clock, so that setting the machine's time takes nothing from a word. */
  private setAt = performance.now();

  set(at: number, setAt = performance.now()): void {
    this.at = at;
    this.setAt = setAt;
  }

  now(): number {
    return this.at + Math.round(Math.min(performance.now() - this.setAt, MAX_GAP_MS));
  }
}
