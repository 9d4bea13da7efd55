import type { SchoolClass } from '@/engine/people/people';
import type { BoxReceipt } from '@/protocol/boxes';
import { findClass } from '@/records/classes/classes';
import { noteSave } from '@/records/copies/after-save';
import { makeSlips } from '@/records/pupils/slips';
import { putBox } from '@/shared/boxes/box-client';
import { keysOf, ownerOf, seedOf } from '@/shared/boxes/box-keys';
import { teacherSecret } from '@/shared/boxes/secrets';
import { hasServer } from '@/shared/browser/server';
import { uploadPictures } from '@/shared/pictures/travel';
import { makeSave } from '@/shared/storage/save-format';
import { assignmentFor } from './assignments';
import { nameOfAudience, pupilsIn, type Audience } from './audience';
import { assignmentFormat } from './formats';
import { keepHomework } from './homework';
import type { Adjustment, Assignment, Homework } from './homework-record';
import { listHomework } from './listing';

type Published = Pick<Homework, 'seed' | 'assignment' | 'isPersonal'>;

/** Makes or renews the box that takes its results, and gives it out to anyone with the link. */
export function putHomeworkBox(homework: Published): Promise<BoxReceipt> {
  const open = { ...assignmentFor({ ...homework, adjustments: [] }, null), forWhom: undefined };
  const content = homework.isPersonal ? '' : makeSave(assignmentFormat, open);
  return putBox(ownerOf(homework.seed), { kind: 'homework', content });
}

/** Work of her own can reach a child only through her slip, so each of those must have one. */
export function makeSlipsFor(
  schoolClass: SchoolClass,
  audience: Audience,
  adjustments: Adjustment[],
): Promise<void> {
  const ids = [...audience.personIds, ...adjustments.map(({ personId }) => personId)];
  return makeSlips(
    schoolClass.id,
    schoolClass.people.filter(({ id }) => ids.includes(id)),
  );
}

export interface NewHomework extends Omit<Assignment, 'publicKey'> {
  packId?: string;
  audience: Audience | null;
  adjustments: Adjustment[];
}

/** Gives its id. Trying again with the same label makes no second box. */
export async function setHomework({
  packId,
  audience,
  adjustments: wanted,
  ...choices
}: NewHomework): Promise<string> {
  const secret = teacherSecret();
  const seed = seedOf(secret, choices.label);
  const schoolClass = audience && (await findClass(audience.classId));
  const pupilIds = schoolClass ? pupilsIn(schoolClass, audience) : undefined;
  const forWhom = {
    classId: schoolClass?.id ?? null,
    pupilIds,
    groups: audience?.groups ?? undefined,
  };
  const adjustments = wanted.filter(({ personId }) => pupilIds?.includes(personId));
  const isPersonal = audience?.groups?.length === 0;
  if (schoolClass) await makeSlipsFor(schoolClass, audience, adjustments);

  const assignment = {
    ...choices,
    list: hasServer ? await uploadPictures(choices.list, seed) : choices.list,
    publicKey: keysOf(seed).publicKey,
    ...(schoolClass && { forWhom: nameOfAudience(schoolClass.name, audience.groups) }),
  };
  const box = hasServer ? await putHomeworkBox({ seed, assignment, isPersonal }) : null;
  if (box && !isPersonal) await listHomework(secret, { label: choices.label, ...forWhom });

  const id = await keepHomework(seed, assignment, box, forWhom, {
    packId,
    isPersonal,
    adjustments,
  });
  noteSave({ needsKey: true });
  return id;
}
