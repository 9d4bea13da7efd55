import { create } from 'zustand';
import type { RoomView } from '../../engine/room/room-view';
import type {
  RoomEvent,
  RoomRefusal,
  RoomReply,
  RoomRequest,
  Seat,
} from '../../protocol/room-messages';
import { openRoomSocket, type RoomSocket } from './room-socket';
import { forgetSeat, keepSeat } from './seats';

type RoomProblem = RoomRefusal | 'no-answer';

interface RoomState {
  seat: Seat | null;
  /** Null until the server has given the seat its place. */
  view: RoomView | null;
  /** When the view came, on the monotonic clock. */
  viewAt: number;
  offline: boolean;
  problem: RoomProblem | null;
}

const OUTSIDE: RoomState = { seat: null, view: null, viewAt: 0, offline: false, problem: null };
/** The seat is still there, and it is worth keeping the way back to it. */
const PASSING: RoomProblem[] = [
  'opened-elsewhere',
  'server-full',
  'too-many-requests',
  'server-error',
];

export const useRoom = create(() => OUTSIDE);

let socket: RoomSocket | null = null;

const show = (view: RoomView): void =>
  useRoom.setState({ view, viewAt: performance.now(), offline: false, problem: null });

/** Hangs up. The seat is kept, so the player can come back. */
export function stepOut(): void {
  socket?.close();
  socket = null;
  useRoom.setState(OUTSIDE);
}

function lose(problem: RoomProblem): void {
  const { seat } = useRoom.getState();
  if (seat && !PASSING.includes(problem)) forgetSeat(seat);
  stepOut();
  useRoom.setState({ problem });
}

function onLine(connected: boolean): void {
  const { seat } = useRoom.getState();
  if (!connected) useRoom.setState({ offline: true });
  else if (seat) void sit('rejoin', seat);
}

const connect = (): RoomSocket =>
  (socket ??= openRoomSocket({ onLine, onView: show, onGone: lose }));

/** Null if there was no answer, or if the player has stepped out meanwhile. */
async function ask<E extends RoomEvent>(
  event: E,
  request: RoomRequest<E>,
): Promise<RoomReply<E> | null> {
  const asked = connect();
  const reply = await asked.ask(event, request).catch(() => null);
  if (asked !== socket) return null;
  if (!reply && !useRoom.getState().offline) useRoom.setState({ problem: 'no-answer' });
  return reply;
}

/** Takes a seat, new or kept, and gives its room's code. Null if it was refused. */
export async function sit<E extends 'create' | 'join' | 'rejoin'>(
  event: E,
  request: RoomRequest<E>,
): Promise<string | null> {
  const reply = await ask<'create' | 'join' | 'rejoin'>(event, request);
  if (!reply?.ok) {
    if (reply || (socket && event !== 'rejoin')) lose(reply?.reason ?? 'no-answer');
    return null;
  }
  const { seat, view } = reply;
  keepSeat({ ...seat, name: view.role === 'player' ? view.name : null });
  useRoom.setState({ seat });
  show(view);
  return seat.code;
}

/** The seat is asked for as soon as there is a connection, and again after every break. */
export function comeBack({ code, token }: Seat): void {
  stepOut();
  useRoom.setState({ seat: { code, token } });
  connect();
}

export async function actInRoom<E extends 'guess' | 'host'>(
  event: E,
  request: RoomRequest<E>,
): Promise<void> {
  if (useRoom.getState().offline) return;
  const reply = await ask<'guess' | 'host'>(event, request);
  if (reply?.ok) show(reply.view);
  else if (reply) useRoom.setState({ problem: reply.reason });
}

/** A player gives up their seat, or the host closes the room. */
export async function quitRoom(event: 'leave' | 'close'): Promise<void> {
  const { seat } = useRoom.getState();
  await ask(event, {});
  if (seat) forgetSeat(seat);
  stepOut();
}
