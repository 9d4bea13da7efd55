import { fold } from '../letters';
import type { PlayerStatus, PlayerMove, RoundMove } from './round';
import { rulesOf } from './rules';
import type { RoomSetup } from './setup';

export const ROOM_PHASES = ['lobby', 'playing', 'revealed', 'ended'] as const;
export type RoomPhase = (typeof ROOM_PHASES)[number];

export const COUNTDOWN_MS = 3000;

export type Points = Pick<PlayerStatus, 'score' | 'solved' | 'ms' | 'words'>;

export interface Player {
  id: number;
  name: string;
  /** The name, folded for comparing. */
  key: string;
  /** Empty unless they have made a student of their own. */
  avatar: string;
  /** Who they really are, which only the host's device can read. */
  sealed?: string;
  /** From 0. Null without teams. */
  team: number | null;
  online: boolean;
  /** The tally before the present round. */
  banked: Points;
}

/** Some players, and the rounds that the host takes them through. */
export interface Room {
  setup: RoomSetup;
  /** How many games these players have had before this one. */
  edition: number;
  phase: RoomPhase;
  /** The present round, counted from 1. It is 0 before the first. */
  number: number;
  /** Its state, which only its rules can read. */
  round: object | null;
  /** When that round began. */
  startedAt: number;
  /** When the next will, during a countdown. The phase stays as it was until then. */
  nextAt: number | null;
  locked: boolean;
  /** Those who have a seat now. */
  players: Player[];
  /** Those who had one when the game ended. Its standings are theirs, whoever then comes or goes. */
  finishers: Player[] | null;
  /** The ids of those whom the host has removed from this game. */
  removed: number[];
}

/** A move that names its round and its game is for those alone, so sending it again does nothing. */
interface MoveTarget {
  number?: number;
  edition?: number;
}

export type HostAction =
  | (MoveTarget & { type: 'start' | 'next' | 'end-word' | 'end-game'; countdown?: boolean })
  | { type: 'again'; edition: number; setup: RoomSetup }
  | { type: 'lock'; locked: boolean }
  | { type: 'remove'; id: number };

export type RoomMove =
  | HostAction
  | { type: 'join'; id: number; name: string; avatar?: string; sealed?: string }
  | { type: 'leave'; id: number }
  | { type: 'presence'; id: number; online: boolean }
  /** Anyone may report that time has passed. It does nothing before `deadlineOf`. */
  | { type: 'deadline' }
  | (PlayerMove & MoveTarget & { id: number });

/** `now` is from any clock that never runs backwards. */
export type RoomAction = RoomMove & { now: number };

const NO_POINTS: Points = { score: 0, solved: 0, ms: 0, words: [] };

export function openRoom(setup: RoomSetup): Room {
  return {
    setup,
    edition: 0,
    phase: 'lobby',
    number: 0,
    round: null,
    startedAt: 0,
    nextAt: null,
    locked: false,
    players: [],
    finishers: null,
    removed: [],
  };
}

export function hasName({ players }: Room, name: string): boolean {
  const key = fold(name);
  return players.some((player) => player.key === key);
}

/** Those who are in the standings. */
export function contestantsOf({ finishers, players }: Room): Player[] {
  return finishers ?? players;
}

export function areScoresHidden({ setup, phase }: Room): boolean {
  return rulesOf(setup).hidesScores === true && phase !== 'ended';
}

export function statusOf({ setup, round }: Room, id: number): PlayerStatus | null {
  return round && rulesOf(setup).statusOf(round, id);
}

export function pointsOf(room: Room, { id, banked }: Player): Points {
  const mark = statusOf(room, id);
  if (!mark) return banked;
  return {
    score: banked.score + mark.score,
    solved: banked.solved + mark.solved,
    ms: banked.ms + mark.ms,
    words: mark.words.length > 0 ? [...banked.words, ...mark.words] : banked.words,
  };
}

/** When time is up. Null unless a round is being played against the clock. */
export function roundEndsAt({ phase, startedAt, setup: { rules } }: Room): number | null {
  return phase === 'playing' && rules.seconds !== null ? startedAt + rules.seconds * 1000 : null;
}

/** When the room next changes with nobody doing anything. */
export function deadlineOf(room: Room): number | null {
  const { setup, phase, round, startedAt, nextAt } = room;
  if (phase !== 'playing' || !round) return nextAt;
  const tickAt = rulesOf(setup).tickAt?.(round);
  return tickAt === undefined ? roundEndsAt(room) : startedAt + tickAt;
}

/** Whether a move is for the round that the room is at. */
export function isForThisRound(
  room: Room,
  { number = room.number, edition = room.edition }: MoveTarget,
): boolean {
  return number === room.number && edition === room.edition;
}

export function reduceRoom(room: Room, action: RoomAction): Room {
  const next = isForThisRound(room, action as MoveTarget) ? apply(room, action) : room;
  return next.phase === 'ended' && !next.finishers ? { ...next, finishers: next.players } : next;
}

