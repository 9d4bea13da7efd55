import { useDeferredValue, useMemo, useState, type ReactElement, type ReactNode } from 'react';
import { shownName, type Person } from '../../engine/people/people';
import { Failure } from '../forms/failure';
import { useTask } from '../forms/task';
import { saveCsv } from '../tables/save-csv';
import { Button, ButtonLink } from '../ui/button';
import { Later } from '../ui/later';
import { Aside, Panel, Row } from '../ui/layout';
import { MarkDialog, PupilDialog } from './entry-dialogs';
import type { CheckedReport } from './flags';
import { Grid } from './grid';
import { HardWords } from './hard-words';
import { hardestWords } from './hardest';
import { Legend } from './legend';
import { useMessages } from './messages';
import { marksOf, registerOf, type Entry, type Register } from './register';
import { reportRows } from './report-rows';
import { turnoutOf } from './turnout';
import { useWay } from './use-way';

export interface ReportProps {
  report: CheckedReport;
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
  const t = useMessages().reports;
  const { report, people, nameOfWay, withHardest } = props;
  const register = useMemo(() => registerOf(report, people), [report, people]);
  const [chosen, chooser] = useWay(report, nameOfWay);
  const way = useDeferredValue(chosen);
  const { pupils, missing } = register;
  const turnout = turnoutOf(report, register, t);

  return (
    <>
      {people.length > 0 || (pupils > 0 && chooser) ? (
        <Panel accent="green" heading={turnout}>
          {people.length > 0 && <Missing people={missing} />}
          {pupils > 0 && chooser}
        </Panel>
      ) : (
        pupils > 0 && <h2>{turnout}</h2>
      )}
      {pupils > 0 && (
        <Later frames={1}>
          <Hardest {...{ report, register, way, withHardest }} />
          <Later frames={1}>
            <Results {...props} {...{ register, way }} />
          </Later>
        </Later>
      )}
    </>
  );
}

export function Missing({ people }: { people: Person[] }): ReactElement {
  const t = useMessages().reports;
  if (people.length === 0) return <p>{t.allIn}</p>;
  return (
    <p>
      <b>{t.missing(people.length)}.</b> {t.names(people.map(shownName))}
    </p>
  );
}

interface Looking {
  register: Register;
  way: string;
}

function Hardest({
  report,
  register,
  way,
  withHardest,
}: Looking & Pick<ReportViewProps, 'report' | 'withHardest'>): ReactElement {
  const t = useMessages().reports;
  const words = useMemo(() => hardestWords(report, register, way), [report, register, way]);
  return (
    <Panel accent="orange" heading={t.hardest} aria-label={t.hardest}>
      <HardWords words={words} language={report.language} />
      {words.length > 0 && withHardest?.(words.map(({ word }) => word))}
    </Panel>
  );
}

function Results({
  report,
  people,
  nameOfWay,
  printAt,
  register,
  way,
}: Looking & ReportViewProps): ReactElement {
  const t = useMessages().reports;
  const [opened, open] = useState<{ entry: Entry; word: number | null } | null>(null);
  const close = (): void => open(null);

  const saving = useTask(() => saveCsv(report.title, reportRows(report, register, nameOfWay, t)));
  return (
    <Panel accent="cyan" heading={`${t.results}: ${nameOfWay(way)}`}>
      <Legend />
      <Later frames={1}>
        <Grid
          {...{ report, way }}
          entries={register.entries}
          hasClass={people.length > 0}
          onOpen={(entry, word) => open({ entry, word })}
        />
      </Later>
      <Aside>{t.help}</Aside>
      <Row>
        <ButtonLink icon="print" to={printAt}>
          {t.print}
        </ButtonLink>
        <Button icon="download" onClick={saving.start}>
          {t.export}
        </Button>
      </Row>
      <Failure error={saving.error} />
      {opened &&
        (opened.word === null ? (
          <PupilDialog {...{ report, people }} entry={opened.entry} onClose={close} />
        ) : (
          <MarkDialog
            title={`${opened.entry.name}: ${report.words[opened.word]}`}
            mark={marksOf(report, opened.entry.attempt, way)[opened.word]}
            onClose={close}
          />
        ))}
    </Panel>
  );
}
