import type { Server as HttpServer } from 'node:http';
import { Server } from 'socket.io';
import type { ClientEvents, ServerEvents } from '@/protocol/room-messages';
import { addressGroupOf, type Client } from '../access/clients';
import type { Limits } from '../access/limits';
import { metrics } from '../http/metrics';
import type { Services } from '../services';
import { serveSocket, turnAway } from './requests';
import { Seating } from './seating';

/** Adds rooms to a server. The function returned drops every socket, as a lost connection would. */
export function serveRooms(http: HttpServer, services: Services): () => void {
  const { limits, limiters, clientOf } = services;
  const seating = new Seating(services);
  const countIn = socketCount(limits);
  const io = new Server<ClientEvents, ServerEvents>(http, {
    serveClient: false,
    maxHttpBufferSize: limits.messageBytes,
    connectTimeout: 10_000,
    // Only for showing the host who is away. A phone watches its own connection far more closely.
    pingInterval: 10_000,
    pingTimeout: 10_000,
    allowRequest: (request, decide) =>
      void limiters.handshakes
        .take(clientOf(request))
        .then((may) => decide('too-many-requests', may)),
  });

  io.on('connection', (socket) => {
    const countOut = countIn(clientOf(socket.request));
    if (!countOut) return turnAway(socket, 'server-full');
    socket.on('disconnect', countOut);
    serveSocket(socket, seating, services);
  });

  return () => io.engine.close();
}

/** Counts a socket in, and gives the way to count it out. Null if there is no space for it. */
function socketCount(limits: Limits): (client: Client) => (() => void) | null {
  const counts = new Map<string, number>();

  return (client) => {
    const allowed = new Map([
      ['all', limits.connections],
      [`group ${addressGroupOf(client)}`, limits.connectionsPerAddress],
    ]);
    if (client.sender)
      allowed.set(`sender ${client.address} ${client.sender}`, limits.connectionsPerSender);
    if ([...allowed].some(([key, most]) => (counts.get(key) ?? 0) >= most)) return null;

    function add(step: number): void {
      metrics.sockets.inc(step);
      for (const key of allowed.keys()) {
        const count = (counts.get(key) ?? 0) + step;
        if (count > 0) counts.set(key, count);
        else counts.delete(key);
      }
    }
    add(1);
    return () => add(-1);
  };
}