function apply(room: Room, action: RoomAction): Room {
  const { now } = action;
  switch (action.type) {
    case 'join':
      return join(room, action);
    case 'presence': {
      const { id, online } = action;
      if (!room.players.some((player) => player.id === id)) return room;
      const players = room.players.map((one) => (one.id === id ? { ...one, online } : one));
      return { ...room, players };
    }
    case 'deadline':
      if (now < (deadlineOf(room) ?? Infinity)) return room;
      return room.nextAt === null ? play(room, { type: 'tick' }, now) : begin(room, now);
    case 'start':
      return room.phase === 'lobby' ? moveOn(room, action.countdown, now) : room;
    case 'next':
      return room.phase === 'revealed' ? moveOn(room, action.countdown, now) : room;
    case 'end-word':
      return play(room, { type: 'finish' }, now);
    case 'end-game':
      return room.phase === 'ended' ? room : endGame(room, now);
    case 'again':
      return room.phase === 'ended' ? again(room, action.setup) : room;
    case 'lock':
      return room.locked === action.locked ? room : { ...room, locked: action.locked };
    case 'leave':
      return leave(room, action.id, now);
    case 'remove':
      return remove(room, action.id, now);
    default:
      return play(room, action, now);
  }
}

function join(room: Room, action: Extract<RoomAction, { type: 'join' }>): Room {
  const { id, name, avatar = '', sealed, now } = action;
  if (room.locked || hasName(room, name)) return room;
  const team = smallestTeam(room.players, room.setup.rules.teams);
  const player = {
    id,
    name,
    key: fold(name),
    avatar,
    sealed,
    team,
    online: true,
    banked: NO_POINTS,
  };
  return play({ ...room, players: [...room.players, player] }, { type: 'join', id }, now);
}

function leave(room: Room, id: number, now: number): Room {
  const players = room.players.filter((player) => player.id !== id);
  if (players.length === room.players.length) return room;
  return play({ ...room, players }, { type: 'leave', id }, now);
}

/** Unlike leaving, this takes a player off the podium too: the name may be why. */
function remove(room: Room, id: number, now: number): Room {
  const after = leave(room, id, now);
  const finishers = room.finishers?.filter((player) => player.id !== id) ?? null;
  if (after === room && finishers?.length === room.finishers?.length) return room;
  return { ...after, finishers, removed: [...room.removed, id] };
}

/** A question that is cut short was not asked, and leaves no points or marks. A lesson is judged. */
function endGame(room: Room, now: number): Room {
  const { isWhole } = rulesOf(room.setup);
  // The tick finishes a question whose time was already up.
  const { phase, round } = play(room, { type: isWhole ? 'finish' : 'tick' }, now);
  return { ...room, round: phase === 'playing' ? null : round, phase: 'ended', nextAt: null };
}

function smallestTeam(players: readonly Player[], teams: number): number | null {
  const sizes = Array.from(
    { length: teams },
    (_, team) => players.filter((player) => player.team === team).length,
  );
  return teams > 0 ? sizes.indexOf(Math.min(...sizes)) : null;
}

type Untimed<Move> = Move extends unknown ? Omit<Move, 'at'> : never;

/** Passes a move to the round. Once time is up, any move only ends it. */
function play(room: Room, move: Untimed<RoundMove>, now: number): Room {
  if (room.phase !== 'playing' || !room.round) return room;
  const rules = rulesOf(room.setup);
  const end = roundEndsAt(room) ?? Infinity;
  const at = Math.min(now, end) - room.startedAt;
  const round = rules.reduce(room.round, now < end ? { at, ...move } : { type: 'finish', at });
  if (round === room.round) return room;
  const phase = !rules.isOver(round) ? 'playing' : rules.isWhole ? 'ended' : 'revealed';
  return { ...room, round, phase };
}

function moveOn(room: Room, countdown: boolean | undefined, now: number): Room {
  if (room.number === room.setup.rounds.length) return { ...room, phase: 'ended' };
  if (room.nextAt !== null || room.players.length === 0) return room;
  return countdown ? { ...room, nextAt: now + COUNTDOWN_MS } : begin(room, now);
}

function begin(room: Room, now: number): Room {
  const { setup, number } = room;
  const next = setup.rounds[number];
  if (!next || room.players.length === 0) return { ...room, nextAt: null };
  const players = room.players.map((player) => ({ ...player, banked: pointsOf(room, player) }));
  const seating = { players: players.map(({ id }) => id), seconds: setup.rules.seconds };
  const round = rulesOf(setup).start({ ...next, ...seating });
  return {
    ...room,
    phase: 'playing',
    number: number + 1,
    round,
    startedAt: now,
    nextAt: null,
    players,
  };
}

/** The same players are back in the lobby, with no points. Their teams stay if the number does. */
function again(room: Room, setup: RoomSetup): Room {
  const { teams } = setup.rules;
  const players = room.players.map((player, at) => ({
    ...player,
    banked: NO_POINTS,
    team: teams === room.setup.rules.teams ? player.team : teams > 0 ? at % teams : null,
  }));
  const { sealing } = room.setup;
  return {
    ...openRoom({ ...setup, sealing }),
    edition: room.edition + 1,
    locked: room.locked,
    players,
  };
}
