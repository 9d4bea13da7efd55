import { useLingui } from '@lingui/react/macro';
import type { ReactElement } from 'react';
import { inBatches } from '@/engine/collections';
import { joinParts } from '@/shared/i18n/direction';
import { STANDING_NAMES } from '../book';
import { useBookFormats } from '../formats';
import { standingOf } from '../work';
import styles from './page.module.css';
import type { Point } from './points';

const MOST_IN_ONE_TABLE = 14;

interface FiguresProps {
  points: Point[];
  personId: string;
  now: number;
}

export function Figures({ points, personId, now }: FiguresProps): ReactElement {
  const { t } = useLingui();
  const { formatDay, formatPercent } = useBookFormats();
  const tables =
    points.length > MOST_IN_ONE_TABLE ? inBatches(points, Math.ceil(points.length / 2)) : [points];

  function scoreOf({ work, own }: Point): string {
    const [result, standing] = [work.results.get(personId), standingOf(work, personId, now)];
    return joinParts([
      result && `${result.right}/${result.asked}`,
      own !== null && formatPercent(own),
      standing !== 'done' && t(STANDING_NAMES[standing]),
    ]);
  }

  return (
    <div className={styles.figures}>
      {tables.map((some, at) => (
        <table key={at}>
          <thead>
            <tr>
              <th>{t`Date`}</th>
              <th>{t`Title`}</th>
              <th>{t`Score`}</th>
              <th>{t`Median`}</th>
            </tr>
          </thead>
          <tbody>
            {some.map((point) => (
              <tr key={point.work.report.id}>
                <td>{formatDay(point.work.report.createdAt)}</td>
                <th scope="row">{point.work.report.title}</th>
                <td>{scoreOf(point)}</td>
                <td>{point.median === null ? '–' : formatPercent(point.median)}</td>
              </tr>
            ))}
          </tbody>
        </table>
      ))}
    </div>
  );
}
