import { pupilWorkFormat, type HomeworkAttempt } from '@/records/homework/pupil-work-save';
import { savedStore } from '@/shared/storage/saved-store';
import { addPupil, pupilsNamed } from './pupils';

const isLoose = ({ pupilId, isTrial, name }: HomeworkAttempt): boolean =>
  !pupilId && !isTrial && name !== '';

/** Version 1 of `pupil-work` knew only the name that was typed. Each such name becomes a child. */
export function adoptAttempts(): void {
  const work = savedStore(pupilWorkFormat);
  if (!work.latest().goes.some(isLoose)) return;
  const goes = work
    .latest()
    .goes.map((attempt) =>
      isLoose(attempt)
        ? { ...attempt, pupilId: (pupilsNamed(attempt.name)[0] ?? addPupil(attempt.name)).id }
        : attempt,
    );
  work.update((save) => ({ ...save, goes }));
}
