import { peopleFinder, typedKey } from '@/engine/people/name-match';
import { detailOf, shownName, type Person, type SchoolClass } from '@/engine/people/people';
import { isUnder } from '@/engine/ranking';
import type { TeacherDocument } from '@/records/document/document';
import { pathOf } from '@/records/document/history-record';
import { changeRecords } from '@/records/document/records';
import { rowKey } from '@/records/document/rows';
import { homeworkFormat } from '@/records/homework/homework-record';
import { slipsFormat } from '@/records/pupils/slips-record';
import { asMarked } from '@/records/results/marked';
import { linesOf } from '@/records/results/register';
import { reportFormat, type Attempt, type Report } from '@/records/results/report-record';
import { removeScoresNamed } from '@/shared/scores/scores';
import { recordGoneError } from '@/shared/storage/database';
import { classFormat } from './class-record';
import { withPeople } from './classes';
import { practiceFormat } from './practice-record';
import { withTeacherEdits } from './teacher-edits';
import { moveSavedTurns } from './turns';
import { turnsFormat } from './turns-record';

/** Whether a name fits this person exactly, and nobody else. */
function isOnlyNameOf(people: Person[], id: string): (name: string) => boolean {
  const find = peopleFinder(people);
  return (name) => {
    const { people: fitting, isExact } = find(name);
    return isExact && fitting.length === 1 && fitting[0]?.id === id;
  };
}

function attemptsWithout(report: Report, people: Person[], id: string): Attempt[] {
  const isHerName = isOnlyNameOf(people, id);
  const lines = new Map(
    linesOf(asMarked(report), people).entries.map((line) => [line.attempt.id, line]),
  );
  return report.attempts.flatMap((attempt) => {
    const { person, suggested = [] } = lines.get(attempt.id) ?? {};
    if (person?.id === id || (attempt.hasOldSlip && isHerName(attempt.name))) return [];
    // With one of two Sams gone, a result that could be either's must not fall to the other.
    const isShared = suggested.length > 1 && suggested.some((one) => one.id === id);
    return isShared ? { ...attempt, personId: null } : attempt;
  });
}

/** Gives the class as it was. Her slips are void; `forgetLeavers` takes what is left after 30 days. */
export async function removeFromDocument(
  document: TeacherDocument,
  classId: string,
  id: string,
): Promise<SchoolClass> {
  const stored = await document.get(classFormat, classId);
  if (!stored) throw recordGoneError();
  const her: [string, string] = [pathOf(classFormat, classId), rowKey('people', id)];
  const isOther = ({ personId }: { personId: string }): boolean => personId !== id;

  const ids = await document.stored.ids(reportFormat, 'classId', classId);
  for (const report of await document.some(reportFormat, ids)) {
    const attempts = attemptsWithout(report, stored.people, id);
    if (report.attempts.some((attempt, at) => attempt !== attempts[at]))
      await document.putWithout(reportFormat, { ...report, attempts }, her);
  }

  for (const homework of await document.some(homeworkFormat, ids)) {
    const adjustments = homework.adjustments.filter(isOther);
    if (adjustments.length < homework.adjustments.length)
      await document.putWithout(homeworkFormat, { ...homework, adjustments }, her);
  }

  const known = await document.get(slipsFormat, classId);
  if (known) {
    const slips = known.slips.map((slip) =>
      isOther(slip) ? slip : { ...slip, replacedAt: slip.replacedAt ?? Date.now() },
    );
    const matches = known.matches.filter(isOther);
    await document.putWithout(slipsFormat, { ...known, slips, matches }, her);
  }

  const practice = await document.get(practiceFormat, classId);
  if (practice) {
    const memories = practice.memories.filter(isOther);
    await document.putWithout(practiceFormat, { ...practice, memories }, her);
  }

  const turns = await document.get(turnsFormat, classId);
  if (turns) {
    const [asked = [], owed = [], absent = []] = [turns.asked, turns.owed, turns.absent].map(
      (list) => list.filter((one) => one !== id),
    );
    const last = turns.last === id ? null : turns.last;
    await document.putWithout(turnsFormat, { ...turns, asked, owed, absent, last }, her);
  }

  const isHerName = isOnlyNameOf(stored.people, id);
  const people = stored.people.filter((one) => one.id !== id);
  const arrivals = stored.arrivals.filter((one) => !isHerName(detailOf(one, 'name')));
  const { beforeEdits = [], meId = null } = withPeople(stored, people);
  await document.putWithout(classFormat, { ...stored, arrivals, beforeEdits, meId }, her);
  const overruled = withTeacherEdits(stored.overruled, stored.people, people, new Map());
  await document.put(classFormat, { ...stored, arrivals, beforeEdits, meId, people, overruled });
  return stored;
}

/** With all that is held about her. All but her scores and her slip can be brought back for 30 days. */
export async function removePupilFrom(classId: string, person: Person): Promise<void> {
  await moveSavedTurns();
  const [{ people }, others] = await changeRecords(
    async (document) =>
      [
        await removeFromDocument(document, classId, person.id),
        await document.all(classFormat),
      ] as const,
  );
  const isHerName = isOnlyNameOf(people, person.id);
  // Anyone may play on the other boards, so there it takes her whole name, and no namesake.
  const whole = typedKey(shownName(person));
  const isUnique =
    person.family !== '' &&
    !others.some((one) => one.people.some((other) => typedKey(shownName(other)) === whole));
  removeScoresNamed((name, board) =>
    isUnder(board, `classmates/${classId}`)
      ? isHerName(name)
      : isUnique && typedKey(name) === whole,
  );
}
