import type { Game, Outcome } from '../game';
import { podiumOf } from '../ranking';
import { hangman, type Round, type RoundView, type Slot } from '../rounds/hangman';
import { startRound, WORD_TIME_MS } from '../rounds/turn';
import {
  openRoom,
  reduceRoom,
  tallyOf,
  type Player,
  type Room,
  type RoomAction,
  type RoomPhase,
  type RoomSetup,
  type Tally,
} from './room';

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

export interface Standing extends Tally {
  id: number;
  name: string;
  /** From 1. Equal scores share a place. */
  place: number;
}

/** How far a player is with the word, in numbers alone. */
export interface Progress {
  found: number;
  toFind: number;
  missesLeft: number;
  outcome: Outcome | null;
}

export interface Contestant extends Standing {
  online: boolean;
  /** Null for a player who is waiting for the next word. */
  progress: Progress | null;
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
  const at = stage.answer === null ? 0 : WORD_TIME_MS;
  const untouched = entry
    ? boardAt(startRound({ ...entry, language: room.language, timed: true }), at)
    : null;
  const players = contestants(room);
  return { ...stage, role: 'host', locked: room.locked, slots: untouched?.words ?? [], players };
}

function playerView(room: Room, id: number, now: number): PlayerView | null {
  const player = room.players.find((candidate) => candidate.id === id);
  if (!player) return null;
  const board = player.round && boardAt(player.round, now - room.startedAt);
  const ranking = room.phase === 'revealed' || room.phase === 'ended' ? rankingOf(room, id) : null;
  const own = { id, name: player.name, ...tallyOf(player, board), board, ranking };
  return { ...stageOf(room, now), role: 'player', ...own };
}

function boardAt(round: Round, at: number): RoundView {
  return hangman.view(hangman.reduce(round, { type: 'tick', at }));
}

function stageOf({ phase, number, words, startedAt }: Room, now: number): Stage {
  const entry = words[number - 1];
  const playing = phase === 'playing';
  return {
    phase,
    number,
    count: words.length,
    hint: entry?.hints[0] ?? null,
    timeLeftMs: playing ? Math.max(0, startedAt + WORD_TIME_MS - now) : null,
    answer: playing ? null : (entry?.word ?? null),
  };
}

function rankingOf(room: Room, own: number): PlayerView['ranking'] {
  const all = contestants(room);
  const podium = podiumOf(all).map(({ id, name, score, solved, place }) => ({
    id,
    name,
    score,
    solved,
    place,
  }));
  return { place: all.find(({ id }) => id === own)?.place ?? 0, outOf: all.length, podium };
}

function contestants({ players }: Room): Contestant[] {
  const sorted = players.map(unplaced).sort((a, b) => b.score - a.score);
  return sorted.map((player) => ({
    ...player,
    place: 1 + sorted.findIndex(({ score }) => score === player.score),
  }));
}

function unplaced(player: Player): Omit<Contestant, 'place'> {
  const { id, name, online, round } = player;
  const board = round && hangman.view(round);
  return { id, name, online, ...tallyOf(player, board), progress: board && progressOf(board) };
}

function progressOf({ words, missesLeft, outcome }: RoundView): Progress {
  const slots = words.flat().filter(({ state }) => state !== 'given');
  const found = slots.filter(({ state }) => state === 'found').length;
  return { found, toFind: slots.length, missesLeft, outcome };
}
