import { useLingui } from '@lingui/react/macro';
import type { ReactElement } from 'react';
import { shownName, type Person } from '@/engine/people/people';
import { joinParts } from '@/shared/i18n/direction';
import { Sheet } from '@/shared/paper/paper';
import { usePeriod } from '../filter';
import { useBookFormats } from '../formats';
import { percentOf, standingOf, totalOf, type Standing, type Work } from '../work';
import { Figures } from './figures';
import styles from './page.module.css';
import { Plot } from './plot';
import { pointOf } from './points';
import type { MissedWord } from './words';

/** As much as one page holds. */
export const MOST = { scores: 30, missed: 20, learnt: 30, typed: 2 };

interface PupilSheetProps {
  person: Person;
  className: string;
  /** Hers, the oldest first. */
  works: Work[];
  learnt: MissedWord[];
  missed: MissedWord[];
  now: number;
}

export function PupilSheet(props: PupilSheetProps): ReactElement {
  const { t } = useLingui();
  const { formatPercent } = useBookFormats();
  const { person, className, works, learnt, missed, now } = props;
  const name = shownName(person);
  const period = usePeriod(works);
  const points = works.slice(-MOST.scores).map((work) => pointOf(work, person.id));
  const total = totalOf(works, person.id);
  const { right, asked } = total;
  const count = (standing: Standing): number =>
    works.filter((work) => standingOf(work, person.id, now) === standing).length;
  const more = (left: number): ReactElement | false => left > 0 && <p>{t`And ${left} more.`}</p>;

  return (
    <Sheet className={styles.page}>
      <h2>{name}</h2>
      <p>{joinParts([className, period])}</p>
      <p>
        <b>
          {asked > 0
            ? `${t`${right} of ${asked} right first time`} (${formatPercent(percentOf(total))})`
            : t`No scores yet`}
        </b>
        {' · '}
        {t`Late: ${{ late: count('late') }} · Missing: ${{ missing: count('missing') }}`}
      </p>
      {asked > 0 && <Plot {...{ points, name }} />}
      {points.length > 0 && (
        <>
          <Figures {...{ points, now }} personId={person.id} />
          <p>
            {t`The median is of all who had the same work, where there are three or more.`}{' '}
            {works.length > points.length &&
              t`The plot and table show the latest ${{ shown: points.length }} of ${{ all: works.length }}.`}
          </p>
        </>
      )}
      {asked > 0 && (
        <>
          <h3>{t`Learnt since missing them`}</h3>
          <p>
            {learnt.length === 0 && t`None yet.`}
            {learnt.slice(0, MOST.learnt).map(({ word, language }, at) => (
              <span key={at} lang={language}>
                {at > 0 && ', '}
                <bdi>{word}</bdi>
              </span>
            ))}
          </p>
          {more(learnt.length - MOST.learnt)}
          <h3>{t`Still to learn, with what was typed`}</h3>
          {missed.length === 0 ? (
            <p>{t`No word is still missed.`}</p>
          ) : (
            <ul className={styles.missed}>
              {missed.slice(0, MOST.missed).map(({ word, language, typed }, at) => (
                <li key={at} lang={language}>
                  <b dir="auto">{word}</b>
                  {typed.length > 0 && ': '}
                  <i dir="auto">{typed.slice(0, MOST.typed).join(', ')}</i>
                </li>
              ))}
            </ul>
          )}
          {more(missed.length - MOST.missed)}
        </>
      )}
    </Sheet>
  );
}
