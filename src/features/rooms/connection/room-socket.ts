import { io, type Socket } from 'socket.io-client';
import * as v from 'valibot';
import type { RoomView } from '@/engine/room/room-view';
import {
  reasonSchema,
  REPLIES,
  type PageConnection,
  type RoomEvent,
  type RoomRefusal,
  type RoomReply,
  type RoomRequest,
} from '@/protocol/room-messages';
import { viewSchema } from '@/protocol/room-views';
import { SENDER } from '@/protocol/server-api';
import { THIS_TAB } from '@/shared/browser/chance';
import { watchConnection } from './watch-connection';

const REPLY_TIMEOUT_MS = 6000;

/** After one of these, the same request may well succeed in a moment. */
export const TEMPORARY_REFUSALS: RoomRefusal[] = ['too-many-requests', 'server-error'];
export const RETRY_MS = 1000;

interface RoomListeners {
  /** Called on every connection and every loss of one. A new connection has no seat yet. */
  onConnection: (connected: boolean) => void;
  onView: (view: RoomView) => void;
  onGone: (reason: RoomRefusal) => void;
}

export interface RoomSocket {
  /** Null if no answer comes. */
  ask: <E extends RoomEvent>(event: E, request: RoomRequest<E>) => Promise<RoomReply<E> | null>;
  close: () => void;
}

let connectionCount = 0;

export function openRoomSocket({ onConnection, onView, onGone }: RoomListeners): RoomSocket {
  const socket: Socket = io({
    // Polling first, since a school's proxy may leave a WebSocket neither open nor refused.
    transports: ['polling', 'websocket'],
    tryAllTransports: true,
    // Frees the connection of a poll that has hung. The server answers a live one within ten seconds.
    requestTimeout: 15_000,
    reconnectionDelay: 300,
    reconnectionDelayMax: 2000,
    forceNew: true,
    query: { [SENDER]: THIS_TAB },
    auth: (send) => send({ page: THIS_TAB, dial: ++connectionCount } satisfies PageConnection),
  });
  const stopWatching = watchConnection(socket, () => onConnection(false));
  socket.on('connect', () => onConnection(true));
  socket.on('connect_error', () => onConnection(false));
  socket.on('disconnect', () => onConnection(false));
  socket.on('view', (view: unknown) => onView(v.parse(viewSchema, view)));
  socket.on('gone', (reason: unknown) => onGone(v.parse(reasonSchema, reason)));
  return {
    ask: (event, request) =>
      socket
        .timeout(REPLY_TIMEOUT_MS)
        .emitWithAck(event, request)
        .then((reply) => v.parse(REPLIES[event], reply))
        .catch(() => null),
    close() {
      stopWatching();
      socket.off().close();
    },
  };
}
