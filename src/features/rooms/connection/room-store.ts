import { create } from 'zustand';
import type { RoomView } from '@/engine/room/room-view';
import type { RoomRefusal, RoomReply, RoomRequest, Seat } from '@/protocol/room-messages';
import { freeSeats } from '../free-seats';
import { openRoomSocket, TEMPORARY_REFUSALS, RETRY_MS, type RoomSocket } from './room-socket';
import { forgetSeat, giveUpSeat, keepSeat, markFreed } from './seats';

type RoomProblem = RoomRefusal | 'no-answer' | 'held-up';

/** Each names its round, or the state that it wants, so one that is sent twice counts once. */
type Move = { [E in MoveEvent]: { event: E; request: RoomRequest<E> } }[MoveEvent];
type MoveEvent = 'guess' | 'play' | 'host';

interface RoomState {
  seat: Seat | null;
  /** Null until the server has accepted the seat. */
  view: RoomView | null;
  /** When the view came, on the monotonic clock. */
  viewAt: number;
  /** The moves that the server has not yet acknowledged, oldest first. */
  waiting: Move[];
  /** A move came after its question had closed. That is told until the next move, or the next game. */
  late: 'answer' | 'guess' | 'nudge' | null;
  offline: boolean;
  problem: RoomProblem | null;
}

const NO_ROOM: RoomState = {
  seat: null,
  view: null,
  viewAt: 0,
  waiting: [],
  late: null,
  offline: false,
  problem: null,
};
/** After these the server still has the seat, so its token is kept. */
const KEEP_THE_SEAT: RoomProblem[] = [...TEMPORARY_REFUSALS, 'opened-elsewhere', 'server-full'];
const TRIES_TO_ENTER = 3;

export const useRoom = create(() => NO_ROOM);

let socket: RoomSocket | null = null;
/** A new connection has to be given the seat again before it can move. */
let connection: 'down' | 'unseated' | 'seated' = 'down';
let retry: ReturnType<typeof setTimeout> | undefined;
const inFlight = new Set<Move>();

const show = (view: RoomView): void =>
  useRoom.setState(({ view: before, late }) => ({
    view,
    viewAt: performance.now(),
    late: view.edition === before?.edition ? late : null,
    offline: false,
    problem: null,
  }));

/** The seat is kept, so the player can come back. */
export function disconnect(): void {
  socket?.close();
  socket = null;
  connection = 'down';
  clearTimeout(retry);
  inFlight.clear();
  useRoom.setState(NO_ROOM);
}

function disconnectWith(problem: RoomProblem): void {
  const { seat } = useRoom.getState();
  if (seat && !KEEP_THE_SEAT.includes(problem)) forgetSeat(seat);
  disconnect();
  useRoom.setState({ problem });
}

function onConnection(connected: boolean): void {
  connection = connected ? 'unseated' : 'down';
  // With a seat, the connection is not back until the seat is.
  if (connected && useRoom.getState().seat) catchUp();
  else useRoom.setState({ offline: !connected });
}

const connect = (): RoomSocket =>
  (socket ??= openRoomSocket({ onConnection, onView: show, onGone: disconnectWith }));

/** Sends whatever the server has yet to hear: first who this is, and then the moves. */
function catchUp(): void {
  clearTimeout(retry);
  const { seat, waiting } = useRoom.getState();
  if (connection === 'unseated' && seat) void send({ event: 'rejoin', request: seat });
  if (connection === 'seated') for (const move of waiting) if (!inFlight.has(move)) void send(move);
}

async function send(sent: Move | { event: 'rejoin'; request: Seat }): Promise<void> {
  const mySocket = connect();
  if (sent.event !== 'rejoin') inFlight.add(sent);
  const reply = await mySocket.ask(sent.event, sent.request);
  if (sent.event !== 'rejoin') inFlight.delete(sent);
  if (mySocket !== socket) return;

  if (!reply || (!reply.ok && TEMPORARY_REFUSALS.includes(reply.reason))) {
    if (connection !== 'down') useRoom.setState({ offline: false, problem: 'held-up' });
    clearTimeout(retry);
    retry = setTimeout(catchUp, RETRY_MS);
  } else if (sent.event === 'rejoin') {
    if (reply.ok) takeSeat(sent.request, reply.view);
    else disconnectWith(reply.reason);
  } else {
    useRoom.setState(({ waiting }) => ({ waiting: waiting.filter((move) => move !== sent) }));
    if (reply.ok) show(reply.view);
    else useRoom.setState({ problem: reply.reason });
    if (reply.ok && 'late' in reply && reply.late) noteLateMove(sent, reply.view);
  }
}

