import { useLingui } from '@lingui/react/macro';
import { useDeferredValue, useMemo, useState, type ReactElement, type ReactNode } from 'react';
import { useSearchParams } from 'wouter';
import { groupsIn, inGroup } from '@/engine/people/groups';
import type { SchoolClass } from '@/engine/people/people';
import { GroupChoice } from '@/records/classes/group-choice';
import { WithClass } from '@/records/classes/with-class';
import { PrintOrExport } from '@/records/results/print-or-export';
import { lazyPart } from '@/shared/screen/lazy';
import { Screen } from '@/shared/screen/screen';
import { Aside } from '@/shared/ui/layout';
import { bookOf, bookRows } from './book';
import { DateFields, queryOf, setBetween, useFilter } from './filter';
import { Grid } from './grid';
import styles from './grid.module.css';
import { Legend } from './legend';
import { Slipped } from './slipped';
import { useWorks } from './use-works';

// Paper brings a typeface, for which the browser lays out the whole page again.
const PrintedBook = lazyPart(async () => (await import('./printed-book')).PrintedBook, {
  prefetch: false,
});

interface MarkBookProps {
  schoolClass: SchoolClass;
  /** Fetches results from the server. */
  collecting?: ReactNode;
}

export function MarkBookScreen({ collecting }: Pick<MarkBookProps, 'collecting'>): ReactElement {
  return <WithClass>{(schoolClass) => <MarkBook {...{ schoolClass, collecting }} />}</WithClass>;
}

function MarkBook({ schoolClass, collecting }: MarkBookProps): ReactElement {
  const { t, i18n } = useLingui();
  const { id, name, people } = schoolClass;
  const [now] = useState(Date.now);
  // A result that arrives draws every cell again, which React then does in slices.
  const works = useDeferredValue(useWorks(id));
  const [filter, change] = useFilter();
  const { from, to } = filter;
  const group = groupsIn(people).includes(filter.group) ? filter.group : null;
  const pupils = useMemo(() => inGroup(people, group), [people, group]);
  const book = useMemo(
    () => bookOf(setBetween(works, from, to), pupils, now),
    [works, from, to, pupils, now],
  );
  const title = t`Mark book: ${{ name: group ? `${name}, ${group}` : name }}`;
  const [route, query] = [`/classmates/${id}/marks`, queryOf(filter)];
  const hasMarks = book.columns.length > 0;

  if (useSearchParams()[0].has('print') && hasMarks)
    return (
      <Screen title={title} accent="green" back={route + query}>
        <PrintedBook {...{ book, title }} />
      </Screen>
    );
  return (
    <Screen title={title} accent="green" back={`/classmates/${id}`}>
      {collecting}
      {works.length > 0 && (
        <>
          <Slipped {...{ works, now }} people={pupils} />
          <div className={styles.filters}>
            <GroupChoice
              people={people}
              value={group}
              onChange={(chosen) => change({ group: chosen ?? '' })}
            />
            <DateFields />
            {hasMarks && (
              <PrintOrExport
                printAt={route + queryOf({ ...filter, print: '1' })}
                title={title}
                rowsOf={() => bookRows(book, i18n)}
              />
            )}
          </div>
        </>
      )}
      {hasMarks ? (
        <Legend />
      ) : (
        <p role="status">
          {works.length > 0
            ? t`Nothing was set for these pupils between these dates.`
            : t`No marks yet. This class’s homework and room games will be here.`}
        </p>
      )}
      <Grid key={query} book={book} pageOf={(personId) => `${route}/${personId}${query}`} />
      <Aside>{t`A mark is from the first attempt. Press it for its report, or a name for that pupil’s page. Homework with no due date is missing after a week.`}</Aside>
    </Screen>
  );
}
