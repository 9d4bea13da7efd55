import type { BoxReceipt } from '@/protocol/boxes';
import { findClass } from '@/records/classes/classes';
import { noteSave } from '@/records/copies/after-save';
import { changeRecords, readRecords } from '@/records/document/records';
import { makeSlips } from '@/records/pupils/slips';
import { reportFormat, type Report } from '@/records/results/report-record';
import { putBox } from '@/shared/boxes/box-client';
import { fingerprintOf, keysOf, ownerOf, seedOf } from '@/shared/boxes/box-keys';
import { teacherSecret } from '@/shared/boxes/secrets';
import { hasServer } from '@/shared/browser/server';
import { uploadPictures } from '@/shared/pictures/travel';
import { makeSave } from '@/shared/storage/save-format';
import { assignmentFor } from './assignments';
import { nameOfAudience, pupilsIn, type Audience } from './audience';
import { assignmentFormat } from './formats';
import { blankReport, newHomework } from './homework';
import { homeworkFormat, type Adjustment, type Assignment, type Homework } from './homework-record';
import { listHomework } from './listing';

type Published = Pick<Homework, 'seed' | 'assignment' | 'isPersonal'>;

/** Makes or renews the box that takes its results, and gives it out to anyone with the link. */
export function putHomeworkBox(homework: Published): Promise<BoxReceipt> {
  const open = { ...assignmentFor({ ...homework, adjustments: [] }, null), forWhom: undefined };
  const content = homework.isPersonal ? '' : makeSave(assignmentFormat, open);
  return putBox(ownerOf(homework.seed), { kind: 'homework', content });
}

interface Addressed extends Pick<Homework, 'isPersonal' | 'adjustments'> {
  forWhom: Assignment['forWhom'];
  inReport: Pick<Report, 'classId' | 'pupilIds' | 'groups'>;
}

/** What an audience comes to. Work of her own reaches a child only through her slip, so this makes those. */
export async function addressTo(
  audience: Audience | null,
  wanted: Adjustment[],
): Promise<Addressed> {
  const schoolClass = audience && (await findClass(audience.classId));
  const pupils = schoolClass ? pupilsIn(schoolClass, audience) : undefined;
  const pupilIds = pupils?.map(({ id }) => id);
  const adjustments = wanted.filter(({ personId }) => pupilIds?.includes(personId));
  const singles = [...(audience?.personIds ?? []), ...adjustments.map(({ personId }) => personId)];
  const needSlips = pupils?.filter(({ id }) => singles.includes(id)) ?? [];
  if (schoolClass) await makeSlips(schoolClass.id, needSlips);
  return {
    adjustments,
    isPersonal: audience?.groups?.length === 0,
    forWhom: schoolClass ? nameOfAudience(schoolClass.name, audience.groups) : undefined,
    inReport: { classId: schoolClass?.id ?? null, pupilIds, groups: audience?.groups ?? undefined },
  };
}

interface WantedHomework extends Omit<Assignment, 'publicKey'> {
  packId?: string;
  audience: Audience | null;
  adjustments: Adjustment[];
}

/**
 * Gives its id. Trying again with the same label replaces the first try, here and in its box, unless
 * that has results: their marks are for its words.
 */
export async function setHomework(wanted: WantedHomework): Promise<string> {
  const { packId, audience, adjustments, ...choices } = wanted;
  const secret = teacherSecret();
  const seed = seedOf(secret, choices.label);
  const { publicKey } = keysOf(seed);
  const id = fingerprintOf(publicKey);
  if ((await readRecords((records) => records.get(reportFormat, id)))?.attempts.length) return id;

  const { forWhom, inReport, ...own } = await addressTo(audience, adjustments);
  const list = hasServer ? await uploadPictures(choices.list, seed) : choices.list;
  const assignment = { ...choices, list, publicKey, forWhom };
  const box = hasServer ? await putHomeworkBox({ seed, assignment, ...own }) : null;
  if (box && !own.isPersonal) await listHomework(secret, { label: choices.label, ...inReport });
  const homework = { ...newHomework(seed, assignment, box), packId, ...own };
  await changeRecords(async (records) => {
    await records.put(homeworkFormat, homework);
    const { attempts = [] } = (await records.get(reportFormat, id)) ?? {};
    await records.put(reportFormat, { ...blankReport(homework), ...inReport, attempts });
  });
  noteSave({ needsKey: true });
  return id;
}
