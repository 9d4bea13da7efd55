import { distinct } from '@/engine/collections';
import { cardsFor } from '@/engine/questions/questions';
import { withDistinctKeys } from '@/engine/study/cards';
import { readRecords } from '@/records/document/records';
import { assignmentFor } from '@/records/homework/assignments';
import {
  homeworkFormat,
  MAX_HOMEWORK_WORDS,
  placedEntries,
} from '@/records/homework/homework-record';
import { setHomework } from '@/records/homework/set-homework';
import { newId } from '@/shared/browser/chance';
import { Refusal } from '@/shared/files/refusal';

/**
 * Sets one pupil words from her earlier homework, as she had them there, and gives its id. Homework
 * has one language, so they are those in the language of the latest.
 */
export async function setOwnHomework(
  classId: string,
  personId: string,
  sources: { reportId: string; place: number }[],
  title: string,
): Promise<string> {
  const ids = [...new Set(sources.map(({ reportId }) => reportId))];
  const earlier = (await readRecords((records) => records.some(homeworkFormat, ids)))
    .map((homework) => ({ id: homework.id, assignment: assignmentFor(homework, personId) }))
    .sort((a, b) => b.assignment.setAt - a.assignment.setAt);
  const latest = earlier[0]?.assignment;
  const found = earlier
    .filter(({ assignment }) => assignment.list.language === latest?.list.language)
    .flatMap(({ id, assignment }) =>
      placedEntries(assignment).flatMap(({ entry, place }) =>
        sources.some((one) => one.reportId === id && one.place === place) ? entry : [],
      ),
    );
  const entries = withDistinctKeys(
    distinct(found, ({ word, hint }) => `${word}\t${hint}`).slice(0, MAX_HOMEWORK_WORDS),
  );
  if (!latest || entries.length === 0) throw new Refusal('no-words');

  const list = { ...latest.list, entries };
  const suited = [...latest.ways, 'spell', 'quiz', 'recall'] as const;
  const counts = suited.map((way) => cardsFor(list, way).length);
  const way = suited[counts.indexOf(Math.max(...counts))];
  if (!way || Math.max(...counts) === 0) throw new Refusal('no-words');
  return setHomework({
    ...{ title, list, label: newId(), setAt: Date.now(), dueAt: null },
    ways: [way],
    supports: latest.supports,
    audience: { classId, groups: [], personIds: [personId] },
    adjustments: [],
  });
}
