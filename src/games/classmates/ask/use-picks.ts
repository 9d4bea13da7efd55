import { useState } from 'react';
import type { Turns } from '@/engine/classmates/turns';
import { changeTurns, useTurns } from './turns';

interface Picks {
  turns: Turns;
  pick: (change: (turns: Turns) => Turns) => void;
  /** Null with nothing to take back. */
  undo: (() => void) | null;
}

const isSame = (a: Turns, b: Turns): boolean =>
  a.day === b.day &&
  a.last === b.last &&
  String([a.asked, a.absent]) === String([b.asked, b.absent]);

/** A class's turns, and the picks made on this screen, which can be taken back one by one. */
export function usePicks(classId: string): Picks {
  const turns = useTurns(classId);
  const [picks, setPicks] = useState<{ before: Turns; after: Turns }[]>([]);
  const last = picks.at(-1);

  function pick(change: (turns: Turns) => Turns): void {
    changeTurns(classId, (before) => {
      const after = change(before);
      setPicks((earlier) => [...earlier, { before, after }]);
      return after;
    });
  }

  function undo(before: Turns): void {
    changeTurns(classId, () => before);
    setPicks(picks.slice(0, -1));
  }

  // What the register or another tab has changed since must not be undone with it.
  return { turns, pick, undo: last && isSame(last.after, turns) ? () => undo(last.before) : null };
}
