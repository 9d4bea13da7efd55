import type { Assignment } from '@/records/homework/homework-record';
import { putBox } from '@/shared/boxes/box-client';
import { keysOf, seedOf } from '@/shared/boxes/box-keys';
import { teacherSecret } from '@/shared/boxes/secrets';
import { hasServer } from '@/shared/browser/server';
import { Refusal } from '@/shared/files/refusal';
import { siteAddress } from '@/shared/sharing/address';
import { MAX_LINK_LENGTH } from '@/shared/sharing/link';
import { makeSave } from '@/shared/storage/save-format';
import { listHomework } from '../collecting/recovery';
import { assignmentFormat } from '../formats';
import { keepHomework } from '../homework';
import { pupilsLink } from '../links';

/** Gives its id. Trying again with the same label makes no second box. */
export async function setHomework(
  choices: Omit<Assignment, 'publicKey' | 'setAt'>,
  classId: string | null,
): Promise<string> {
  const secret = teacherSecret();
  const seed = seedOf(secret, choices.label);
  const keys = keysOf(seed);
  const assignment = { ...choices, setAt: Date.now(), publicKey: keys.publicKey };

  if (!hasServer) {
    const link = pupilsLink(siteAddress(), { id: '', code: null, assignment });
    if (link.length > MAX_LINK_LENGTH) throw new Refusal('link-too-long');
    return keepHomework(seed, assignment, null, classId);
  }
  const content = makeSave(assignmentFormat, assignment);
  const box = await putBox(keys, { kind: 'homework', content });
  await listHomework(secret, { label: choices.label, classId });
  return keepHomework(seed, assignment, box, classId);
}
