import * as v from 'valibot';
import { spendTokens, type Rate } from '@/engine/rate';
import {
  REQUESTS,
  type RoomEvent,
  type RoomRefusal,
  type RoomReply,
} from '@/protocol/room-messages';
import { metrics } from '../http/metrics';
import { log } from '../log';
import type { Services } from '../services';
import { createHandlers, type Handlers, type ServerSocket } from './handlers';
import type { Seating } from './seating';

type Answer = RoomReply<RoomEvent> | RoomRefusal;

const eventSchema = v.picklist(Object.keys(REQUESTS) as RoomEvent[]);

/** Answers a socket's requests in the order in which they came. Unknown ones count towards its limits. */
export function serveSocket(socket: ServerSocket, seating: Seating, services: Services): void {
  const { rooms, limits } = services;
  const { handlers, releaseSeat } = createHandlers(socket, seating, services);
  const flood = bucket(limits.flood);
  const messages = bucket(limits.messages);
  const entries = bucket(limits.entries);
  let last: Promise<void> = Promise.resolve();

  function answer(event: RoomEvent, request: unknown): Promise<Answer> {
    const entering = event === 'create' || event === 'join';
    if (entering && !entries()) return Promise.resolve('too-many-requests');
    const work = (): Promise<Answer> =>
      handle(handlers, event, request).catch((error: unknown) => {
        // An outage has been logged already, once.
        if (rooms.isUp) log.error({ err: error, event }, 'A room request failed');
        return 'server-error';
      });
    // A slow store is not a dead connection, so a ping does not wait behind a move.
    if (event === 'ping') return work();
    const answered = last.then(work);
    // Keeping the answer until the next request would move a view for every guess into V8's old heap.
    last = answered.then(() => {});
    return answered;
  }

  socket.on('disconnect', () => void last.then(releaseSeat));
  socket.onAny((event: unknown, ...rest: unknown[]) => {
    if (!flood()) return turnAway(socket, 'too-many-requests');
    const acknowledge = rest.at(-1);
    if (!isCallback(acknowledge)) return;
    if (!messages()) return acknowledge({ ok: false, reason: 'too-many-requests' });
    if (!v.is(eventSchema, event)) return acknowledge({ ok: false, reason: 'bad-request' });
    const begunAt = performance.now();
    void answer(event, rest[0]).then((reply) => {
      acknowledge(typeof reply === 'string' ? { ok: false, reason: reply } : reply);
      if (typeof reply === 'string') metrics.roomRefusals.inc({ reason: reply });
      else if (event !== 'ping') metrics.roomSeconds.observe((performance.now() - begunAt) / 1000);
    });
  });
}

export function turnAway(socket: ServerSocket, reason: RoomRefusal): void {
  socket.emit('gone', reason);
  socket.disconnect(true);
}

async function handle<E extends RoomEvent>(
  handlers: Handlers,
  event: E,
  request: unknown,
): Promise<Answer> {
  const parsed = v.safeParse(REQUESTS[event], request, { abortEarly: true });
  return parsed.success ? handlers[event](parsed.output) : 'bad-request';
}

/** Each call takes one, and says whether there was one to take. */
function bucket(rate: Rate): () => boolean {
  let fullAt = 0;
  return () => {
    const after = spendTokens(rate, fullAt, performance.now());
    fullAt = after ?? fullAt;
    return after !== null;
  };
}

function isCallback(value: unknown): value is (reply: unknown) => void {
  return typeof value === 'function';
}
