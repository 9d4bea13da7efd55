import { fold } from '@/engine/letters';
import { hasName, type Room, type RoomMove } from '@/engine/room/room';
import { roomGame } from '@/engine/room/room-view';
import { HOST } from '@/engine/room/round';
import type { RoomRefusal } from '@/protocol/room-messages';
import { isInTime, withMove, type CountedMoves } from './counted-moves';
import type { Arrival, ConnectionId, LogEvent, FirstEntry, SeatMove } from './events';

/** How long a removed player's device and name are kept out. */
const BAN_MS = 10 * 60_000;

export interface SeatHolder {
  id: number;
  /** The digest of the seat's token. */
  key: string;
  device?: string;
  /** Null while they are away. */
  line: ConnectionId | null;
}

/** All that a room's log comes to: the game, and who holds which seat in it. */
export interface RoomState {
  version: FirstEntry['version'];
  room: Room;
  counted: CountedMoves;
  stamp: string;
  opener: string;
  holders: SeatHolder[];
  lastId: number;
  bans: { name: string; device?: string; until: number }[];
  /** When anyone last did anything. */
  activeAt: number;
}

type Join = Extract<Arrival, { type: 'join' }>;

export function openRoomState(
  { version, setup, stamp, hostKey, opener }: FirstEntry,
  at: number,
): RoomState {
  const holders = [{ id: HOST, key: hostKey, line: null }];
  const room = roomGame.start(setup);
  return {
    version,
    room,
    counted: {},
    stamp,
    opener,
    holders,
    lastId: HOST,
    bans: [],
    activeAt: at,
  };
}

/** Pure, so every process comes to the same. It returns the same ledger if nothing changes. */
export function applyEvent(ledger: RoomState, event: LogEvent, at: number): RoomState {
  switch (event.type) {
    case 'join':
    case 'sit': {
      const holder = holderOf(ledger, event.key);
      if (holder)
        return isLate(event.line, holder.line) ? ledger : connect(ledger, holder, event.line, at);
      return event.type === 'join' && !refusalOf(ledger, event, at)
        ? join(ledger, event, at)
        : ledger;
    }
    case 'stand': {
      const holder = ledger.holders.find(({ line }) => line?.id === event.line);
      return holder ? connect(ledger, holder, null, at) : ledger;
    }
    case 'leave':
      return unseat(ledger, event, at);
    case 'remove':
      return unseat(ban(ledger, event.id, at), event, at);
    case 'guess':
    case 'answer':
    case 'nudge':
    case 'go-on':
      return playFromSeat(ledger, event, at);
    default:
      return play(ledger, event, at);
  }
}

export function holderOf({ holders }: RoomState, key: string): SeatHolder | undefined {
  return holders.find((holder) => holder.key === key);
}

export function isNameFree({ room, bans }: RoomState, name: string, at: number): boolean {
  return !hasName(room, name) && !bans.some((it) => it.until > at && it.name === fold(name));
}

export function refusalOf(
  ledger: RoomState,
  { name, device, most }: Join,
  at: number,
): RoomRefusal | null {
  const { room, bans } = ledger;
  // Seats are numbered in order, so a join that an earlier log refused must stay refused.
  if (room.phase === 'ended' && ledger.version === 1) return 'game-over';
  if (room.locked) return 'room-locked';
  if (device && bans.some((it) => it.until > at && it.device === device)) return 'removed';
  if (room.players.length >= most) return 'room-full';
  return isNameFree(ledger, name, at) ? null : 'name-taken';
}

/** Whether it was held up on a connection that its page has since replaced. */
function isLate({ caller }: ConnectionId, present: ConnectionId | null): boolean {
  return !!caller && caller.page === present?.caller?.page && caller.dial < present.caller.dial;
}

function play(ledger: RoomState, move: RoomMove, now: number): RoomState {
  const room = roomGame.reduce(ledger.room, { now, ...move });
  return room === ledger.room ? ledger : { ...ledger, room, activeAt: now };
}

function playFromSeat(ledger: RoomState, move: SeatMove, at: number): RoomState {
  const after = play(ledger, move, at);
  if (after === ledger || !isInTime(ledger.room, move, at)) return after;
  return { ...after, counted: withMove(ledger.counted, move) };
}

function join(ledger: RoomState, { key, line, name, avatar, device }: Join, at: number): RoomState {
  const id = ledger.lastId + 1;
  const holders = [...ledger.holders, { id, key, device, line }];
  return { ...play(ledger, { type: 'join', id, name, avatar }, at), holders, lastId: id };
}

/** Phones in pockets connect and drop by themselves, so this is no sign of play. */
function connect(
  ledger: RoomState,
  holder: SeatHolder,
  line: ConnectionId | null,
  now: number,
): RoomState {
  if (holder.line?.id === line?.id) return ledger;
  const presence = { type: 'presence', id: holder.id, online: line !== null, now } as const;
  return {
    ...ledger,
    room: roomGame.reduce(ledger.room, presence),
    holders: ledger.holders.map((it) => (it === holder ? { ...holder, line } : it)),
  };
}

function ban(ledger: RoomState, id: number, at: number): RoomState {
  const name = ledger.room.players.find((player) => player.id === id)?.key;
  if (name === undefined) return ledger;
  const device = ledger.holders.find((holder) => holder.id === id)?.device;
  const standing = ledger.bans.filter(({ until }) => until > at);
  return { ...ledger, bans: [...standing, { name, device, until: at + BAN_MS }] };
}

function unseat(
  ledger: RoomState,
  move: { type: 'leave' | 'remove'; id: number },
  at: number,
): RoomState {
  const after = play(ledger, move, at);
  if (after === ledger) return ledger;
  return { ...after, holders: ledger.holders.filter((holder) => holder.id !== move.id) };
}
