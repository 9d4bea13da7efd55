import { groupBy, memoizeByObject } from '../collections';
import { podiumOf } from '../ranking';
import { areScoresHidden, contestantsOf, statusOf, pointsOf, type Player, type Room } from './room';
import type { HangmanProgress } from './round';

export interface PlayerStanding {
  id: number;
  name: string;
  avatar: string;
  score: number;
  solved: number;
  /** From 1. Of equal scores the quicker is ahead, and only those equal in both share a place. */
  place: number;
}

export interface Contestant extends PlayerStanding {
  team: number | null;
  online: boolean;
  /** Whether they have finished the round. Null for one who is not in it. */
  done: boolean | null;
  progress: HangmanProgress | null;
}

export interface TeamStanding {
  team: number;
  /** The average of its players', so that a team is none the worse for being one short. */
  score: number;
  place: number;
}

interface Standings {
  /** Best first. */
  all: Contestant[];
  /** By id: each player's row, and the nearest row with a better place. */
  rows: Map<number, { own: Contestant; ahead: Contestant | undefined }>;
  podium: PlayerStanding[];
  teams: TeamStanding[];
}

interface Timed {
  score: number;
  ms: number;
}

const HIDDEN_POINTS = { score: 0, solved: 0, ms: 0 };

/** Every player's view has their place in it, so a room is ranked once and not once for each. */
export const standingsOf = memoizeByObject(rank);

function withPlaces<T extends Timed>(entries: T[]): [T, number][] {
  const compare = (a: Timed, b: Timed): number => b.score - a.score || a.ms - b.ms;
  let place = 0;
  return entries.sort(compare).map((entry, at) => {
    const above = entries[at - 1];
    if (!above || compare(above, entry) !== 0) place = at + 1;
    return [entry, place];
  });
}

function rank(room: Room): Standings {
  const isHidden = areScoresHidden(room);
  const onlineIds = new Set(room.players.flatMap(({ id, online }) => (online ? id : [])));
  const tallies = contestantsOf(room).map((player) => {
    const { score, solved, ms } = isHidden ? HIDDEN_POINTS : pointsOf(room, player);
    return { player, score, solved, ms };
  });
  const all = withPlaces(tallies).map(([{ player, score, solved }, place]): Contestant => {
    const { id, name, avatar, team } = player;
    const online = onlineIds.has(id);
    const { done = null, progress = null } = statusOf(room, id) ?? {};
    return { id, name, avatar, score, solved, place, team, online, done, progress };
  });
  return {
    all,
    rows: new Map(all.map((own) => [own.id, { own, ahead: all[own.place - 2] }])),
    podium: podiumOf(all).map(({ id, name, avatar, score, solved, place }) => ({
      id,
      name,
      avatar,
      score,
      solved,
      place,
    })),
    teams: rankTeams(tallies),
  };
}

function rankTeams(tallies: (Timed & { player: Player })[]): TeamStanding[] {
  const teams = [...groupBy(tallies, ({ player }) => player.team)].flatMap(([team, members]) => {
    const mean = (of: keyof Timed): number =>
      Math.round(members.reduce((sum, member) => sum + member[of], 0) / members.length);
    return team === null ? [] : { team, score: mean('score'), ms: mean('ms') };
  });
  return withPlaces(teams.sort((a, b) => a.team - b.team)).map(([{ team, score }, place]) => ({
    team,
    score,
    place,
  }));
}
