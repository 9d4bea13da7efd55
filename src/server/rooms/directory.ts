import { HOST } from '@/engine/room/round';
import { CODE_LENGTH } from '@/protocol/room-messages';
import type { Limits } from '../access/limits';
import { newCode, randomSecret } from '../chance';
import { metrics } from '../http/metrics';
import { log } from '../log';
import { messageOf } from '../operator-error';
import type { FirstEntry } from './events';
import { LiveRoom } from './live-room';
import { HEARTBEAT_MS, type RoomSummary, type RoomLogs } from './logs/room-logs';
import { Replica } from './replica';

/** A room with no screen here is read again when one comes, so it need not be kept for long. */
const KEEP_EMPTY_MS = 10_000;

/** Opens rooms, follows those that have screens on this process, and deletes those that expire. */
export class Directory {
  readonly process = randomSecret().slice(0, 8);
  /** Whether the last heartbeat was stored. */
  isUp = true;
  private isStopped = false;
  private processes = [this.process];
  private readonly loading = new Map<string, Promise<LiveRoom | null>>();
  private readonly live = new Set<LiveRoom>();
  private readonly timers: NodeJS.Timeout[] = [];
  private opening: Promise<unknown> = Promise.resolve();

  constructor(
    readonly logs: RoomLogs,
    private readonly limits: Limits,
  ) {
    logs.onBreak(() => this.dropAll());
  }

  async start(): Promise<void> {
    await this.heartbeat();
    await this.sweep();
    this.timers.push(
      setInterval(() => void this.heartbeat(), HEARTBEAT_MS),
      setInterval(() => void this.sweep(), this.limits.roomIdleMs / 60),
    );
  }

  stop(): void {
    this.isStopped = true;
    for (const timer of this.timers) clearInterval(timer);
    this.dropAll();
  }

  /** Gives the new room's code, or null if there is no space. One at a time, to keep to the limits. */
  open(opening: FirstEntry): Promise<string | null> {
    const { opener, hostKey } = opening;
    const opened = this.opening.then(async () => {
      const all = [...(await this.logs.summaries())];
      const [earlier] = all.find(([, summary]) => summary.hostKey === hostKey) ?? [];
      if (earlier) return earlier;
      if (!(await this.makeSpace(all, opener))) return null;
      const checkAt = this.logs.now() + this.limits.roomIdleMs;
      const summary = { opener, hostKey, ended: false, checkAt };
      for (;;) {
        const code = newCode(CODE_LENGTH);
        if (await this.logs.create(code, JSON.stringify(opening), summary)) return code;
      }
    });
    this.opening = opened.catch(() => {});
    return opened;
  }

  async find(code: string): Promise<LiveRoom | null> {
    const loading = this.loading.get(code) ?? this.load(code);
    this.loading.set(code, loading);
    let room: LiveRoom | null = null;
    try {
      room = await loading;
      if (room) room.usedAt = performance.now();
      return room;
    } finally {
      if (!room && this.loading.get(code) === loading) this.loading.delete(code);
    }
  }

  private async load(code: string): Promise<LiveRoom | null> {
    const replica = await Replica.load(this.logs, code);
    if (!replica) return null;
    const room: LiveRoom = new LiveRoom(code, replica, this.logs, {
      onFinish: () => void this.updateSummary(room).catch(() => {}),
      onStop: () => {
        this.loading.delete(code);
        this.live.delete(room);
      },
    });
    this.live.add(room);
    await room.start().catch((error: unknown) => {
      room.stop('dropped');
      throw error;
    });
    return room;
  }

  /** A finished game whose host has gone stays for her to come back to, until its place is needed. */
  private async makeSpace(all: [string, RoomSummary][], opener: string): Promise<boolean> {
    const own = all.filter(([, summary]) => summary.opener === opener);
    const isOwnFull = own.length >= this.limits.roomsPerAddress;
    if (!isOwnFull && all.length < this.limits.rooms) return true;
    const ended = (isOwnFull ? own : all).filter(([, summary]) => summary.ended);
    for (const [code] of ended.sort(([, a], [, b]) => a.checkAt - b.checkAt)) {
      const host = (await this.find(code))?.state.seats.find(({ id }) => id === HOST)?.connection;
      if (host && this.processes.includes(host.process)) continue;
      await this.logs.remove(code);
      return true;
    }
    return false;
  }

  private async heartbeat(): Promise<void> {
    try {
      this.processes = await this.logs.heartbeat(this.process);
      if (!this.isUp) log.info('Rooms can be stored again');
      this.isUp = true;
    } catch (error) {
      // A stop cuts off the heartbeat that is under way, which is no outage.
      if (this.isUp && !this.isStopped)
        log.error({ cause: messageOf(error) }, 'Rooms cannot be stored');
      this.isUp = false;
      return;
    }
    for (const room of this.live) {
      if (this.hasExpired(room)) this.logs.remove(room.code).catch(() => {});
      else if (room.isEmpty && performance.now() - room.usedAt > KEEP_EMPTY_MS)
        room.stop('dropped');
      else room.reconcile(this.process, this.processes);
    }
    metrics.rooms.set(this.live.size);
  }

  /** For the rooms that nobody follows. A summary says only when to look: the log decides. */
  private async sweep(): Promise<void> {
    try {
      for (const [code, { checkAt }] of await this.logs.summaries()) {
        const overdue = this.logs.now() - checkAt;
        if (overdue < 0) continue;
        const room = await this.find(code).catch(() => null);
        if (room && !this.hasExpired(room)) await this.updateSummary(room);
        // One that cannot be read may be a newer version's, whose process then has time to renew it.
        else if (room || overdue > this.limits.roomIdleMs) await this.logs.remove(code);
      }
    } catch (error) {
      if (this.isUp && !this.isStopped) log.error({ err: error }, 'A sweep of the rooms failed');
    }
  }

  private hasExpired({ state, replica }: LiveRoom): boolean {
    const { roomIdleMs, roomEntries } = this.limits;
    return this.logs.now() - state.activeAt >= roomIdleMs || replica.seq > roomEntries;
  }

  private updateSummary({ code, state }: LiveRoom): Promise<void> {
    const { room, opener, seats, activeAt } = state;
    const hostKey = seats.find(({ id }) => id === HOST)?.key;
    const checkAt = activeAt + this.limits.roomIdleMs;
    return this.logs.setSummary(code, { opener, hostKey, ended: room.phase === 'ended', checkAt });
  }

  private dropAll(): void {
    for (const room of this.live) room.stop('dropped');
  }
}
