import * as v from 'valibot';
import { count, readJson } from '@/protocol/schemas';
import type { Redis } from '@/server/storage/redis';
import { PlayClock } from './play-clock';
import { SCRIPTS } from './redis-scripts';
import {
  summarySchema,
  PAGE_ENTRIES,
  type LogEntry,
  type Follower,
  type RoomSummary,
  type RoomLogs,
} from './room-logs';

const PREFIX = 'neon-recess:';
const SUMMARIES = `${PREFIX}rooms`;
const SHARED_KEYS = [SUMMARIES, `${PREFIX}clock`, `${PREFIX}processes`];

const streamOf = (code: string): string => `${PREFIX}room:${code}`;

const appended = v.array(count);
const heartbeatReply = v.tuple([count, v.array(v.string())]);

/** A stream for each room, which any number of processes append to and follow. */
export class RedisLogs implements RoomLogs {
  private readonly clock = new PlayClock();

  constructor(private readonly redis: Redis) {}

  async create(code: string, text: string, summary: RoomSummary): Promise<boolean> {
    return (await this.run('create', code, text, code, JSON.stringify(summary))) === 1;
  }

  async append(code: string, text: string): Promise<LogEntry | null> {
    const [seq, at = 0] = v.parse(appended, await this.run('append', code, text));
    return seq === undefined ? null : { seq, at, text };
  }

  async read(code: string, after: number): Promise<LogEntry[]> {
    const from = `${after + 1}-0`;
    const page = await this.redis.xRange(streamOf(code), from, '+', { COUNT: PAGE_ENTRIES });
    return (page ?? []).map(({ id, message }) => ({
      seq: parseInt(id),
      at: Number(message.at),
      text: message.text ?? '',
    }));
  }

  async follow(code: string, follower: Follower): Promise<() => void> {
    // Subscribing, unlike a command, would wait for the connection to return.
    if (!this.redis.isReady) throw new Error('Redis is away');
    const hear = (message: string): void => {
      const [head, seq, at] = /^(\d+) (\d+) /.exec(message) ?? [];
      follower(
        head ? { seq: Number(seq), at: Number(at), text: message.slice(head.length) } : null,
      );
    };
    await this.redis.subscribe(streamOf(code), hear);
    return () => void this.redis.unsubscribe(streamOf(code), hear).catch(() => {});
  }

  async remove(code: string): Promise<void> {
    await this.run('remove', code, code);
  }

  async summaries(): Promise<Map<string, RoomSummary>> {
    const all = Object.entries(await this.redis.hGetAll(SUMMARIES));
    // One that cannot be read is swept at once, which writes it anew from the log.
    const unread = { opener: '', ended: false, checkAt: 0 };
    return new Map(all.map(([code, text]) => [code, readJson(summarySchema, text) ?? unread]));
  }

  async setSummary(code: string, summary: RoomSummary): Promise<void> {
    await this.run('summary', code, code, JSON.stringify(summary));
  }

  now(): number {
    return this.clock.now();
  }

  async heartbeat(process: string): Promise<string[]> {
    const [at, processes] = v.parse(heartbeatReply, await this.run('heartbeat', '', process));
    this.clock.set(at);
    return processes;
  }

  onBreak(listener: () => void): void {
    this.redis.on('ready', listener);
  }

  /** The connection is its opener's to close. */
  close(): Promise<void> {
    return Promise.resolve();
  }

  /** A script is sent whole each time. They are short, and a Redis that has restarted knows none. */
  private run(script: keyof typeof SCRIPTS, code: string, ...values: string[]): Promise<unknown> {
    const keys = [streamOf(code), ...SHARED_KEYS];
    return this.redis.eval(SCRIPTS[script], { keys, arguments: values });
  }
}
