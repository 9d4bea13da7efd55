import type { Game } from '../game';
import type { RoundView, Slot } from '../rounds/hangman';
import {
  deadlineOf,
  openRoom,
  reduceRoom,
  tallyOf,
  type Room,
  type RoomAction,
  type RoomPhase,
  type RoomSetup,
  type Tally,
} from './room';
import { hangmanRound as kind } from './room-round';
import { tableOf, type Contestant, type Standing } from './standings';

/** Early on the whole class may share first place, and each would be sent the whole class. */
const PODIUM_BETWEEN_WORDS = 5;

/** What the whole room may know. */
interface Stage {
  phase: RoomPhase;
  /** The present word, counted from 1. It is 0 before the first. */
  number: number;
  count: number;
  hint: string | null;
  /** Null unless a word is being played. */
  timeLeftMs: number | null;
  /** Null until the word is over for everyone. */
  answer: string | null;
}

/** It goes on the projector, so it gives no letter away while anyone is guessing. */
export interface HostView extends Stage {
  role: 'host';
  locked: boolean;
  /** The word's slots, which are filled in once it is over. */
  slots: Slot[][];
  /** Best first. */
  players: Contestant[];
}

export interface PlayerView extends Stage, Tally {
  role: 'player';
  id: number;
  name: string;
  /** Null while waiting for the next word. */
  board: RoundView | null;
  /** Given between words and at the end. */
  ranking: { place: number; outOf: number; podium: Standing[] } | null;
}

export type RoomView = HostView | PlayerView;

/** Players are numbered from 1. */
export const HOST = 0;

export interface RoomViewer {
  id: number;
  now: number;
}

/** The view is null for someone who is not in the room. */
export const roomGame: Game<RoomSetup, Room, RoomAction, RoomView | null, RoomViewer> = {
  start: openRoom,
  reduce: reduceRoom,
  view: (room, { id, now } = { id: HOST, now: room.startedAt }) =>
    id === HOST ? hostView(room, now) : playerView(room, id, now),
};

function hostView(room: Room, now: number): HostView {
  const stage = stageOf(room, now);
  const entry = room.words[room.number - 1];
  const at = stage.answer === null ? 0 : kind.timeMs;
  const slots = entry ? kind.board(kind.wait(kind.start(entry, room.language), at)).words : [];
  return { ...stage, role: 'host', locked: room.locked, slots, players: tableOf(room).all };
}

function playerView(room: Room, id: number, now: number): PlayerView | null {
  const player = room.players.find((candidate) => candidate.id === id);
  if (!player) return null;
  const { name, round, mark } = player;
  const board =
    round && kind.board(mark?.progress.outcome ? round : kind.wait(round, now - room.startedAt));
  const ranking = room.phase === 'revealed' || room.phase === 'ended' ? rankingOf(room, id) : null;
  return { role: 'player', id, name, board, ranking, ...tallyOf(player), ...stageOf(room, now) };
}

function stageOf(room: Room, now: number): Stage {
  const { phase, number, words } = room;
  const entry = words[number - 1];
  const deadline = deadlineOf(room);
  return {
    phase,
    number,
    count: words.length,
    hint: entry?.hints[0] ?? null,
    timeLeftMs: deadline === null ? null : Math.max(0, deadline - now),
    answer: phase === 'playing' ? null : (entry?.word ?? null),
  };
}

function rankingOf(room: Room, own: number): PlayerView['ranking'] {
  const { all, places, podium } = tableOf(room);
  return {
    place: places.get(own) ?? 0,
    outOf: all.length,
    podium: room.phase === 'ended' ? podium : podium.slice(0, PODIUM_BETWEEN_WORDS),
  };
}
