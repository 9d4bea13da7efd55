import { io, type Socket } from 'socket.io-client';
import * as v from 'valibot';
import type { RoomView } from '@/engine/room/room-view';
import {
  reasonSchema,
  REPLIES,
  type Caller,
  type RoomEvent,
  type RoomRefusal,
  type RoomReply,
  type RoomRequest,
} from '@/protocol/room-messages';
import { viewSchema } from '@/protocol/room-views';
import { SENDER } from '@/protocol/server-api';
import { THIS_TAB } from '@/shared/browser/chance';
import { watchConnection } from './watch-connection';

const PATIENCE_MS = 6000;

/** After one of these, the same request may well succeed in a moment. */
export const PASSING: RoomRefusal[] = ['too-many-requests', 'server-error'];
export const RETRY_MS = 1000;

interface RoomListeners {
  /** Called on every connection and every loss of one. A new connection has no seat yet. */
  onLine: (connected: boolean) => void;
  onView: (view: RoomView) => void;
  onGone: (reason: RoomRefusal) => void;
}

export interface RoomSocket {
  /** Rejects if no answer comes. */
  ask: <E extends RoomEvent>(event: E, request: RoomRequest<E>) => Promise<RoomReply<E>>;
  close: () => void;
}

let dials = 0;

export function openRoomSocket({ onLine, onView, onGone }: RoomListeners): RoomSocket {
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
    auth: (send) => send({ page: THIS_TAB, dial: ++dials } satisfies Caller),
  });
  const stopWatching = watchConnection(socket, () => onLine(false));
  socket.on('connect', () => onLine(true));
  socket.on('connect_error', () => onLine(false));
  socket.on('disconnect', () => onLine(false));
  socket.on('view', (view: unknown) => onView(v.parse(viewSchema, view)));
  socket.on('gone', (reason: unknown) => onGone(v.parse(reasonSchema, reason)));
  return {
    ask: async (event, request) =>
      v.parse(REPLIES[event], await socket.timeout(PATIENCE_MS).emitWithAck(event, request)),
    close() {
      stopWatching();
      socket.off().close();
    },
  };
}
