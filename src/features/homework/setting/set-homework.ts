import { noteSave } from '@/records/copies/after-save';
import type { Assignment } from '@/records/homework/homework-record';
import { putBox } from '@/shared/boxes/box-client';
import { keysOf, seedOf } from '@/shared/boxes/box-keys';
import { teacherSecret } from '@/shared/boxes/secrets';
import { hasServer } from '@/shared/browser/server';
import { uploadPictures } from '@/shared/pictures/travel';
import { makeSave } from '@/shared/storage/save-format';
import { listHomework } from '../collecting/recovery';
import { assignmentFormat } from '../formats';
import { keepHomework } from '../homework';

/** Gives its id. Trying again with the same label makes no second box. */
export async function setHomework(
  choices: Omit<Assignment, 'publicKey' | 'setAt'>,
  classId: string | null,
): Promise<string> {
  const secret = teacherSecret();
  const seed = seedOf(secret, choices.label);
  const keys = keysOf(seed);
  const list = hasServer ? await uploadPictures(choices.list, seed) : choices.list;
  const assignment = { ...choices, list, setAt: Date.now(), publicKey: keys.publicKey };

  const content = makeSave(assignmentFormat, assignment);
  const box = hasServer ? await putBox(keys, { kind: 'homework', content }) : null;
  if (box) await listHomework(secret, { label: choices.label, classId });

  const id = await keepHomework(seed, assignment, box, classId);
  noteSave({ needsKey: true });
  return id;
}
