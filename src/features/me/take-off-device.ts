import { changeRecords } from '@/records/document/records';
import { isHerHomework } from '@/records/packs/pack-ids';
import { packFormat } from '@/records/packs/pack-record';
import { progressFormat } from '@/records/packs/progress-record';
import { removePupil } from '@/records/pupils/pupils';
import type { Pupil } from '@/records/pupils/pupils-save';
import { allSecrets } from '@/shared/boxes/secrets';

/** Her reviews go too, or the next child would find her signs on the wall. */
export async function takeOffDevice(pupil: Pupil): Promise<void> {
  // On a teacher's device those with no name are the teacher's, who has them on her other devices too.
  const hasUnnamed = pupil.isFirst && allSecrets().length === 0;
  await changeRecords(async (document) => {
    for (const id of await document.stored.ids(packFormat))
      if (isHerHomework(id, pupil)) await document.remove(id);
    for (const { id, reviews } of await document.all(progressFormat)) {
      const kept = reviews.filter(({ by }) => (by ? by !== pupil.id : !hasUnnamed));
      if (kept.length < reviews.length) await document.put(progressFormat, { id, reviews: kept });
    }
  });
  removePupil(pupil);
}
