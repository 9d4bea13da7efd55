import { useSyncExternalStore } from 'react';
import { plansFor, type DayPlan } from '@/engine/classmates/plan';
import { withFaces, type SchoolClass } from '@/engine/people/people';
import { classFormat } from '@/records/classes/class-record';
import { isCurrent } from '@/records/classes/classes';
import { DEMO_ID, demoClass } from '@/records/classes/demo-class';
import { practiceFormat } from '@/records/classes/practice-record';
import { byName } from '@/records/document/records';
import { useRecords } from '@/records/document/use-records';
import { today, watchDate } from '@/shared/browser/calendar';
import { endOfToday } from '@/shared/browser/clock';
import { savedStore } from '@/shared/storage/saved-store';
import { classGamesFormat } from '../play/class-games-save';

/**
 * Today's plan for one class, or for all that have faces. Her own are planned together, as they
 * share her day. The demo class stands in until there is one.
 */
export function usePlans(classId?: string): DayPlan[] {
  const day = useSyncExternalStore(watchDate, today);
  const practice = useRecords(practiceFormat);
  const own = byName(useRecords(classFormat)).filter(
    (one) => (isCurrent(one) || one.id === classId) && withFaces(one).length > 0,
  );
  const classes: SchoolClass[] = classId === DEMO_ID || own.length === 0 ? [demoClass] : own;
  const studied = classes.map((schoolClass) => {
    const { memories = [], goal = null } = practice.find(({ id }) => id === schoolClass.id) ?? {};
    return { schoolClass, memories, goal };
  });
  return plansFor(studied, { day, endsAt: endOfToday() }).filter(
    ({ schoolClass }) => !classId || schoolClass.id === classId,
  );
}

const games = savedStore(classGamesFormat);

/** Whether she says each name and marks herself, rather than typing it. */
export function useAloud(): [boolean, (aloud: boolean) => void] {
  return [games.use(({ aloud }) => aloud), (aloud) => games.update((save) => ({ ...save, aloud }))];
}
