import type { Day } from '../day';
import { groupAmong, inGroup } from '../people/groups';
import { LONG_CLASS, withFaces, type Person, type SchoolClass } from '../people/people';
import { seedOf, shuffle } from '../random';
import { forecastOf, daysToMeet, type Forecast } from './forecast';
import { memoriesByPerson, isKnown, wasMissed, type Memory, type Practice } from './practice';

interface StudyDay {
  day: Day;
  /** Its last moment, in milliseconds since 1970. */
  endsAt: number;
}

/** A class with its practice history. */
type ClassWithPractice = { schoolClass: SchoolClass } & Omit<Practice, 'id'>;

/** What is left to do in one class today. */
export interface DayPlan extends ClassWithPractice {
  /** Of those who are still in the class, the soonest due first. */
  memories: Memory[];
  missed: Memory[];
  due: Memory[];
  /** All who have never been met. Today's share is the first `newFaces` of them. */
  unmet: string[];
  newFaces: number;
  known: number;
  /** Null without a date. */
  course: Forecast | null;
}

/** Shared among the classes that have no date. */
const NEW_WITHOUT_DATE = 30;
const FEWEST_NEW = 4;
/** In all classes together. More take over a quarter of an hour a day, and few of them stick. */
const MOST_NEW = 50;

/** Those with a face, in the group that she keeps to. */
export function practisedIn(schoolClass: SchoolClass): Person[] {
  const faces = withFaces(schoolClass);
  return inGroup(faces, groupAmong(faces, schoolClass.practiceGroup));
}

/** A long list's order would give away each day's initials. The class's id keeps the shuffle the same. */
function inMeetingOrder(schoolClass: SchoolClass): string[] {
  const { id, people } = schoolClass;
  const practised = new Set(practisedIn(schoolClass));
  const [order] = people.length > LONG_CLASS ? shuffle(people, seedOf(id)) : [people];
  return order.filter((person) => practised.has(person)).map((person) => person.id);
}

/** Today's plan for each class, the nearest date first. It follows from the history alone. */
export function plansFor(classes: readonly ClassWithPractice[], today: StudyDay): DayPlan[] {
  const { day } = today;
  const all = classes.map((studied) => {
    const memoryOf = memoriesByPerson(studied.memories);
    const ids = inMeetingOrder(studied.schoolClass);
    const memories = ids.flatMap((id) => memoryOf.get(id) ?? []).sort((a, b) => a.dueAt - b.dueAt);
    const unmet = ids.filter((id) => !memoryOf.has(id));
    const metToday = memories.filter(({ metOn }) => metOn === day).length;
    const by = studied.goal && studied.goal.by >= day ? studied.goal.by : null;
    const toMeet = unmet.length + metToday;
    const perDay = by === null ? null : Math.ceil(toMeet / daysToMeet(day, by));
    return { studied: { ...studied, memories }, unmet, metToday, by, toMeet, perDay };
  });
  const undated = all.filter(({ by, toMeet }) => by === null && toMeet > 0).length;
  const share = Math.max(FEWEST_NEW, Math.ceil(NEW_WITHOUT_DATE / Math.max(1, undated)));
  const steep = all.reduce((sum, { perDay }) => sum + (perDay ?? 0), 0) > MOST_NEW;

  return all
    .sort((a, b) => (a.by ?? Number.MAX_VALUE) - (b.by ?? Number.MAX_VALUE))
    .map(({ studied, unmet, metToday, perDay }) => {
      const { memories, goal } = studied;
      const open = memories.filter(({ namedOn }) => namedOn !== day);
      // However often it was named on the day it was met, a name has yet to last a night.
      const isDue = (memory: Memory): boolean => memory.dueAt <= today.endsAt || !isKnown(memory);
      const plan = {
        ...studied,
        missed: open.filter(wasMissed),
        due: open.filter((memory) => !wasMissed(memory) && isDue(memory)),
        unmet,
        newFaces: Math.max(0, Math.min(unmet.length, (perDay ?? share) - metToday)),
        known: memories.filter(isKnown).length,
      };
      const pace = { perDay: perDay ?? 0, steep };
      return { ...plan, course: goal && forecastOf(plan, goal, day, pace) };
    });
}
