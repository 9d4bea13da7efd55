import { useLingui } from '@lingui/react/macro';
import { useState } from 'react';
import type { Assignment } from '@/records/homework/homework-record';
import { useFormats } from '@/shared/i18n/formats';

/** The one date that matters to a homework now. */
export function useWhen(): (assignment: Assignment) => string {
  const { t } = useLingui();
  const { formatDate } = useFormats();
  const [now] = useState(Date.now);
  return ({ isClosed, setAt, opensAt = setAt, dueAt }) => {
    if (isClosed) return t`Closed`;
    if (opensAt > Math.max(now, setAt)) return t`Opens ${{ date: formatDate(opensAt) }}`;
    return dueAt === null
      ? t`Set ${{ date: formatDate(opensAt) }}`
      : t`Due ${{ date: formatDate(dueAt) }}`;
  };
}
