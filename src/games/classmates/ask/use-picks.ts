import { useState } from 'react';
import type { Turns } from '@/engine/classmates/turns';
import { useTurns, type ChangeTurns } from '@/records/classes/turns';

interface Picks {
  turns: Turns;
  changeTurns: ChangeTurns;
  /** A change that can be taken back. */
  pick: ChangeTurns;
  /** Null with nothing to take back. */
  undo: (() => void) | null;
}

const isSame = (a: Turns, b: Turns): boolean =>
  a.day === b.day &&
  a.last === b.last &&
  String([...a.asked, ...a.absent].sort()) === String([...b.asked, ...b.absent].sort());

/** A class's turns, and the picks made on this screen, which can be taken back one by one. */
export function usePicks(classId: string): Picks {
  const [turns, changeTurns] = useTurns(classId);
  const [picks, setPicks] = useState<{ before: Turns; after: Turns }[]>([]);
  const last = picks.at(-1);

  function pick(change: (turns: Turns) => Turns): void {
    changeTurns((before) => {
      const after = change(before);
      setPicks((earlier) => [...earlier, { before, after }]);
      return after;
    });
  }

  function undo(before: Turns): void {
    changeTurns(() => before);
    setPicks(picks.slice(0, -1));
  }

  // What the register or another tab has changed since must not be undone with it.
  return {
    turns,
    changeTurns,
    pick,
    undo: last && isSame(last.after, turns) ? () => undo(last.before) : null,
  };
}
