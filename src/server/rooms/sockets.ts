import type { Server as HttpServer } from 'node:http';
import type { Socket as Wire } from 'node:net';
import { Server, type Socket } from 'socket.io';
import * as v from 'valibot';
import {
  REQUESTS,
  type ClientEvents,
  type RoomEvent,
  type RoomRefusal,
  type RoomReply,
  type ServerEvents,
} from '../../protocol/room-messages';
import { Limiter, rateOf } from './limiter';
import type { Limits } from '../limits';
import type { Site } from '../site';
import { Directory } from './directory';
import type { Screen } from './live-room';
import { createVisitor, type Handlers } from './visitor';

type Answer = RoomReply<RoomEvent> | RoomRefusal;

const eventSchema = v.picklist(Object.keys(REQUESTS) as RoomEvent[]);

/** Adds rooms to a server. The function returned ends them, and closes that server too. */
export function serveRooms(http: HttpServer, site: Site, limits: Limits): () => Promise<void> {
  const rooms = new Directory(limits);
  const handshakes = new Limiter(rateOf(limits.requests));
  const io = new Server<ClientEvents, ServerEvents>(http, {
    serveClient: false,
    maxHttpBufferSize: limits.messageBytes,
    connectTimeout: 10_000,
    allowRequest: ({ socket }, decide) =>
      decide('too-many-requests', handshakes.take(socket.remoteAddress ?? '')),
  });

  io.on('connection', (socket) => {
    if (io.engine.clientsCount > limits.connections) return turnAway(socket, 'server-full');
    const screen: Screen = {
      show: (view) => socket.emit('view', view),
      dismiss: (reason) => socket.emit('gone', reason),
    };
    const { handlers, stepOut } = createVisitor(screen, socket.handshake.address, rooms, site);
    socket.on('disconnect', stepOut);
    listen(socket, handlers, limits);
  });

  // Closing politely would wait half a minute for any phone that has gone to sleep.
  const wires = new Set<Wire>();
  http.on('connection', (wire) => wires.add(wire.on('close', () => wires.delete(wire))));

  return async () => {
    // Sockets first, so that players take this for a lost connection and not for the game's end.
    const closed = io.close();
    for (const wire of wires) wire.destroy();
    await closed;
    rooms.closeAll();
  };
}

/** Every message passes through here, so that unknown ones count towards the limits too. */
function listen(socket: Socket, handlers: Handlers, limits: Limits): void {
  const flood = new Limiter(limits.flood);
  const messages = new Limiter(limits.messages);
  const entries = new Limiter(limits.entries);

  function answer(event: unknown, request: unknown): Answer {
    if (!messages.take(socket.id)) return 'too-many-requests';
    if (!v.is(eventSchema, event)) return 'bad-request';
    const entering = event === 'create' || event === 'join';
    if (entering && !entries.take(socket.id)) return 'too-many-requests';
    return handle(handlers, event, request);
  }

  socket.onAny((event: unknown, ...rest: unknown[]) => {
    if (!flood.take(socket.id)) return turnAway(socket, 'too-many-requests');
    const acknowledge = rest.at(-1);
    if (!isCallback(acknowledge)) return;
    const reply = answer(event, rest[0]);
    acknowledge(typeof reply === 'string' ? { ok: false, reason: reply } : reply);
  });
}

function handle<E extends RoomEvent>(handlers: Handlers, event: E, request: unknown): Answer {
  const parsed = v.safeParse(REQUESTS[event], request, { abortEarly: true });
  try {
    return parsed.success ? handlers[event](parsed.output) : 'bad-request';
  } catch (error) {
    // A fault in one room must not end the lesson in every other.
    console.error(error);
    return 'server-error';
  }
}

function turnAway(socket: Socket<ClientEvents, ServerEvents>, reason: RoomRefusal): void {
  socket.emit('gone', reason);
  socket.disconnect(true);
}

function isCallback(value: unknown): value is (reply: unknown) => void {
  return typeof value === 'function';
}
