import { io, type Socket } from 'socket.io-client';
import * as v from 'valibot';
import type { RoomView } from '../../engine/room/room-view';
import {
  reasonSchema,
  REPLIES,
  type RoomEvent,
  type RoomRefusal,
  type RoomReply,
  type RoomRequest,
} from '../../protocol/room-messages';
import { viewSchema } from '../../protocol/room-views';

const PATIENCE_MS = 6000;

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

export function openRoomSocket({ onLine, onView, onGone }: RoomListeners): RoomSocket {
  // Some school networks block WebSockets, so polling stays as a second try.
  const socket: Socket = io({
    transports: ['websocket', 'polling'],
    tryAllTransports: true,
    reconnectionDelayMax: 3000,
    forceNew: true,
  });
  socket.on('connect', () => onLine(true));
  socket.on('connect_error', () => onLine(false));
  socket.on('disconnect', () => onLine(false));
  socket.on('view', (view: unknown) => onView(v.parse(viewSchema, view)));
  socket.on('gone', (reason: unknown) => onGone(v.parse(reasonSchema, reason)));
  return {
    ask: async (event, request) =>
      v.parse(REPLIES[event], await socket.timeout(PATIENCE_MS).emitWithAck(event, request)),
    close: () => void socket.off().close(),
  };
}
