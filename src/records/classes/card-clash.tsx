import { useLingui } from '@lingui/react/macro';
import type { ReactElement } from 'react';
import { shownName } from '@/engine/people/people';
import { Failure } from '@/shared/forms/failure';
import { TaskButton } from '@/shared/forms/task-button';
import { Message } from '@/shared/ui/layout';
import { forgetClashes, useClassCards } from './answer-cards';
import { usePeopleOf } from './use-people';

/** Says when a printed card may count for someone else: its number was given twice, or never saved. */
export function CardClash({ classId }: { classId: string }): ReactElement {
  const { t } = useLingui();
  const { changed, error } = useClassCards(classId);
  const names = usePeopleOf(classId)
    .filter(({ id }) => changed.includes(id))
    .map(shownName)
    .join(', ');
  return (
    <>
      <Failure error={error} />
      {names && (
        <Message tone="warning">
          <p>{t`Two of your devices gave out different numbers. Print these pupils’ cards again, and take back their old ones: ${names}.`}</p>
          <TaskButton work={() => forgetClashes(classId)}>{t`Done`}</TaskButton>
        </Message>
      )}
    </>
  );
}
