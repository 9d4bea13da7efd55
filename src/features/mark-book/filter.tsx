import { useLingui } from '@lingui/react/macro';
import type { ReactElement } from 'react';
import { useSearchParams } from 'wouter';
import { localDate } from '@/shared/browser/clock';
import { Field } from '@/shared/forms/field';
import { useFormats } from '@/shared/i18n/formats';
import styles from './grid.module.css';
import type { Work } from './work';

/** Each is empty where it is not chosen. The dates are as a date field holds them. */
interface Filter {
  group: string;
  from: string;
  to: string;
}

const dateIn = (text: string | null): string =>
  text && /^\d{4}-\d\d-\d\d$/.test(text) ? text : '';

export function queryOf(fields: Partial<Filter> & { print?: string }): string {
  const query = new URLSearchParams(Object.entries(fields).filter(([, value]) => value)).toString();
  return query && `?${query}`;
}

/** Kept in the address, so that it outlasts a visit to a report and goes on to a pupil's page. */
export function useFilter(): [Filter, (change: Partial<Filter>) => void] {
  const [params, setParams] = useSearchParams();
  const filter = {
    group: params.get('group') ?? '',
    from: dateIn(params.get('from')),
    to: dateIn(params.get('to')),
  };
  return [filter, (change) => setParams(queryOf({ ...filter, ...change }), { replace: true })];
}

/** By the day on which each was set. Both ends count. */
export function setBetween(works: Work[], from: string, to: string): Work[] {
  return works.filter(({ report }) => {
    const date = localDate(report.createdAt);
    return date >= from && (to === '' || date <= to);
  });
}

/** From the first of them to the last. */
export function usePeriod(works: Work[]): string {
  const { formatDate } = useFormats();
  const moments = works.map(({ report }) => report.createdAt);
  if (moments.length === 0) return '';
  return [...new Set([Math.min(...moments), Math.max(...moments)].map(formatDate))].join(' – ');
}

export function DateFields(): ReactElement {
  const { t } = useLingui();
  const [{ from, to }, change] = useFilter();
  return (
    <div className={styles.dates}>
      <Field
        type="date"
        label={t({ message: 'From', context: 'date' })}
        max="9999-12-31"
        value={from}
        onChange={(date) => change({ from: date })}
      />
      <Field
        type="date"
        label={t({ message: 'To', context: 'date' })}
        max="9999-12-31"
        value={to}
        error={to && to < from ? t`This is before the first date.` : null}
        onChange={(date) => change({ to: date })}
      />
    </div>
  );
}
