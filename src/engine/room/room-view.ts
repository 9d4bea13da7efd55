import type { Game } from '../game';
import type { Slot } from '../rounds/hangman';
import type { Card } from '../study/cards';
import type { WordOutcome } from '../study/study';
import {
  areScoresHidden,
  contestantsOf,
  roundEndsAt,
  statusOf,
  openRoom,
  reduceRoom,
  pointsOf,
  type Player,
  type Room,
  type RoomAction,
  type RoomPhase,
} from './room';
import { HOST, type RoundScreen } from './round';
import { rulesOf, type RoundDetail } from './rules';
import type { RoomOptions, RoomSetup, Sealing } from './setup';
import { standingsOf, type Contestant, type PlayerStanding, type TeamStanding } from './standings';

/** Early on the whole class may share first place, and each would be sent the whole class. */
const PODIUM_BETWEEN_ROUNDS = 5;

/** What the whole room may know. */
interface CommonView extends Omit<RoundScreen<RoundDetail | null>, 'board'> {
  game: string;
  rules: RoomOptions;
  edition: number;
  phase: RoomPhase;
  /** The present round, counted from 1. It is 0 before the first. */
  number: number;
  count: number;
  /** Null unless a round is being played against the clock. */
  timeLeftMs: number | null;
  /** The time to the next round, and how it will ask its word. */
  countdown: { ms: number; kind: string | null } | null;
}

/** It goes on the projector, so it gives no letter away while anyone is guessing. */
export interface HostView extends CommonView {
  role: 'host';
  locked: boolean;
  sealing?: Sealing;
  /** A hangman word's slots, which are filled in once it is over. */
  slots: Slot[][];
  /** A word to be spelt, from its countdown on: the host's device must say it or show it. */
  dictation: Card | null;
  /** Best first. Once the game has ended, they are those who finished it. */
  players: Contestant[];
  /** Who is here for the next game. Null until this one has ended. */
  staying: Pick<Player, 'id' | 'name' | 'online'>[] | null;
  /** The ids of those whom the host has removed from this game. */
  removed: number[];
  teams: TeamStanding[];
  /** How each player has done on each word so far. It is empty while a round is played. */
  results: { id: number; words: WordOutcome[]; sealed?: string }[];
}

export interface Ranking {
  place: number;
  outOf: number;
  podium: PlayerStanding[];
  /** Who has the next place up. */
  ahead: Pick<PlayerStanding, 'name' | 'score'> | null;
  teams: TeamStanding[];
}

export interface PlayerView
  extends
    CommonView,
    Omit<PlayerStanding, 'place'>,
    Pick<Contestant, 'team' | 'done'>,
    Pick<RoundScreen<never>, 'board'> {
  role: 'player';
  /** In the present round. */
  gained: number;
  /** Given between rounds, and at the end to all who were in the game. */
  ranking: Ranking | null;
}

export type RoomView = HostView | PlayerView;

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

export function hostView(room: Room, now: number): HostView {
  const { board, ...common } = commonView(room, HOST, now);
  const { setup, phase, number, nextAt, locked, players, removed } = room;
  const { all, teams } = standingsOf(room);
  const asked = setup.rounds[nextAt === null ? number - 1 : number];
  const results = phase === 'playing' ? [] : contestantsOf(room);
  return {
    role: 'host',
    ...common,
    locked,
    sealing: setup.sealing,
    slots: board?.words ?? [],
    dictation: (asked && rulesOf(setup).preview?.(asked).dictation) ?? null,
    players: all,
    staying:
      phase === 'ended' ? players.map(({ id, name, online }) => ({ id, name, online })) : null,
    removed,
    teams,
    results: results.map((player) => {
      const { words } = pointsOf(room, player);
      return { id: player.id, words, sealed: words.length > 0 ? player.sealed : undefined };
    }),
  };
}

function playerView(room: Room, id: number, now: number): PlayerView | null {
  const player = room.players.find((candidate) => candidate.id === id);
  if (!player) return null;
  const { name, avatar, team } = player;
  const isHidden = areScoresHidden(room);
  const mark = statusOf(room, id);
  const { score, solved } = isHidden ? { score: 0, solved: 0 } : pointsOf(room, player);
  const gained = isHidden ? 0 : (mark?.score ?? 0);
  const done = mark?.done ?? null;
  const isRanked = (room.phase === 'revealed' || room.phase === 'ended') && !isHidden;
  const ranking = isRanked ? rankingOf(room, id) : null;
  const own = { id, name, avatar, team, score, solved, done, gained, ranking };
  return { role: 'player', ...own, ...commonView(room, id, now) };
}

function commonView(room: Room, id: number, now: number): CommonView & Pick<PlayerView, 'board'> {
  const { setup, edition, phase, number, nextAt } = room;
  const rules = rulesOf(setup);
  const end = roundEndsAt(room);
  const timeLeftMs = end === null ? null : Math.max(0, end - now);
  const next = setup.rounds[number];
  const kind = (next && rules.preview?.(next).kind) ?? null;
  const shown = room.round && rules.view(room.round, id);
  const { hint = null, answer = null, board = null, round = null } = shown ?? {};
  return {
    game: setup.game ?? setup.rounds[0]?.game ?? '',
    rules: setup.rules,
    edition,
    phase,
    number,
    count: setup.rounds.length,
    timeLeftMs,
    countdown: nextAt === null ? null : { ms: Math.max(0, nextAt - now), kind },
    hint,
    answer,
    board: board && timeLeftMs !== null ? { ...board, timeLeftMs } : board,
    round,
  };
}

function rankingOf(room: Room, id: number): Ranking | null {
  const { all, rows, podium, teams } = standingsOf(room);
  const { own, ahead } = rows.get(id) ?? {};
  if (!own) return null;
  return {
    place: own.place,
    outOf: all.length,
    podium: room.phase === 'ended' ? podium : podium.slice(0, PODIUM_BETWEEN_ROUNDS),
    ahead: ahead ? { name: ahead.name, score: ahead.score } : null,
    teams,
  };
}
