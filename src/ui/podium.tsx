import type { ReactElement } from 'react';
import { useCoreMessages } from '../i18n/core-messages';
import styles from './podium.module.css';

interface Placed {
  id: number;
  name: string;
  score: number;
  place: number;
}

const ACCENTS = ['yellow', 'cyan', 'orange'];

/** The first three stand on steps, and anyone else is listed below. */
export function Podium({ standings }: { standings: Placed[] }): ReactElement {
  const t = useCoreMessages();
  return (
    <ol className={styles.podium} aria-label={t.scores.podium}>
      {standings
        .toSorted((a, b) => a.place - b.place)
        .map(({ id, name, score, place }) => (
          <li key={id} data-accent={ACCENTS[place - 1] ?? 'violet'} data-place={place}>
            <b>{place}</b>
            <bdi>{name}</bdi>
            <span>{score}</span>
          </li>
        ))}
    </ol>
  );
}
