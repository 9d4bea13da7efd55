import { podiumOf } from '../ranking';
import { tallyOf, type Player, type Room, type Tally } from './room';
import type { Progress } from './room-round';

export interface Standing extends Tally {
  id: number;
  name: string;
  /** From 1. Equal scores share a place. */
  place: number;
}

export interface Contestant extends Standing {
  online: boolean;
  /** Null for a player who is waiting for the next word. */
  progress: Progress | null;
}

interface Table {
  /** Best first. */
  all: Contestant[];
  /** By id. */
  places: Map<number, number>;
  podium: Standing[];
}

/** Every player's view has their place in it, so a room is ranked once and not once for each. */
const tables = new WeakMap<Player[], Table>();

export function tableOf({ players }: Room): Table {
  const table = tables.get(players) ?? rank(players);
  tables.set(players, table);
  return table;
}

function rank(players: Player[]): Table {
  const all = players.map(unplaced).sort((a, b) => b.score - a.score);
  all.forEach((player, index) => {
    const above = all[index - 1];
    player.place = above?.score === player.score ? above.place : index + 1;
  });
  return {
    all,
    places: new Map(all.map(({ id, place }) => [id, place])),
    podium: podiumOf(all).map(({ id, name, score, solved, place }) => ({
      id,
      name,
      score,
      solved,
      place,
    })),
  };
}

function unplaced(player: Player): Contestant {
  const { id, name, online, mark } = player;
  const { score, solved } = tallyOf(player);
  return { id, name, online, score, solved, place: 0, progress: mark?.progress ?? null };
}
