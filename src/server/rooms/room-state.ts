import { fold } from '@/engine/letters';
import { hasName, type Room, type RoomMove } from '@/engine/room/room';
import { roomGame } from '@/engine/room/room-view';
import { HOST } from '@/engine/room/round';
import type { RoomRefusal } from '@/protocol/room-messages';
import { isInTime, withMove, type CountedMoves } from './counted-moves';
import type { Arrival, Connection, LogEvent, FirstEntry, SeatMove } from './events';

/** How long a removed player's device and name are kept out. */
const BAN_MS = 10 * 60_000;

export interface SeatState {
  id: number;
  /** The digest of the seat's token. */
  key: string;
  device?: string;
  /** Null while they are away. */
  connection: Connection | null;
}

/** All that a room's log comes to: the game, and who holds which seat in it. */
export interface RoomState extends Pick<FirstEntry, 'version' | 'stamp' | 'opener'> {
  room: Room;
  counted: CountedMoves;
  seats: SeatState[];
  lastId: number;
  bans: { name: string; device?: string; until: number }[];
  /** When anyone last did anything. */
  activeAt: number;
}

type Join = Extract<Arrival, { type: 'join' }>;

export function openRoomState({ setup, hostKey, ...kept }: FirstEntry, at: number): RoomState {
  const seats = [{ id: HOST, key: hostKey, connection: null }];
  const room = roomGame.start(setup);
  return { ...kept, room, counted: {}, seats, lastId: HOST, bans: [], activeAt: at };
}

/** Pure, so every process reaches the same state. It returns the same state if nothing changes. */
export function applyEvent(state: RoomState, event: LogEvent, at: number): RoomState {
  switch (event.type) {
    case 'join':
    case 'sit': {
      const seat = seatWithKey(state, event.key);
      if (seat)
        return isLate(event.line, seat.connection) ? state : connect(state, seat, event.line, at);
      return event.type === 'join' && !refusalOf(state, event, at) ? join(state, event, at) : state;
    }
    case 'stand': {
      const seat = state.seats.find(({ connection }) => connection?.id === event.line);
      return seat ? connect(state, seat, null, at) : state;
    }
    case 'leave':
      return unseat(state, event, at);
    case 'remove':
      return unseat(ban(state, event.id, at), event, at);
    case 'guess':
    case 'answer':
    case 'nudge':
    case 'go-on':
      return playFromSeat(state, event, at);
    default:
      return play(state, event, at);
  }
}

export function seatWithKey({ seats }: RoomState, key: string): SeatState | undefined {
  return seats.find((seat) => seat.key === key);
}

export function isNameFree({ room, bans }: RoomState, name: string, at: number): boolean {
  return !hasName(room, name) && !bans.some((it) => it.until > at && it.name === fold(name));
}

export function refusalOf(
  state: RoomState,
  { name, device, most }: Join,
  at: number,
): RoomRefusal | null {
  const { room, bans } = state;
  // Seats are numbered in order, so a join that an earlier log refused must stay refused.
  if (room.phase === 'ended' && state.version === 1) return 'game-over';
  if (room.locked) return 'room-locked';
  if (device && bans.some((it) => it.until > at && it.device === device)) return 'removed';
  if (room.players.length >= most) return 'room-full';
  return isNameFree(state, name, at) ? null : 'name-taken';
}

/** Whether it was held up on a connection that its page has since replaced. */
function isLate({ caller }: Connection, present: Connection | null): boolean {
  return !!caller && caller.page === present?.caller?.page && caller.dial < present.caller.dial;
}

function play(state: RoomState, move: RoomMove, now: number): RoomState {
  const room = roomGame.reduce(state.room, { now, ...move });
  return room === state.room ? state : { ...state, room, activeAt: now };
}

function playFromSeat(state: RoomState, move: SeatMove, at: number): RoomState {
  const after = play(state, move, at);
  if (after === state || !isInTime(state.room, move, at)) return after;
  return { ...after, counted: withMove(state.counted, move) };
}

function join(state: RoomState, event: Join, at: number): RoomState {
  const { key, line, name, avatar, sealed, device } = event;
  const id = state.lastId + 1;
  const seats = [...state.seats, { id, key, device, connection: line }];
  return { ...play(state, { type: 'join', id, name, avatar, sealed }, at), seats, lastId: id };
}

/** Phones in pockets connect and drop by themselves, so this is no sign of play. */
function connect(
  state: RoomState,
  seat: SeatState,
  connection: Connection | null,
  now: number,
): RoomState {
  if (seat.connection?.id === connection?.id) return state;
  const presence = { type: 'presence', id: seat.id, online: connection !== null, now } as const;
  return {
    ...state,
    room: roomGame.reduce(state.room, presence),
    seats: state.seats.map((it) => (it === seat ? { ...seat, connection } : it)),
  };
}

function ban(state: RoomState, id: number, at: number): RoomState {
  const name = state.room.players.find((player) => player.id === id)?.key;
  if (name === undefined) return state;
  const device = state.seats.find((seat) => seat.id === id)?.device;
  const inForce = state.bans.filter(({ until }) => until > at);
  return { ...state, bans: [...inForce, { name, device, until: at + BAN_MS }] };
}

function unseat(
  state: RoomState,
  move: { type: 'leave' | 'remove'; id: number },
  at: number,
): RoomState {
  const after = play(state, move, at);
  if (after === state) return state;
  return { ...after, seats: state.seats.filter((seat) => seat.id !== move.id) };
}
