import { useLingui } from '@lingui/react/macro';
import type { ReactElement, ReactNode } from 'react';
import styles from './podium.module.css';

interface Placed {
  id: string | number;
  name: string;
  score: number;
  place: number;
}

const STEP_ACCENTS = ['yellow', 'cyan', 'orange'];

/** Places 1 to 3 have a step each, shared by all who tie for it. Nobody else is named. */
export function Podium<T extends Placed>({
  standings,
  figureOf,
}: {
  standings: T[];
  /** Stands on a step that its player has alone. */
  figureOf?: (one: T) => ReactNode;
}): ReactElement {
  const { t } = useLingui();
  return (
    <ol className={styles.podium} aria-label={t`Podium`}>
      {STEP_ACCENTS.map((accent, at) => {
        const place = at + 1;
        const tied = standings.filter((one) => one.place === place);
        return (
          tied[0] && (
            <li
              key={place}
              value={place}
              style={{ '--tied': tied.length }}
              data-accent={accent}
              data-place={place}
            >
              <b>{place}</b>
              <ul>
                {tied.map(({ id, name }) => (
                  <li key={id}>
                    <bdi>{name}</bdi>
                  </li>
                ))}
              </ul>
              <span>{tied[0].score}</span>
              {figureOf && tied.length === 1 && <div>{figureOf(tied[0])}</div>}
            </li>
          )
        );
      })}
    </ol>
  );
}
