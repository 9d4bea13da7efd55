import { utf8ToBytes } from '@noble/hashes/utils.js';
import { byId, inBatches } from '@/engine/collections';
import { classFormat } from '@/records/classes/class-record';
import { changeRecords, readRecords } from '@/records/document/records';
import { keysOfSlip, tagOf } from '@/records/pupils/slip-key';
import { slipsFormat, type ClassSlips, type Slip } from '@/records/pupils/slips-record';
import type { Report } from '@/records/results/report-record';
import { putBox } from '@/shared/boxes/box-client';
import { ownerOf } from '@/shared/boxes/box-keys';
import { sealMessage } from '@/shared/boxes/sealing';
import { DAY_MS } from '@/shared/browser/calendar';
import { checksumOf } from '@/shared/files/checksum';
import { assignmentFor, MOST_LISTED } from './assignments';
import { listsSentFormat, pupilListFormat, type Week } from './formats';
import { openHomework } from './homework';
import type { Homework } from './homework-record';
import type { ReceivedHomework } from './pupil-work-save';

/** How each pupil's slip finds her homework: in her own box on a server, or else in the class's link. */

interface ClassHomework {
  homework: Homework;
  report: Pick<Report, 'id' | 'pupilIds' | 'createdAt'>;
}

const AT_ONCE = 6;
const WEEK_MS = 7 * DAY_MS;

const isFor = ({ pupilIds }: ClassHomework['report'], personId: string): boolean =>
  pupilIds?.includes(personId) ?? true;

const givenTo = (personId: string | null, homework: Homework): Omit<ReceivedHomework, 'id'> => ({
  assignment: assignmentFor(homework, personId),
  box: homework.code ? { id: ownerOf(homework.seed).id, code: homework.code } : null,
});

async function sendLists({ id: classId, slips }: ClassSlips): Promise<void> {
  const ids = slips.map(({ key }) => key);
  const { open, sent, schoolClass } = await readRecords(async (records) => ({
    open: (await openHomework(records, classId)).filter(({ homework }) => homework.code),
    sent: byId(await records.some(listsSentFormat, ids)),
    schoolClass: await records.get(classFormat, classId),
  }));
  const present = byId(schoolClass?.people ?? []);
  const due = slips.flatMap(({ key, personId, replacedAt }) => {
    const isReplaced = replacedAt !== null || !present.has(personId);
    const own = isReplaced
      ? []
      : open.filter(({ report }) => isFor(report, personId)).slice(0, MOST_LISTED);
    const list = { homework: own.map(({ homework }) => givenTo(personId, homework)), isReplaced };
    const [checksum, last] = [checksumOf(utf8ToBytes(JSON.stringify(list))), sent.get(key)];
    // One that has not changed goes again after a week, which renews its box and mends a restored server.
    const isDue =
      last?.checksum === checksum
        ? own.length > 0 && Date.now() > last.at + WEEK_MS
        : last || isReplaced || own.length > 0;
    return isDue ? { key, list, checksum } : [];
  });

  for (const batch of inBatches(due, AT_ONCE)) {
    await Promise.all(
      batch.map(({ key, list }) => {
        const keys = keysOfSlip(key);
        const content = sealMessage(pupilListFormat, list, keys.publicKey);
        return putBox(keys, { kind: 'pupil', content });
      }),
    );
    await changeRecords(async ({ stored }) => {
      for (const { key, checksum } of batch)
        await stored.put(listsSentFormat, { id: key, checksum, at: Date.now() });
    });
  }
}

let sending: Promise<unknown> = Promise.resolve();

/** Brings every pupil's box up to date. One run waits for another, so that no older list lands on a newer. */
export function tellPupils(): Promise<null> {
  const done = sending.then(async () => {
    for (const slips of await readRecords((records) => records.all(slipsFormat)))
      await sendLists(slips);
    return null;
  });
  sending = done.catch(() => undefined);
  return done;
}

/** This homework, and the latest of that week for each of the class's other groups and for single pupils. */
export function inWeekOf(own: ClassHomework, open: ClassHomework[]): ClassHomework[] {
  const week = [own];
  for (const other of open) {
    const { homework, report } = other;
    const isNear = Math.abs(report.createdAt - own.report.createdAt) < WEEK_MS - DAY_MS;
    const isTaken = week.some(
      (one) =>
        one.report.id === report.id ||
        (!homework.isPersonal &&
          !one.homework.isPersonal &&
          (report.pupilIds?.some((id) => isFor(one.report, id)) ?? true)),
    );
    if (isNear && !isTaken) week.push(other);
  }
  return week.sort((a, b) => a.report.id.localeCompare(b.report.id));
}

export function weekOf(week: ClassHomework[], allSlips: Slip[]): Week {
  const isOwnTo = ({ isPersonal, adjustments }: Homework, id: string): boolean =>
    isPersonal === true || adjustments.some(({ personId }) => personId === id);
  const slips = allSlips.filter(({ replacedAt }) => replacedAt === null);
  return {
    homework: week
      .filter(({ homework }) => !homework.isPersonal)
      .map(({ homework, report }) => ({
        ...givenTo(null, homework),
        tags: slips
          .filter(({ personId }) => isFor(report, personId) && !isOwnTo(homework, personId))
          .map(({ key }) => tagOf(key, homework.assignment.publicKey))
          .sort(),
      })),
    sealed: slips.flatMap(({ key, personId }) => {
      const hers = week.filter(
        ({ homework, report }) => isFor(report, personId) && isOwnTo(homework, personId),
      );
      const list = {
        homework: hers.map(({ homework }) => givenTo(personId, homework)),
        isReplaced: false,
      };
      return hers.length > 0 ? sealMessage(pupilListFormat, list, keysOfSlip(key).publicKey) : [];
    }),
  };
}
