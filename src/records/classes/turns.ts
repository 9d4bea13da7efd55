import { create } from 'zustand';
import { turnsOn, type Turns } from '@/engine/classmates/turns';
import { changeRecords } from '@/records/document/records';
import { useRecord } from '@/records/document/use-records';
import { today } from '@/shared/browser/calendar';
import { savedStore } from '@/shared/storage/saved-store';
import { reportProblem } from '@/shared/storage/trouble';
import { savedTurnsFormat, turnsFormat } from './turns-record';

const saved = savedStore(savedTurnsFormat);

/** By class, what is still being written. A pick shows at once, and even where nothing can be stored. */
const useUnwritten = create<Partial<Record<string, Turns>>>(() => ({}));

export type ChangeTurns = (change: (turns: Turns) => Turns) => void;

export function useTurns(classId: string): [Turns, ChangeTurns] {
  const notYetMoved = saved.use(({ classes }) => classes.find(({ id }) => id === classId));
  const stored = useRecord(turnsFormat, classId) ?? notYetMoved;
  const asOfToday = (unwritten?: Turns): Turns => turnsOn(today(), classId, unwritten ?? stored);

  function changeTurns(change: (turns: Turns) => Turns): void {
    const after = change(asOfToday(useUnwritten.getState()[classId]));
    useUnwritten.setState({ [classId]: after });
    changeRecords((document) => document.put(turnsFormat, after)).then(
      () =>
        useUnwritten.setState((all) => (all[classId] === after ? { [classId]: undefined } : all)),
      () => reportProblem('not-saving'),
    );
  }
  return [asOfToday(useUnwritten((all) => all[classId])), changeTurns];
}

/** They leave localStorage only once the document has them. */
export async function moveSavedTurns(): Promise<void> {
  const { classes } = saved.latest();
  if (classes.length === 0) return;
  await changeRecords(async (document) => {
    for (const turns of classes)
      if (!(await document.get(turnsFormat, turns.id))) await document.put(turnsFormat, turns);
  });
  saved.update(() => ({ classes: [] }));
}
