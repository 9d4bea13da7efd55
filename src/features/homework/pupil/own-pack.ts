import { useEffect } from 'react';
import { changeRecords } from '@/records/document/records';
import { lightSign } from '@/records/journal/answers';
import { packFormat } from '@/records/packs/pack-record';
import { progressFormat, reviewsOf } from '@/records/packs/progress-record';
import { currentPupil } from '@/records/pupils/current-pupil';
import { useOwner } from '@/shared/storage/owner';
import { reportProblem } from '@/shared/storage/trouble';
import { homeworkOf, nextWay, packIdOf, pupilWork } from './pupil-work';

/** A pack waits until its homework is finished, as it would show her the answers. */
async function keepPacks(): Promise<void> {
  const [work, pupil] = [pupilWork.latest(), currentPupil()];
  const packs = work.goes.flatMap((attempt) => {
    const [homework, id] = [homeworkOf(work, attempt), packIdOf(attempt)];
    if (!homework || !id || attempt.pupilId !== pupil?.id || nextWay(homework, attempt)) return [];
    const { title, list, supports, setAt, editedAt = setAt } = homework.assignment;
    return { id, name: title, ...list, supports, editedAt };
  });
  const kept = await changeRecords(async (document) => {
    const changed = [];
    for (const pack of packs)
      if (((await document.get(packFormat, pack.id))?.editedAt ?? 0) < pack.editedAt) {
        await document.put(packFormat, pack);
        changed.push({ id: pack.id, progress: await document.get(progressFormat, pack.id) });
      }
    return changed;
  });
  for (const { id, progress } of kept) await lightSign(id, reviewsOf(progress, pupil));
}

/**
 * Finished homework leaves its words with her, and a correction reaches them. Before she starts,
 * this also fetches the code that keeps her schedule, so that she can play on offline.
 */
export function useHomeworkAsPacks(isWanted: boolean): void {
  const [{ owner }, { given, goes }] = [useOwner(), pupilWork.use()];
  useEffect(() => {
    if (isWanted) keepPacks().catch(() => reportProblem('not-saving'));
  }, [isWanted, owner, given, goes]);
}
