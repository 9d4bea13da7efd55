import type * as v from 'valibot';
import { HOST, type PlayerMove } from '@/engine/room/round';
import type { Caller, REQUESTS, RoomEvent, RoomRefusal, RoomReply } from '@/protocol/room-messages';
import type { Client } from '../access/clients';
import { randomSecret } from '../chance';
import { cameTooLate } from './counted-moves';
import type { Directory } from './directory';
import type { LoggedMove } from './events';
import type { Seating, Joiner, GivenSeat } from './seating';
import type { RoomClient } from './view-sender';

type Answer<E extends RoomEvent> = Promise<RoomReply<E> | RoomRefusal>;
export type Handlers = {
  [E in RoomEvent]: (request: v.InferOutput<(typeof REQUESTS)[E]>) => Answer<E>;
};

export interface Connection extends Omit<RoomClient, 'line'> {
  client: Client;
  /** Undefined if the handshake had no `auth`. */
  caller: Caller | undefined;
  mayHost: () => boolean;
}

export interface RoomServices {
  rooms: Directory;
  door: Seating;
}

interface Visitor {
  handlers: Handlers;
  /** Leaves the seat empty, and kept for its token. */
  stepOut: () => void;
}

/**
 * What one connection may do, one request at a time. It acts only from the seat whose token it was
 * given or has shown: no request names its sender, so none can be made in another's name.
 */
export function createHandlers(connection: Connection, { rooms, door }: RoomServices): Visitor {
  const { client, caller } = connection;
  let place: (GivenSeat & { line: string }) | null = null;
  let isMoving = false;

  function stepOut(): void {
    place?.room.release(place.id, place.line);
    place = null;
  }

  /** The seat that it has is given up only once it has another. */
  async function sit(enter: (guest: Joiner) => Promise<GivenSeat | RoomRefusal>): Answer<'rejoin'> {
    const line = randomSecret().slice(0, 12);
    let isSeated = true;
    const screen: RoomClient = {
      line,
      show: connection.show,
      hangUp: connection.hangUp,
      dismiss(reason) {
        isSeated = false;
        if (place?.line !== line) return;
        place = null;
        // It may only have asked again for the seat that it had.
        if (!(isMoving && reason === 'opened-elsewhere')) connection.dismiss(reason);
      },
    };
    isMoving = true;
    const guest = { client, screen, line: { id: line, process: rooms.process, caller } };
    const found = await enter(guest).finally(() => (isMoving = false));
    if (typeof found === 'string') return found;
    stepOut();
    const view = isSeated && found.room.view(found.id);
    if (!view) return 'removed';
    place = { ...found, line };
    return { ok: true, seat: found.seat, view };
  }

  async function act({ room, id }: GivenSeat, move: LoggedMove): Answer<'host'> {
    await room.replica.submit(move);
    if (room.state === 'ended') return 'room-ended';
    const view = room.view(id);
    return view ? { ok: true, view } : 'removed';
  }

  async function play(move: PlayerMove & { number: number }): Answer<'play'> {
    if (!place || place.id === HOST) return 'not-allowed';
    const { room, id } = place;
    const own = { id, ...move };
    const reply = await act(place, own);
    if (typeof reply === 'string' || !reply.ok) return reply;
    const { ledger } = room;
    return cameTooLate(ledger.room, ledger.counted, own) ? { ...reply, late: true } : reply;
  }

  const handlers: Handlers = {
    create: async ({ setup, attempt }) =>
      connection.mayHost() ? sit((guest) => door.create(setup, guest, attempt)) : 'staff-only',
    async peek({ code }) {
      const room = await door.find(code, client);
      if (typeof room === 'string') return room;
      return { ok: true, madeUpNames: room.ledger.room.setup.rules.madeUpNames };
    },
    join: (request) => sit((guest) => door.join(request, guest)),
    rejoin: (seat) => sit((guest) => door.rejoin(seat, guest)),
    guess: (request) => play({ type: 'guess', ...request }),
    play,
    host: async (action) => (place?.id === HOST ? act(place, action) : 'not-allowed'),
    async leave() {
      if (!place || place.id === HOST) return 'not-allowed';
      const leaving = place;
      // Out of the seat first, so as not to be told of having been removed from it.
      place = null;
      await leaving.room.replica
        .submit({ type: 'leave', id: leaving.id })
        .catch((error: unknown) => {
          place = leaving;
          throw error;
        });
      return { ok: true };
    },
    async close() {
      if (place?.id !== HOST) return 'not-allowed';
      await rooms.logs.remove(place.room.code);
      return { ok: true };
    },
    ping: () => Promise.resolve({ ok: true }),
  };

  return { handlers, stepOut };
}
