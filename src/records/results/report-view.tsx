import { useLingui } from '@lingui/react/macro';
import { useDeferredValue, useMemo, useState, type ReactElement, type ReactNode } from 'react';
import { shownName, type Person } from '@/engine/people/people';
import { useFormats } from '@/shared/i18n/formats';
import { Aside, Panel } from '@/shared/ui/layout';
import { MarkDialog, PupilDialog } from './entry-dialogs';
import type { CheckedReport } from './flags';
import { Grid } from './grid';
import { HardWords } from './hard-words';
import { hardestWords } from './hardest';
import { Legend } from './legend';
import type { MarkedReport } from './marked';
import { PrintOrExport } from './print-or-export';
import { marksOf, linesOf, type ReportLine, type ReportLines } from './register';
import { reportRows } from './report-rows';
import { useWay } from './use-way';
import { turnoutOf } from './wording';

export interface ReportProps {
  report: CheckedReport & MarkedReport;
  /** The class to match names to. The same list at each render, and empty if there is none. */
  people: Person[];
  nameOfWay: (way: string) => string;
}

interface ReportViewProps extends ReportProps {
  /** The route of this report on paper. */
  printAt: string;
  /** What can be done with the hardest words. */
  withHardest?: (words: string[]) => ReactNode;
}

export function ReportView(props: ReportViewProps): ReactElement {
  const { t, i18n } = useLingui();
  const { report, people, nameOfWay, withHardest } = props;
  const register = useMemo(() => linesOf(report, people), [report, people]);
  const [chosen, chooser] = useWay(report, nameOfWay);
  const way = useDeferredValue(chosen);
  const hardest = useMemo(() => hardestWords(report, register, way), [report, register, way]);
  const { pupils, matched, missing } = register;
  const isExpected = matched + missing.length > 0;
  const turnout = turnoutOf(report, register, i18n);

  return (
    <>
      {isExpected || (pupils > 0 && chooser) ? (
        <Panel accent="green" heading={turnout}>
          {isExpected && <Missing people={missing} />}
          {pupils > 0 && chooser}
        </Panel>
      ) : (
        pupils > 0 && <h2>{turnout}</h2>
      )}
      {pupils > 0 && (
        <>
          <Panel accent="orange" heading={t`Hardest words`} aria-label={t`Hardest words`}>
            <HardWords words={hardest} language={report.language} />
            {hardest.length > 0 && withHardest?.(hardest.map(({ word }) => word))}
          </Panel>
          <Results {...props} {...{ register, way }} />
        </>
      )}
    </>
  );
}

export function Missing({ people }: { people: Person[] }): ReactElement {
  const { t } = useLingui();
  const { formatList } = useFormats();
  if (people.length === 0) return <p>{t`Everyone has handed in.`}</p>;
  return (
    <p>
      <b>{t`Not handed in: ${{ pupils: people.length }}`}.</b> {formatList(people.map(shownName))}
    </p>
  );
}

function Results(props: ReportViewProps & { register: ReportLines; way: string }): ReactElement {
  const { report, people, nameOfWay, printAt, register, way } = props;
  const { t, i18n } = useLingui();
  const [opened, open] = useState<{ entry: ReportLine; word: number | null } | null>(null);
  // The grid is most of the page, so the rest is drawn first.
  const showsGrid = useDeferredValue(true, false);
  const close = (): void => open(null);

  return (
    <Panel accent="cyan" heading={t`Results: ${{ way: nameOfWay(way) }}`}>
      <Legend />
      {showsGrid && (
        <Grid
          {...{ report, way }}
          entries={register.entries}
          hasClass={people.length > 0}
          onOpen={(entry, word) => open({ entry, word })}
        />
      )}
      <Aside>{t`Press a mark to see what was typed, or a name to correct it.`}</Aside>
      <PrintOrExport
        printAt={printAt}
        title={report.title}
        rowsOf={() => reportRows(report, register, nameOfWay, i18n)}
      />
      {opened &&
        (opened.word === null ? (
          <PupilDialog {...{ report, people }} entry={opened.entry} onClose={close} />
        ) : (
          <MarkDialog
            title={`${opened.entry.name}: ${report.words[opened.word]}`}
            mark={marksOf(report, opened.entry.attempt, way)[opened.word]}
            place={report.places[opened.word] ?? 0}
            {...{ report, way }}
            onClose={close}
          />
        ))}
    </Panel>
  );
}
