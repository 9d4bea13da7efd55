import type { Server as HttpServer, IncomingMessage } from 'node:http';
import { Server } from 'socket.io';
import * as v from 'valibot';
import {
  pageConnectionSchema,
  type ClientEvents,
  type ServerEvents,
} from '@/protocol/room-messages';
import type { Client } from '../access/clients';
import type { Limiters } from '../access/limiter';
import type { Limits } from '../access/limits';
import type { Staff } from '../access/staff';
import { metrics } from '../http/metrics';
import type { Directory } from './directory';
import type { Connection } from './handlers';
import { serveSocket, turnAway } from './requests';
import { Seating } from './seating';
import { socketCount } from './socket-count';

interface Parts {
  rooms: Directory;
  limits: Limits;
  limiters: Limiters;
  staff: Staff;
  secret: string;
  clientOf: (request: IncomingMessage) => Client;
}

/** Adds rooms to a server. The function returned drops every socket, as a lost connection would. */
export function serveRooms(http: HttpServer, parts: Parts): () => void {
  const { rooms, limits, limiters, staff, secret, clientOf } = parts;
  const seating = new Seating(rooms, limiters, limits.playersPerRoom, secret);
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
    const client = clientOf(socket.request);
    const countOut = countIn(client);
    if (!countOut) return turnAway(socket, 'server-full');
    socket.on('disconnect', countOut);
    metrics.sockets.inc();
    socket.on('disconnect', () => metrics.sockets.dec());
    const caller = v.safeParse(pageConnectionSchema, socket.handshake.auth);
    const connection: Connection = {
      client,
      caller: caller.success ? caller.output : undefined,
      mayHost: () => staff.admits(socket.handshake.headers.cookie),
      show: (view) => socket.emit('view', view),
      dismiss: (reason) => socket.emit('gone', reason),
      // Unlike `disconnect`, this leaves the client free to come back by itself.
      hangUp: () => socket.conn.close(),
    };
    serveSocket(socket, connection, { rooms, seating }, limits);
  });

  return () => io.engine.close();
}
