import { useLingui } from '@lingui/react/macro';
import { useMemo, type ReactElement } from 'react';
import { joinParts } from '@/shared/i18n/direction';
import { useFormats } from '@/shared/i18n/formats';
import { Paper, Sheet } from '@/shared/paper/paper';
import { HardWords } from './hard-words';
import { hardestWords } from './hardest';
import { Legend } from './legend';
import { tallyOf } from './marks';
import styles from './printed-report.module.css';
import { marksOf, linesOf } from './register';
import { Missing, type ReportProps } from './report-view';
import { useWay } from './use-way';
import { notesOn, SIGNS, turnoutOf } from './wording';

/** A real table, so that the words are repeated at the top of each page. */
export function PrintedReport({
  report,
  people,
  nameOfWay,
  forWhom,
}: ReportProps & { forWhom?: string }): ReactElement {
  const { t, i18n } = useLingui();
  const { formatDate } = useFormats();
  const { title, createdAt, words, language } = report;
  const register = useMemo(() => linesOf(report, people), [report, people]);
  const [way, chooser] = useWay(report, nameOfWay);
  return (
    <>
      {chooser}
      <Paper>
        <Sheet className={styles.report}>
          <h2>{title}</h2>
          <p>
            {joinParts([
              forWhom,
              nameOfWay(way),
              formatDate(createdAt),
              turnoutOf(report, register, i18n),
            ])}
          </p>
          {register.matched + register.missing.length > 0 && <Missing people={register.missing} />}
          {register.pupils > 0 && (
            <>
              <h3>{t`Hardest words`}</h3>
              <HardWords words={hardestWords(report, register, way)} language={language} />
            </>
          )}
          <Legend />
          <table data-dense={words.length > 25}>
            <thead>
              <tr>
                <th>{t`Pupil`}</th>
                <th>
                  <span>{t`Right first time`}</span>
                </th>
                {words.map((word, at) => (
                  <th key={at} lang={language}>
                    <span>{word}</span>
                  </th>
                ))}
              </tr>
            </thead>
            <tbody>
              {register.entries.map((line) => {
                const { attempt, name, number } = line;
                const notes = joinParts(notesOn(line, people.length > 0, i18n));
                const marks = marksOf(report, attempt, way);
                const { right, asked } = tallyOf(marks);
                return (
                  <tr key={attempt.id}>
                    <th scope="row">
                      {number > 1 ? `${name} (${number})` : name}
                      {notes && <small>{notes}</small>}
                    </th>
                    <td>{`${right}/${asked}`}</td>
                    {marks.map((mark, at) => (
                      <td key={at}>{mark && SIGNS[mark.grade]}</td>
                    ))}
                  </tr>
                );
              })}
            </tbody>
          </table>
        </Sheet>
      </Paper>
    </>
  );
}
