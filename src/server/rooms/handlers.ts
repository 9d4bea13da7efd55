import type { Socket } from 'socket.io';
import * as v from 'valibot';
import { HOST, type PlayerMove } from '@/engine/room/round';
import {
  pageConnectionSchema,
  type ClientEvents,
  type REQUESTS,
  type RoomEvent,
  type RoomRefusal,
  type RoomReply,
  type ServerEvents,
} from '@/protocol/room-messages';
import { randomSecret } from '../chance';
import type { Services } from '../services';
import { cameTooLate } from './counted-moves';
import type { LoggedMove } from './events';
import type { GivenSeat, Joiner, Seating } from './seating';
import type { Screen } from './view-sender';

export type ServerSocket = Socket<ClientEvents, ServerEvents>;

type Answer<E extends RoomEvent> = Promise<RoomReply<E> | RoomRefusal>;
export type Handlers = {
  [E in RoomEvent]: (request: v.InferOutput<(typeof REQUESTS)[E]>) => Answer<E>;
};

interface SocketHandlers {
  handlers: Handlers;
  /** Leaves the seat empty, and kept for its token. */
  releaseSeat: () => void;
}

/**
 * What one connection may do, one request at a time. It acts only from the seat whose token it was
 * given or has shown: no request names its sender, so none can be made in another's name.
 */
export function createHandlers(
  socket: ServerSocket,
  seating: Seating,
  { rooms, staff, clientOf }: Services,
): SocketHandlers {
  const client = clientOf(socket.request);
  const auth = v.safeParse(pageConnectionSchema, socket.handshake.auth);
  const caller = auth.success ? auth.output : undefined;
  let held: (GivenSeat & { connectionId: string }) | null = null;
  let isChangingSeat = false;

  function releaseSeat(): void {
    held?.room.release(held.id, held.connectionId);
    held = null;
  }

  /** The seat that it has is given up only once it has another. */
  async function takeSeat(
    enter: (joiner: Joiner) => Promise<GivenSeat | RoomRefusal>,
  ): Answer<'rejoin'> {
    const connectionId = randomSecret().slice(0, 12);
    let isSeated = true;
    const screen: Screen = {
      connectionId,
      show: (view) => socket.emit('view', view),
      // Unlike `disconnect`, this leaves the client free to come back by itself.
      hangUp: () => socket.conn.close(),
      dismiss(reason) {
        isSeated = false;
        if (held?.connectionId !== connectionId) return;
        held = null;
        // It may only have asked again for the seat that it had.
        if (!(isChangingSeat && reason === 'opened-elsewhere')) socket.emit('gone', reason);
      },
    };
    isChangingSeat = true;
    const connection = { id: connectionId, process: rooms.process, caller };
    const found = await enter({ client, screen, connection }).finally(
      () => (isChangingSeat = false),
    );
    if (typeof found === 'string') return found;
    releaseSeat();
    const view = isSeated && found.room.view(found.id);
    if (!view) return 'removed';
    held = { ...found, connectionId };
    return { ok: true, seat: found.seat, view };
  }

  async function act({ room, id }: GivenSeat, move: LoggedMove): Answer<'host'> {
    await room.replica.submit(move);
    if (room.status === 'ended') return 'room-ended';
    const view = room.view(id);
    return view ? { ok: true, view } : 'removed';
  }

  async function play(move: PlayerMove & { number: number }): Answer<'play'> {
    if (!held || held.id === HOST) return 'not-allowed';
    const { room, id } = held;
    const own = { id, ...move };
    const reply = await act(held, own);
    if (typeof reply === 'string' || !reply.ok) return reply;
    const { state } = room;
    return cameTooLate(state.room, state.counted, own) ? { ...reply, late: true } : reply;
  }

  const handlers: Handlers = {
    create: async ({ setup, attempt }) =>
      staff.admits(socket.handshake.headers.cookie)
        ? takeSeat((joiner) => seating.create(setup, joiner, attempt))
        : 'staff-only',
    async peek({ code }) {
      const room = await seating.find(code, client);
      if (typeof room === 'string') return room;
      const { rules, sealing } = room.state.room.setup;
      return { ok: true, madeUpNames: rules.madeUpNames, publicKey: sealing?.publicKey };
    },
    join: (request) => takeSeat((joiner) => seating.join(request, joiner)),
    rejoin: (seat) => takeSeat((joiner) => seating.rejoin(seat, joiner)),
    guess: (request) => play({ type: 'guess', ...request }),
    play,
    host: async (action) => (held?.id === HOST ? act(held, action) : 'not-allowed'),
    async leave() {
      if (!held || held.id === HOST) return 'not-allowed';
      const leaving = held;
      // Out of the seat first, so as not to be told of having been removed from it.
      held = null;
      await leaving.room.replica
        .submit({ type: 'leave', id: leaving.id })
        .catch((error: unknown) => {
          held = leaving;
          throw error;
        });
      return { ok: true };
    },
    async close() {
      if (held?.id !== HOST) return 'not-allowed';
      await rooms.logs.remove(held.room.code);
      return { ok: true };
    },
    ping: () => Promise.resolve({ ok: true }),
  };

  return { handlers, releaseSeat };
}
