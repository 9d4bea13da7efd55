import type * as v from 'valibot';
import { dealWords, type RoomMove } from '../../engine/room/room';
import { HOST, roomGame } from '../../engine/room/room-view';
import type {
  REQUESTS,
  RoomEvent,
  RoomRefusal,
  RoomReply,
  Seat,
} from '../../protocol/room-messages';
import { newSeed } from '../chance';
import type { Site } from '../site';
import type { Directory, Place } from './directory';
import type { Screen } from './live-room';

export type Checked<E extends RoomEvent> = v.InferOutput<(typeof REQUESTS)[E]>;
export type Handlers = { [E in RoomEvent]: (request: Checked<E>) => RoomReply<E> | RoomRefusal };

interface Visitor {
  handlers: Handlers;
  /** Leaves the seat empty, and kept for its token. */
  stepOut: () => void;
}

/**
 * What one connection may do. It acts only from the seat whose token it was given or has shown:
 * no request names its sender, so none can be made in another's name.
 */
export function createVisitor(
  screen: Screen,
  address: string,
  rooms: Directory,
  site: Site,
): Visitor {
  let place: Place | null = null;

  function stepOut(): void {
    place?.room.detach(place.id);
    place = null;
  }

  function sit(seat: Seat | RoomRefusal): RoomReply<'rejoin'> | RoomRefusal {
    if (typeof seat === 'string') return seat;
    const found = rooms.find(seat);
    if (typeof found === 'string') return found;
    stepOut();
    place = found;
    found.room.attach(found.id, {
      show: screen.show,
      dismiss(reason) {
        place = null;
        screen.dismiss(reason);
      },
    });
    const view = found.room.view(found.id);
    return view ? { ok: true, seat, view } : 'removed';
  }

  function act({ room, id }: Place, action: RoomMove): RoomReply<'guess'> | RoomRefusal {
    room.dispatch(action);
    const view = room.view(id);
    return view ? { ok: true, view } : 'removed';
  }

  const handlers: Handlers = {
    create(request) {
      const entries = 'entries' in request ? request.entries : site.wordList(request);
      const words = dealWords(entries, request.language, request.count, newSeed());
      if (words.length === 0) return 'no-words';
      return sit(rooms.open(roomGame.start({ language: request.language, words }), address));
    },
    join: (request) => sit(rooms.join(request, address)),
    rejoin: sit,
    guess(request) {
      if (!place || place.id === HOST) return 'not-allowed';
      return act(place, { ...request, type: 'guess', id: place.id });
    },
    host: (action) => (place?.id === HOST ? act(place, action) : 'not-allowed'),
    leave() {
      if (!place || place.id === HOST) return 'not-allowed';
      const { room, id } = place;
      stepOut();
      room.dispatch({ type: 'remove', id });
      return { ok: true };
    },
    close() {
      if (place?.id !== HOST) return 'not-allowed';
      place.room.close();
      return { ok: true };
    },
  };

  return { handlers, stepOut };
}
