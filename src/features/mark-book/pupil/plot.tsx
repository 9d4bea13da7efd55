import { useLingui } from '@lingui/react/macro';
import type { ReactElement } from 'react';
import { useBookFormats } from '../formats';
import styles from './page.module.css';
import type { Point } from './points';

type Series = 'own' | 'median';
type Place = [x: number, y: number];

const BOX = { left: 62, right: 690, top: 26, bottom: 156 };
const MOST_DATES = 8;

const yOf = (percent: number): number => BOX.bottom - ((BOX.bottom - BOX.top) * percent) / 100;

/** Evenly spaced, so that a day with two scores shows both. The table has the same figures. */
export function Plot({ points, name }: { points: Point[]; name: string }): ReactElement {
  const { t } = useLingui();
  const { formatDay, formatPercent } = useBookFormats();
  const xOf = (at: number): number =>
    BOX.left + ((BOX.right - BOX.left) * (at + 0.5)) / points.length;
  const placesOf = (series: Series): Place[] =>
    points.flatMap(({ [series]: percent }, at) =>
      percent === null ? [] : [[xOf(at), yOf(percent)]],
    );
  const every = Math.ceil(points.length / MOST_DATES);
  const keyAt = (x: number): Place[] => [
    [x, 9],
    [x + 26, 9],
  ];
  return (
    <svg
      className={styles.plot}
      viewBox="0 0 700 194"
      role="img"
      aria-label={t`Scores of ${name} beside the class median. The figures are in the table.`}
    >
      {[0, 25, 50, 75, 100].map((percent) => (
        <g key={percent}>
          <path className={styles.rule} d={`M${BOX.left} ${yOf(percent)}H${BOX.right}`} />
          <text x={BOX.left - 6} y={yOf(percent) + 4} textAnchor="end">
            {formatPercent(percent)}
          </text>
        </g>
      ))}
      <text transform={`translate(12 ${yOf(50)}) rotate(-90)`} textAnchor="middle">
        {t`Right first time`}
      </text>
      {points.map(
        ({ work }, at) =>
          at % every === 0 && (
            <g key={at}>
              <path d={`M${xOf(at)} ${BOX.bottom}v5`} />
              <text x={xOf(at)} y={BOX.bottom + 17} textAnchor="middle">
                {formatDay(work.report.createdAt)}
              </text>
            </g>
          ),
      )}
      <text x={(BOX.left + BOX.right) / 2} y={191} textAnchor="middle">{t`Date set`}</text>
      <Line of="median" places={placesOf('median')} />
      <Line of="own" places={placesOf('own')} />
      <Line of="median" places={keyAt(BOX.left + 5)} />
      <text x={BOX.left + 42} y={13}>{t`Class median`}</text>
      <Line of="own" places={keyAt(260)} />
      <text x={297} y={13}>
        {name}
      </text>
    </svg>
  );
}

/** Hers has dots, and the median's has squares. */
function Line({ of, places }: { of: Series; places: Place[] }): ReactElement {
  return (
    <g className={styles[of]}>
      <polyline points={places.join(' ')} />
      {places.map(([x, y]) =>
        of === 'own' ? (
          <circle key={x} cx={x} cy={y} r={3} />
        ) : (
          <rect key={x} x={x - 4} y={y - 4} width={8} height={8} />
        ),
      )}
    </g>
  );
}
