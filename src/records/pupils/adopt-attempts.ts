import { ownSeedFor } from '@/records/homework/own-seed';
import { pupilWorkFormat, type HomeworkAttempt } from '@/records/homework/pupil-work-save';
import { savedStore } from '@/shared/storage/saved-store';
import { addPupil, pupilsNamed } from './pupils';

/**
 * Version 1 of `pupil-work` knew only the name that was typed. Each such name becomes a child,
 * unless the homework was set on this device: a teacher's trial must not inherit her stars and games.
 */
export function adoptAttempts(): void {
  const work = savedStore(pupilWorkFormat);
  const { given, goes: before } = work.latest();
  const isLoose = ({ pupilId, isTrial, name, homeworkId }: HomeworkAttempt): boolean =>
    !pupilId &&
    !isTrial &&
    name !== '' &&
    !given.some(({ id, assignment }) => id === homeworkId && ownSeedFor(assignment));
  if (!before.some(isLoose)) return;
  const goes = before.map((attempt) =>
    isLoose(attempt)
      ? { ...attempt, pupilId: (pupilsNamed(attempt.name)[0] ?? addPupil(attempt.name)).id }
      : attempt,
  );
  work.update((save) => ({ ...save, goes }));
}
