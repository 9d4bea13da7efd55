import { turnsOn, type Turns } from '@/engine/classmates/turns';
import { today } from '@/shared/browser/calendar';
import { savedStore } from '@/shared/storage/saved-store';
import { turnsFormat } from './turns-save';

const store = savedStore(turnsFormat);

const turnsIn = (classes: Turns[], classId: string): Turns =>
  turnsOn(
    today(),
    classId,
    classes.find(({ id }) => id === classId),
  );

const others = (classes: Turns[], classId: string): Turns[] =>
  classes.filter(({ id }) => id !== classId);

export function useTurns(classId: string): Turns {
  return turnsIn(store.use().classes, classId);
}

export function changeTurns(classId: string, change: (turns: Turns) => Turns): void {
  store.update(({ classes }) => ({
    classes: [...others(classes, classId), change(turnsIn(classes, classId))],
  }));
}

export function forgetTurns(classId: string): void {
  store.update(({ classes }) => ({ classes: others(classes, classId) }));
}
