import type { Page } from '@playwright/test';
import { newClass, newPerson } from '@/engine/people/people';
import { classFormat } from '@/records/classes/class-record';
import { homeworkFormat, type Homework } from '@/records/homework/homework-record';
import { packFormat } from '@/records/packs/pack-record';
import { packMarks } from '@/records/results/marks';
import { NO_RESULTS, reportFormat } from '@/records/results/report-record';
import { fingerprintOf, keysOf, seedOf } from '@/shared/boxes/box-keys';
import { withVersion, type SaveFormat } from '@/shared/storage/save-format';
import { madeUp, madeUpName, markFor } from './made-up';

const YEAR = { classes: 6, pupils: 30, packs: 200, words: 20, ms: 365 * 86_400_000 };
const OPEN_MS = 140 * 86_400_000;

type Stored = [store: string, id: string, value: unknown];

export function stored<T extends { id: string }>(format: SaveFormat<T>, record: T): Stored {
  return [format.key, record.id, withVersion(format, record)];
}

/** Classes, packs, and a homework on each pack that a whole class has handed in. */
function yearOf(yearsAgo: number): { records: Stored[]; latest: Homework } {
  const classes = Array.from({ length: YEAR.classes }, (_, at) => {
    const people = Array.from({ length: YEAR.pupils }, (_, place) =>
      newPerson(`${place}`, { given: madeUpName(), family: madeUpName() }),
    );
    return newClass(`class-${yearsAgo}-${at}`, `Class ${yearsAgo}.${at}`, people);
  });
  const weeks = Array.from({ length: YEAR.packs }, (_, at) => {
    const title = `List ${yearsAgo}.${at}`;
    const setAt = Math.round(Date.now() - (yearsAgo + at / YEAR.packs) * YEAR.ms);
    const words = Array.from(
      { length: YEAR.words },
      (_, place) => madeUp() + 'abcdefghijklmnopqrst'.charAt(place),
    );
    const list = {
      language: 'en',
      entries: words.map((word) => ({ word, hint: 'A clue of a few words.' })),
    };
    const seed = seedOf('0'.repeat(64), title);
    const { publicKey } = keysOf(seed);
    const id = fingerprintOf(publicKey);
    const homework: Homework = {
      ...{
        id,
        seed,
        code: null,
        expiresAt: null,
        fetchedTo: 0,
        setAside: [],
        deleted: [],
        newer: [],
        adjustments: [],
      },
      closedAt: setAt + OPEN_MS < Date.now() ? setAt + OPEN_MS : undefined,
      assignment: {
        title,
        list,
        ways: ['spell'],
        supports: {},
        setAt,
        dueAt: null,
        label: title,
        publicKey,
      },
    };
    const { id: classId = null, people = [] } = classes[at % YEAR.classes] ?? {};
    const attempts = people.map(({ given, family }, place) => ({
      id: `${place}`,
      name: `${given} ${family}`,
      at: setAt,
      marks: [packMarks(words.map(markFor))],
    }));
    const about = { title, createdAt: setAt, dueAt: null, classId, language: 'en' };
    const records = [
      stored(packFormat, { ...list, id: `pack-${yearsAgo}-${at}`, name: title, editedAt: setAt }),
      stored(homeworkFormat, homework),
      stored(reportFormat, {
        ...NO_RESULTS,
        ...about,
        id,
        kind: 'homework',
        words,
        ways: ['spell'],
        attempts,
      }),
    ];
    return { homework, records };
  });
  const [first] = weeks;
  if (!first) throw new Error('A year has no homework');
  return {
    records: [
      ...classes.map((one) => stored(classFormat, one)),
      ...weeks.flatMap(({ records }) => records),
    ],
    latest: first.homework,
  };
}

/** Writes them straight into the page's database, which must exist. */
export function addRecords(page: Page, records: Stored[]): Promise<void> {
  return page.evaluate(async (json) => {
    const opening = indexedDB.open('neon-recess');
    await new Promise((opened) => (opening.onsuccess = opened));
    const transaction = opening.result.transaction(opening.result.objectStoreNames, 'readwrite');
    for (const [store, id, value] of JSON.parse(json) as Stored[])
      transaction.objectStore(store).put(value, id);
    await new Promise((done) => (transaction.oncomplete = done));
    opening.result.close();
  }, JSON.stringify(records));
}

/** Gives the latest homework. */
export async function addYears(page: Page, years: number): Promise<Homework> {
  const { records, latest } = yearOf(0);
  for (let yearsAgo = 0; yearsAgo < years; yearsAgo++)
    await addRecords(page, yearsAgo === 0 ? records : yearOf(yearsAgo).records);
  return latest;
}
