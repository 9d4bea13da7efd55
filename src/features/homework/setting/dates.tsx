import type { MessageDescriptor } from '@lingui/core';
import { msg } from '@lingui/core/macro';
import { useLingui } from '@lingui/react/macro';
import type { ReactElement } from 'react';
import type { Assignment } from '@/records/homework/homework-record';
import { dayOfDate, endOf } from '@/shared/browser/calendar';
import { localDate } from '@/shared/browser/clock';
import { Field } from '@/shared/forms/field';
import styles from '../homework.module.css';

/** As date fields hold them. Empty for none. */
export interface Dates {
  opens: string;
  due: string;
}

export const datesOf = ({ opensAt, dueAt }: Assignment): Dates => ({
  opens: opensAt === undefined ? '' : localDate(opensAt),
  due: dueAt === null ? '' : localDate(dueAt),
});

export const momentsOf = ({ opens, due }: Dates): Pick<Assignment, 'opensAt' | 'dueAt'> => ({
  opensAt: opens === '' ? undefined : endOf(dayOfDate(opens) - 1) + 1,
  dueAt: due === '' ? null : endOf(dayOfDate(due)),
});

/** `earliest` is the day on which it is set. */
export function faultIn({ opens, due }: Dates, earliest: string): MessageDescriptor | null {
  const isFrom = (date: string, first: string): boolean =>
    date === '' || dayOfDate(date) >= dayOfDate(first);
  if (!isFrom(due, earliest)) return msg`Choose a due date from today on, or none.`;
  if (!isFrom(opens, earliest)) return msg`Choose an opening date from today on, or none.`;
  return opens === '' || isFrom(due, opens) ? null : msg`The due date is before it opens.`;
}

interface DateFieldsProps {
  value: Dates;
  earliest: string;
  onChange: (dates: Dates) => void;
}

export function DateFields({ value, earliest, onChange }: DateFieldsProps): ReactElement {
  const { t } = useLingui();
  return (
    <div className={styles.dates}>
      <Field
        type="date"
        label={t`Opens on`}
        detail={t`Optional. Without one, it opens now.`}
        min={earliest}
        value={value.opens}
        onChange={(opens) => onChange({ ...value, opens })}
      />
      <Field
        type="date"
        label={t`Due date`}
        detail={t`Optional. Late work still arrives, and is marked late.`}
        min={value.opens || earliest}
        value={value.due}
        onChange={(due) => onChange({ ...value, due })}
      />
    </div>
  );
}
