import { useLingui } from '@lingui/react/macro';
import { useState } from 'react';
import { study } from '@/engine/study/study';
import type { Pupil } from '@/records/pupils/pupils-save';
import type { ToDo } from '@/shared/ui/to-do';
import { attemptsAt, isDone, listedFor, useOwnHomework } from './own-homework';
import { useHomeworkAsPacks } from './own-pack';
import { pupilWork } from './pupil-work';

/** Her unfinished homework, with how many of its parts are done, or else how many of its words. */
export function useHomeworkToDo(pupil: Pupil | undefined): ToDo[] {
  const { t } = useLingui();
  const [work, [now]] = [pupilWork.use(), useState(Date.now)];
  useOwnHomework(pupil);
  useHomeworkAsPacks(pupil !== undefined && work.goes.length > 0);
  if (!pupil) return [];
  return listedFor(work, pupil.id, now)
    .filter((homework) => !isDone(work, homework, pupil.id))
    .map((homework) => {
      const { title, ways } = homework.assignment;
      const attempt = attemptsAt(work, homework, pupil.id).at(-1);
      const game = attempt && pupilWork.gameIn(work, attempt.id);
      const { done, total } =
        game && ways.length === 1
          ? study.view(game)
          : { done: attempt?.marks.length ?? 0, total: ways.length };
      return {
        to: `/pupil/${homework.id}${attempt ? `?go=${attempt.id}` : ''}`,
        text: done > 0 ? t`${title}, ${done} of ${total}` : title,
      };
    });
}
