import { plural } from '@lingui/core/macro';
import { useLingui } from '@lingui/react/macro';
import { useState, type ReactElement } from 'react';
import type { Assignment } from '@/records/homework/homework-record';
import { joinParts } from '@/shared/i18n/direction';
import { useFormats } from '@/shared/i18n/formats';
import { useWayNames } from '@/shared/questions/way-names';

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

export function About({ assignment }: { assignment: Assignment }): ReactElement {
  const { t } = useLingui();
  const [{ formatList }, nameOfWay, whenOf] = [useFormats(), useWayNames(), useWhen()];
  const { forWhom, list, ways } = assignment;
  const words = t`${plural({ amount: list.entries.length }, { one: '# word', other: '# words' })}`;
  return <p>{joinParts([forWhom, words, formatList(ways.map(nameOfWay)), whenOf(assignment)])}</p>;
}
