import { create } from 'zustand';
import type { RoomView } from '../../engine/room/room-view';
import type { RoomRefusal, RoomReply, RoomRequest, Seat } from '../../protocol/room-messages';
import { openRoomSocket, type RoomSocket } from './room-socket';
import { forgetSeat, keepSeat } from './seats';

type RoomProblem = RoomRefusal | 'no-answer' | 'held-up';

/** Each names its word, or says where it wants to end up, so sending it twice does it once. */
type Move = { [E in MoveEvent]: { event: E; request: RoomRequest<E> } }[MoveEvent];
type MoveEvent = 'guess' | 'play' | 'host';

interface RoomState {
  seat: Seat | null;
  /** Null until the server has given the seat its place. */
  view: RoomView | null;
  /** When the view came, on the monotonic clock. */
  viewAt: number;
  /** The moves that the server has not yet acknowledged, oldest first. */
  waiting: Move[];
  offline: boolean;
  problem: RoomProblem | null;
}

const OUTSIDE: RoomState = {
  seat: null,
  view: null,
  viewAt: 0,
  waiting: [],
  offline: false,
  problem: null,
};
/** The same request may well succeed in a moment. */
const PASSING: RoomProblem[] = ['too-many-requests', 'server-error'];
/** The seat is still there, and it is worth keeping the way back to it. */
const KEEPING: RoomProblem[] = [...PASSING, 'opened-elsewhere', 'server-full'];
const RETRY_MS = 1000;
const TRIES_TO_ENTER = 3;

export const useRoom = create(() => OUTSIDE);

let socket: RoomSocket | null = null;
/** A new connection has to be given the seat again before it can move. */
let line: 'down' | 'unseated' | 'seated' = 'down';
let retry: ReturnType<typeof setTimeout> | undefined;
const onTheirWay = new Set<Move>();

const show = (view: RoomView): void =>
  useRoom.setState({ view, viewAt: performance.now(), offline: false, problem: null });

/** Hangs up. The seat is kept, so the player can come back. */
export function stepOut(): void {
  socket?.close();
  socket = null;
  line = 'down';
  clearTimeout(retry);
  onTheirWay.clear();
  useRoom.setState(OUTSIDE);
}

function lose(problem: RoomProblem): void {
  const { seat } = useRoom.getState();
  if (seat && !KEEPING.includes(problem)) forgetSeat(seat);
  stepOut();
  useRoom.setState({ problem });
}

function onLine(connected: boolean): void {
  line = connected ? 'unseated' : 'down';
  if (connected) catchUp();
  else useRoom.setState({ offline: true });
}

const connect = (): RoomSocket =>
  (socket ??= openRoomSocket({ onLine, onView: show, onGone: lose }));

/** Sends whatever the server has yet to hear: first who this is, and then the moves. */
function catchUp(): void {
  clearTimeout(retry);
  const { seat, waiting } = useRoom.getState();
  if (line === 'unseated' && seat) void send({ event: 'rejoin', request: seat });
  if (line === 'seated') for (const move of waiting) if (!onTheirWay.has(move)) void send(move);
}

async function send(sent: Move | { event: 'rejoin'; request: Seat }): Promise<void> {
  const asked = connect();
  if (sent.event !== 'rejoin') onTheirWay.add(sent);
  const reply = await asked.ask(sent.event, sent.request).catch(() => null);
  if (sent.event !== 'rejoin') onTheirWay.delete(sent);
  if (asked !== socket) return;

  if (!reply || (!reply.ok && PASSING.includes(reply.reason))) {
    if (line !== 'down') useRoom.setState({ offline: false, problem: 'held-up' });
    clearTimeout(retry);
    retry = setTimeout(catchUp, RETRY_MS);
  } else if (sent.event === 'rejoin') {
    if (reply.ok) takeSeat(sent.request, reply.view);
    else lose(reply.reason);
  } else {
    useRoom.setState(({ waiting }) => ({ waiting: waiting.filter((move) => move !== sent) }));
    if (reply.ok) show(reply.view);
    else useRoom.setState({ problem: reply.reason });
  }
}

function takeSeat(seat: Seat, view: RoomView): void {
  keepSeat({ ...seat, name: view.role === 'player' ? view.name : null });
  useRoom.setState({ seat });
  show(view);
  if (line === 'unseated') line = 'seated';
  catchUp();
}

/** Takes a new seat, and gives its room's code. Null if it was refused, or the player has left. */
export async function sit<E extends 'create' | 'join'>(
  event: E,
  request: RoomRequest<E>,
): Promise<string | null> {
  const asked = connect();
  let reply: RoomReply<'create' | 'join'> | null = null;
  for (let tries = 0; !reply && tries < TRIES_TO_ENTER; tries++) {
    reply = await asked.ask<'create' | 'join'>(event, request).catch(() => null);
    if (asked !== socket) return null;
  }
  if (reply?.ok) takeSeat(reply.seat, reply.view);
  else lose(reply?.reason ?? 'no-answer');
  return reply?.ok ? reply.seat.code : null;
}

/** The seat is asked for as soon as there is a connection, and again after every break. */
export function comeBack({ code, token }: Seat): void {
  stepOut();
  useRoom.setState({ seat: { code, token } });
  connect();
}

/** The move is kept, and sent again as often as need be, until the server has acknowledged it. */
export function actInRoom(move: Move): void {
  const { waiting } = useRoom.getState();
  if (waiting.some((it) => JSON.stringify(it) === JSON.stringify(move))) return;
  useRoom.setState({ waiting: [...waiting, move] });
  if (line === 'seated') catchUp();
}

/** A player gives up their seat, or the host closes the room. False if the room is still open. */
export async function quitRoom(event: 'leave' | 'close'): Promise<boolean> {
  const { seat } = useRoom.getState();
  const asked = connect();
  const reply = line === 'seated' ? await asked.ask(event, {}).catch(() => null) : null;
  // Closing also tells the host that the room has gone, which may be heard first.
  if (event === 'close' && !reply?.ok && asked === socket) {
    useRoom.setState({ problem: reply?.reason ?? 'no-answer' });
    return false;
  }
  if (seat) forgetSeat(seat);
  stepOut();
  return true;
}
