import type { Turn } from './rounds/turn';
import type { Study } from './study/study';

/** How far a game has come, in figures that only grow. The first that differs decides. */
export type Progress = (number | boolean)[];

export const progressOfTurn = ({ round }: Turn): Progress => [
  round.guesses.length,
  round.elapsedMs,
];

/** Of two saves of one game. The first, if they are level. */
export function furtherOn<T>(mine: T, theirs: T, progressOf: (game: T) => Progress): T {
  const own = progressOf(mine);
  const lead =
    progressOf(theirs)
      .map((figure, at) => Number(figure) - Number(own[at]))
      .find(Boolean) ?? 0;
  return lead > 0 ? theirs : mine;
}

export interface GameStanding {
  id: string | number;
  isOver: boolean;
  progress: Progress;
}

/** Where a device keeps one game: the same game's later save, or else its own unless that is over. */
export function gameToKeep<T>(
  mine: T,
  theirs: T,
  standingOf: (game: NonNullable<T>) => GameStanding,
): T {
  if (!mine || !theirs) return mine ?? theirs;
  const [own, other] = [standingOf(mine), standingOf(theirs)];
  if (own.id !== other.id) return own.isOver && !other.isOver ? theirs : mine;
  return furtherOn(mine, theirs, (game) => [standingOf(game).isOver, ...standingOf(game).progress]);
}

export function standingOfStudy({ id, question, earlier, unmet }: Study): GameStanding {
  return { id, isOver: question === null, progress: [earlier.length, -unmet.length] };
}
