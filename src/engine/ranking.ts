import * as v from 'valibot';
import { amount, count } from './schemas';
import type { ClassMode, Level } from './settings';

export const BOARD_SIZE = 100;
export const MAX_PLAYER_NAME = 30;

/** A finished game that could go on a board. */
export const scoreSchema = v.object({
  /** The game's own id, so that it stands on a board only once. */
  id: v.string(),
  board: v.string(),
  points: count,
  /** Settles equal points: higher is better. */
  tiebreak: amount,
  /** The number of questions, where points are right answers. */
  outOf: v.optional(count),
});

export type Score = v.InferOutput<typeof scoreSchema>;

export interface ScoreEntry extends Score {
  name: string;
  /** When it was saved, in milliseconds since 1970. */
  at: number;
}

export const boardId = {
  words: (level: Level): string => `words/${level}`,
  classmates: (classId: string, mode: ClassMode): string => `classmates/${classId}/${mode}`,
  wakeUp: (levelId: string): string => `wake-up/${levelId}`,
};

/** Whether a board's points are seconds. */
export function isTimed(board: string): boolean {
  return board === boardId.wakeUp('detention');
}

/** `words/easy` is under `words`, and under itself. */
export function isUnder(board: string, path: string): boolean {
  return `${board}/`.startsWith(`${path}/`);
}

export function byScore(a: Score, b: Score): number {
  return b.points - a.points || b.tiebreak - a.tiebreak;
}

/** One board, best first. The earlier of two equal scores ranks higher. */
export function standings(entries: readonly ScoreEntry[], board: string): ScoreEntry[] {
  return entries
    .filter((entry) => entry.board === board)
    .sort((a, b) => byScore(a, b) || a.at - b.at);
}

/** A game that came back from a backup may be played on, and beat the entry that it has. */
export function qualifies(entries: readonly ScoreEntry[], score: Score): boolean {
  const earlier = entries.find(({ id }) => id === score.id);
  if (score.points <= 0 || (earlier && byScore(earlier, score) <= 0)) return false;
  const ahead = entries.filter(
    (entry) => entry.board === score.board && byScore(entry, score) <= 0,
  );
  return ahead.length < BOARD_SIZE;
}

/** Returns the same entries when the score does not qualify. */
export function withEntry(entries: ScoreEntry[], entry: ScoreEntry): ScoreEntry[] {
  if (!qualifies(entries, entry)) return entries;
  const all = [...entries.filter(({ id }) => id !== entry.id), entry];
  const others = all.filter(({ board }) => board !== entry.board);
  return [...others, ...standings(all, entry.board).slice(0, BOARD_SIZE)];
}

/** The place of this very result on its board, or 0 if it is not there. */
export function rankOf(entries: readonly ScoreEntry[], score: Score): number {
  const isIt = (entry: ScoreEntry): boolean => entry.id === score.id && byScore(entry, score) === 0;
  return standings(entries, score.board).findIndex(isIt) + 1;
}

/** Everyone in the first three places, however many share one.  */
export function podiumOf<T extends { place: number }>(all: T[]): T[] {
  return all.filter(({ place }) => place <= 3);
}
