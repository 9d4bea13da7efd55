import { replacedAt } from '../collections';
import type { Language } from '../languages';
import { fold, hasLettersToGuess } from '../letters';
import { shuffle, type Seed } from '../random';
import type { Round } from '../rounds/hangman';
import { chooseHint, type WordEntry } from '../rounds/hints';
import { hangmanRound as kind, type Mark } from './room-round';

export const MAX_ROOM_WORDS = 50;
export const ROOM_PHASES = ['lobby', 'playing', 'revealed', 'ended'] as const;
export type RoomPhase = (typeof ROOM_PHASES)[number];

export interface Tally {
  score: number;
  solved: number;
}

export interface Player {
  id: number;
  name: string;
  /** The name, folded for comparing. */
  key: string;
  online: boolean;
  /** The tally before the present word. */
  banked: Tally;
  /** Null until a word begins with this player in the room. */
  round: Round | null;
  /** Follows from the round. It is kept, since every ranking reads everyone's. */
  mark: Mark | null;
}

/** Everyone races the same words, each on their own board. */
export interface Room {
  language: Language;
  /** As `dealWords` left them. */
  words: WordEntry[];
  phase: RoomPhase;
  /** The present word, counted from 1. It is 0 before the first. */
  number: number;
  /** When that word began. */
  startedAt: number;
  locked: boolean;
  players: Player[];
}

export type HostAction =
  /** With a `number` it is for that word alone, so sending it again later does nothing. */
  | { type: 'start' | 'next' | 'end-word' | 'end-game'; number?: number }
  | { type: 'lock'; locked: boolean }
  | { type: 'remove'; id: number };

export type RoomMove =
  | HostAction
  | { type: 'join'; id: number; name: string }
  | { type: 'presence'; id: number; online: boolean }
  /** Anyone may report that time has passed. It does nothing before `deadlineOf`. */
  | { type: 'deadline' }
  /** It names its word, so that a guess held up on the way cannot land on the next one. */
  | { type: 'guess'; id: number; number: number; letter: string };

/** `now` is from any clock that never runs backwards. */
export type RoomAction = RoomMove & { now: number };
export type RoomSetup = Pick<Room, 'language' | 'words'>;

/** Up to `count` different words that can be played, each with at most one hint, a safe one. */
export function dealWords(
  entries: readonly WordEntry[],
  language: Language,
  count: number,
  seed: Seed,
): WordEntry[] {
  const playable = entries.filter(({ word }) => hasLettersToGuess(word, language));
  const different = new Map(playable.map((entry) => [fold(entry.word), entry]));
  const [shuffled, next] = shuffle([...different.values()], seed);
  return shuffled.slice(0, count).map((entry, index) => {
    const hint = chooseHint(entry, next + index);
    return { word: entry.word, hints: hint === null ? [] : [hint] };
  });
}

export function openRoom(setup: RoomSetup): Room {
  return { ...setup, phase: 'lobby', number: 0, startedAt: 0, locked: false, players: [] };
}

export function hasName({ players }: Room, name: string): boolean {
  const key = fold(name);
  return players.some((player) => player.key === key);
}

export function tallyOf({ banked, mark }: Player): Tally {
  return {
    score: banked.score + (mark?.points ?? 0),
    solved: banked.solved + (mark?.progress.outcome === 'won' ? 1 : 0),
  };
}

/** When the room next changes with nobody doing anything. */
export function deadlineOf({ phase, startedAt }: Room): number | null {
  return phase === 'playing' ? startedAt + kind.timeMs : null;
}

export function reduceRoom(room: Room, action: RoomAction): Room {
  const { now } = action;
  if ('number' in action && (action.number ?? room.number) !== room.number) return room;
  switch (action.type) {
    case 'join':
      return join(room, action.id, action.name);
    case 'presence':
      return change(room, action.id, { online: action.online });
    case 'guess':
      return play(room, action, now);
    case 'deadline':
      return now >= (deadlineOf(room) ?? Infinity) ? reveal(room) : room;
    case 'start':
      return room.phase === 'lobby' ? nextWord(room, now) : room;
    case 'next':
      return room.phase === 'revealed' ? nextWord(room, now) : room;
    case 'end-word':
      return reveal(room);
    case 'end-game':
      return room.phase === 'ended' ? room : { ...reveal(room), phase: 'ended' };
    case 'lock':
      return room.locked === action.locked ? room : { ...room, locked: action.locked };
    case 'remove': {
      const players = room.players.filter(({ id }) => id !== action.id);
      return players.length === room.players.length ? room : revealIfAllDone({ ...room, players });
    }
  }
}

function join(room: Room, id: number, name: string): Room {
  if (room.locked || room.phase === 'ended' || hasName(room, name)) return room;
  const banked = { score: 0, solved: 0 };
  const player = { id, name, key: fold(name), online: true, banked, round: null, mark: null };
  return { ...room, players: [...room.players, player] };
}

function change(room: Room, id: number, changes: Partial<Player>): Room {
  const index = room.players.findIndex((player) => player.id === id);
  const player = room.players[index];
  return player
    ? { ...room, players: replacedAt(room.players, index, { ...player, ...changes }) }
    : room;
}

function marked(round: Round): Pick<Player, 'round' | 'mark'> {
  return { round, mark: kind.mark(round) };
}

function play(room: Room, move: Extract<RoomMove, { type: 'guess' }>, now: number): Room {
  const before = room.players.find(({ id }) => id === move.id)?.round;
  if (!before) return room;
  const round = kind.play(before, move, now - room.startedAt);
  return round === before ? room : revealIfAllDone(change(room, move.id, marked(round)));
}

function nextWord(room: Room, now: number): Room {
  const entry = room.words[room.number];
  if (!entry) return { ...room, phase: 'ended' };
  if (room.players.length === 0) return room;
  const fresh = marked(kind.start(entry, room.language));
  const players = room.players.map((player) => ({ ...player, banked: tallyOf(player), ...fresh }));
  return { ...room, phase: 'playing', number: room.number + 1, startedAt: now, players };
}

/** A player who has dropped off is waited for, since they may only be reloading. */
function revealIfAllDone(room: Room): Room {
  const done = room.players.every(({ mark }) => !mark || mark.progress.outcome);
  return done ? reveal(room) : room;
}

/** Whoever is still guessing runs out of time, and keeps the points that they have. */
function reveal(room: Room): Room {
  if (room.phase !== 'playing') return room;
  const players = room.players.map((player) =>
    player.round && !player.mark?.progress.outcome
      ? { ...player, ...marked(kind.wait(player.round, kind.timeMs)) }
      : player,
  );
  return { ...room, phase: 'revealed', players };
}