function noteLateMove({ event, request }: Move, view: RoomView): void {
  if (event === 'host' || view.role === 'host') return;
  const type = event === 'guess' ? 'guess' : request.type;
  const { board, number } = view;
  // Keys that were pressed after the one that finished the word would not have counted anyway.
  const isSpare =
    number === request.number && (board?.outcome === 'won' || board?.missesLeft === 0);
  if (type !== 'go-on' && !isSpare) useRoom.setState({ late: type });
}

function takeSeat(seat: Seat, view: RoomView): void {
  keepSeat({ ...seat, name: view.role === 'player' ? view.name : null });
  useRoom.setState({ seat });
  show(view);
  if (connection === 'unseated') connection = 'seated';
  catchUp();
}

type SeatEvent = 'create' | 'peek' | 'join';
type Accepted<E extends SeatEvent> = Extract<RoomReply<E>, { ok: true }>;

/** Null if the player has left meanwhile, or if it was refused, and `RoomTrouble` then says why. */
async function askForSeat<E extends SeatEvent>(
  event: E,
  request: RoomRequest<E>,
): Promise<Accepted<E> | null> {
  const mySocket = connect();
  let reply: RoomReply<SeatEvent> | null = null;
  for (let tries = 0; !reply && tries < TRIES_TO_ENTER; tries++) {
    reply = await mySocket.ask<SeatEvent>(event, request);
    if (mySocket !== socket) return null;
  }
  if (reply?.ok) return reply as Accepted<E>;
  disconnectWith(reply?.reason ?? 'no-answer');
  return null;
}

/** Takes a new seat, and gives its room's code. */
export async function takeNewSeat<E extends 'create' | 'join'>(
  event: E,
  request: RoomRequest<E>,
): Promise<string | null> {
  const reply = await askForSeat<'create' | 'join'>(event, request);
  if (reply) takeSeat(reply.seat, reply.view);
  return reply?.seat.code ?? null;
}

/** Whether a room's players may type their nicknames, and the key for their real names. */
export type Naming = Accepted<'peek'>;

export const askAboutNames = (code: string): Promise<Naming | null> => askForSeat('peek', { code });

/** The same question before anything is pressed, so it tries once and shows no refusal. */
export async function peekAtNames(code: string): Promise<Naming | null> {
  const reply = await connect().ask('peek', { code });
  return reply?.ok ? reply : null;
}

/** The seat is asked for as soon as there is a connection, and again after every break. */
export function returnToSeat({ code, token }: Seat): void {
  disconnect();
  useRoom.setState({ seat: { code, token } });
  connect();
}

/** The move is kept, and sent again as often as need be, until the server has acknowledged it. */
export function actInRoom(move: Move): void {
  const { waiting } = useRoom.getState();
  if (waiting.some((it) => JSON.stringify(it) === JSON.stringify(move))) return;
  useRoom.setState({ waiting: [...waiting, move], late: null });
  if (connection === 'seated') catchUp();
}

export const actAsHost = (request: RoomRequest<'host'>): void =>
  actInRoom({ event: 'host', request });

/** A player gives up their seat. False if the server could not be told, and will be later. */
export async function leaveRoom(): Promise<boolean> {
  const { seat } = useRoom.getState();
  if (!seat) return true;
  giveUpSeat(seat);
  const reply = connection === 'seated' ? await connect().ask('leave', {}) : null;
  // A reconnection meanwhile may have taken the seat again.
  forgetSeat(seat);
  if (useRoom.getState().seat?.token === seat.token) disconnect();
  if (reply?.ok) markFreed(seat);
  else void freeSeats();
  return reply?.ok === true;
}

/** The host closes the room. False if it is still open. */
export async function closeRoom(): Promise<boolean> {
  const { seat } = useRoom.getState();
  const mySocket = connect();
  const reply = connection === 'seated' ? await mySocket.ask('close', {}) : null;
  // Closing also tells the host that the room has gone, which may be heard first.
  if (!reply?.ok && mySocket === socket) {
    useRoom.setState({ problem: reply?.reason ?? 'no-answer' });
    return false;
  }
  if (seat) forgetSeat(seat);
  disconnect();
  return true;
}
