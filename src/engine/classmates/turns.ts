import type { Day } from '../day';
import { deal } from '../deck';
import type { Seed } from '../random';

/** Whose turn it has been in the class with this id. A round gives everyone one turn. */
export interface Turns {
  id: string;
  /** Those who have had their turn in this round. */
  asked: string[];
  /** Those who were away for their turn in the round before, and so go first in this one. */
  owed: string[];
  last: string | null;
  /** The day that `absent` and `showing` belong to. */
  day: Day;
  absent: string[];
  /** Whether `last` is on screen, so that their turn can still be taken back. */
  showing: boolean;
}

/** The turns as they stand today, when yesterday's absentees are back. */
export function turnsOn(day: Day, id: string, saved?: Turns): Turns {
  if (saved?.day === day) return saved;
  return { id, asked: [], owed: [], last: null, ...saved, day, absent: [], showing: false };
}

export function peoplePresent({ absent }: Turns, everyone: readonly string[]): string[] {
  return everyone.filter((id) => !absent.includes(id));
}

/**
 * Everyone present once before anyone twice. The same turns if nobody is present. A group's new
 * round leaves the turns of the `others` in the class as they are.
 */
export function pickSomeone(
  turns: Turns,
  everyone: readonly string[],
  seed: Seed,
  others: readonly string[] = [],
): Turns {
  const ofOthers = (ids: string[]): string[] => ids.filter((id) => others.includes(id));
  const present = peoplePresent(turns, everyone);
  const waiting = everyone.filter((id) => !turns.asked.includes(id));
  const left = peoplePresent(turns, waiting);
  const [open, asked, owed] =
    left.length > 0
      ? [left, turns.asked, turns.owed]
      : [present, ofOthers(turns.asked), [...ofOthers(turns.owed), ...waiting]];
  const last = deal(open, [], turns.last, seed, (id) => (owed.includes(id) ? 0 : 1))?.card;
  return last ? { ...turns, asked: [...asked, last], owed, last, showing: true } : turns;
}

/** Someone who is marked away while on screen has not had their turn. */
export function withAbsence(turns: Turns, personId: string, away: boolean): Turns {
  const others = (ids: string[]): string[] => ids.filter((id) => id !== personId);
  if (!away) return { ...turns, absent: others(turns.absent) };
  const takenBack = turns.showing && turns.last === personId;
  return {
    ...turns,
    ...(takenBack && { asked: others(turns.asked), showing: false }),
    absent: [...others(turns.absent), personId],
  };
}
