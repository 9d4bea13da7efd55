import { byId, distinct } from '@/engine/collections';
import { wordsIn } from '@/engine/letters';
import { groupsIn } from '@/engine/people/groups';
import type { SchoolClass } from '@/engine/people/people';
import { useReading } from '@/records/document/use-records';
import { audienceOf, pupilsIn, type Audience } from '@/records/homework/audience';
import { readHomework, type StoredHomework } from '@/records/homework/homework';
import { homeworkFormat, type Adjustment } from '@/records/homework/homework-record';
import type { Report } from '@/records/results/report-record';
import { latestReportIds } from '@/records/results/reports';

const LOOKED_AT = 24;

/** Her latest homework for classes and groups, the newest first. The form starts from it, on any of her devices. */
export function useEarlierHomework(): StoredHomework[] {
  return useReading([homeworkFormat], ['earlier'], async (records) => {
    const ids = await latestReportIds(records, 'kind', 'homework');
    return (await readHomework(records, ids.slice(0, LOOKED_AT)))
      .filter(({ homework, report }) => report.classId && !homework.isPersonal)
      .sort((a, b) => b.homework.assignment.setAt - a.homework.assignment.setAt);
  });
}

/** Each child keeps what her last homework had, so one that was taken away stays away. */
export function lastAdjustments(earlier: StoredHomework[]): Adjustment[] {
  const latest = earlier.flatMap(({ homework, report }) =>
    (report.pupilIds ?? []).map((id) => ({
      id,
      own: homework.adjustments.find(({ personId }) => personId === id),
    })),
  );
  return distinct(latest, ({ id }) => id).flatMap(({ own }) => own ?? []);
}

/** A pupil who has moved to a group with homework of its own does not go on getting her old group's. */
function audienceAgain(
  report: Report,
  schoolClass: SchoolClass,
  earlier: StoredHomework[],
): Audience {
  const audience = audienceOf(report, schoolClass);
  const groups = earlier.flatMap(({ report: { classId, groups = [] } }) =>
    classId === schoolClass.id ? groups : [],
  );
  const inGroups = byId(pupilsIn(schoolClass, { ...audience, groups, personIds: [] }));
  return { ...audience, personIds: audience.personIds.filter((id) => !inGroups.has(id)) };
}

/** Homework that was set with one press is a millisecond apart, in the order of its packs. */
const TOGETHER_MS = 1000;

/**
 * Whom each pack is likely to be for: the group that it is named after, or else whoever had the pack
 * in that place last time. If she came from a class's page, it is for that class.
 */
export function likelyAudiences(
  names: string[],
  all: SchoolClass[],
  earlier: StoredHomework[],
  fromClassId: string | null = null,
): Audience[][] {
  const from = all.find(({ id }) => id === fromClassId);
  const classes = from ? [from] : all;
  const lastAt = earlier[0]?.homework.assignment.setAt ?? 0;
  const last = earlier
    .filter(({ homework }) => lastAt - homework.assignment.setAt < TOGETHER_MS)
    .reverse();
  const lastPacks = [...new Set(last.map(({ homework }) => homework.packId))];
  const lastClasses = last.flatMap(({ report }) =>
    classes.filter(({ id }) => id === report.classId),
  );
  const byUse = [...new Set([...lastClasses, ...classes])];

  return names.map((name, at) => {
    const has = (part: string): boolean =>
      wordsIn(part).length > 0 &&
      ` ${wordsIn(name).join(' ')} `.includes(` ${wordsIn(part).join(' ')} `);
    // A group called 2 or A is not meant by "Week 2".
    const named = [...byUse.filter((one) => has(one.name)), ...byUse].flatMap(({ id, people }) => {
      const groups = groupsIn(people).filter((group) => group.length > 2 && has(group));
      return groups.length > 0 ? { classId: id, groups, personIds: [] } : [];
    });
    if (named[0]) return [named[0]];
    const asBefore = last
      .filter(
        ({ homework }) => lastPacks.length === names.length && homework.packId === lastPacks[at],
      )
      .flatMap(({ report }) =>
        classes
          .filter(({ id }) => id === report.classId)
          .map((one) => audienceAgain(report, one, earlier)),
      );
    const isForWhole = from && names.length === 1 && asBefore.length === 0;
    return isForWhole ? [{ classId: from.id, groups: null, personIds: [] }] : asBefore;
  });
}
