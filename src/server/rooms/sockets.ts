import type { Server as HttpServer, IncomingMessage } from 'node:http';
import { Server } from 'socket.io';
import * as v from 'valibot';
import { callerSchema, type ClientEvents, type ServerEvents } from '../../protocol/room-messages';
import type { Client } from '../clients';
import type { Limiters } from '../limiter';
import type { Limits } from '../limits';
import { metrics } from '../metrics';
import type { Site } from '../site';
import type { Staff } from '../staff';
import type { Directory } from './directory';
import { Door } from './door';
import { serveSocket, turnAway } from './requests';
import { socketCount } from './socket-count';
import type { Connection } from './visitor';

interface Parts {
  site: Site;
  rooms: Directory;
  limits: Limits;
  limiters: Limiters;
  staff: Staff;
  secret: string;
  clientOf: (request: IncomingMessage) => Client;
}

/** Adds rooms to a server. The function returned drops every socket, as a lost connection would. */
export function serveRooms(http: HttpServer, parts: Parts): () => void {
  const { site, rooms, limits, limiters, staff, secret, clientOf } = parts;
  const door = new Door(rooms, limiters, limits.playersPerRoom, secret);
  const countIn = socketCount(limits);
  const io = new Server<ClientEvents, ServerEvents>(http, {
    serveClient: false,
    maxHttpBufferSize: limits.messageBytes,
    connectTimeout: 10_000,
    // Only for showing the host who is away. A phone watches its own line far more closely.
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
    const caller = v.safeParse(callerSchema, socket.handshake.auth);
    const connection: Connection = {
      client,
      caller: caller.success ? caller.output : undefined,
      mayHost: () => staff.admits(socket.handshake.headers.cookie),
      show: (view) => socket.emit('view', view),
      dismiss: (reason) => socket.emit('gone', reason),
      // Unlike `disconnect`, this leaves the client free to come back by itself.
      hangUp: () => socket.conn.close(),
    };
    serveSocket(socket, connection, { rooms, door, site }, limits);
  });

  return () => io.engine.close();
}
