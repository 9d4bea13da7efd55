import { turnsOn, type Turns } from '@/engine/classmates/turns';
import { changeRecords } from '@/records/document/records';
import { isSame } from '@/records/document/rows';
import { useRecord } from '@/records/document/use-records';
import { today } from '@/shared/browser/calendar';
import { savedStore } from '@/shared/storage/saved-store';
import { savedTurnsFormat, turnsFormat } from './turns-record';

const saved = savedStore(savedTurnsFormat);

export type ChangeTurns = (change: (turns: Turns) => Turns) => void;

/** A pick goes first to localStorage, so that it shows at once and outlives a reload straight after. */
export function useTurns(classId: string): [Turns, ChangeTurns] {
  const stored = useRecord(turnsFormat, classId);
  const asOfToday = ({ classes }: { classes: Turns[] }): Turns =>
    turnsOn(today(), classId, classes.find(({ id }) => id === classId) ?? stored ?? undefined);

  function changeTurns(change: (turns: Turns) => Turns): void {
    const after = change(asOfToday(saved.latest()));
    saved.update(({ classes }) => ({
      classes: [...classes.filter(({ id }) => id !== classId), after],
    }));
    // If this fails, they wait in localStorage for the next pick or visit.
    moveSavedTurns().catch(() => undefined);
  }
  return [asOfToday(saved.use()), changeTurns];
}

/** They leave localStorage only once the document has them. */
export async function moveSavedTurns(): Promise<void> {
  const moving = saved.latest().classes;
  if (moving.length === 0) return;
  await changeRecords(async (document) => {
    for (const turns of moving) await document.put(turnsFormat, turns);
  });
  saved.update(({ classes }) => ({
    classes: classes.filter((turns) => !moving.some((moved) => isSame(moved, turns))),
  }));
}
