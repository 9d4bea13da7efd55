import { useLingui } from '@lingui/react/macro';
import { useState, type ReactElement } from 'react';
import { labelOfPupil, usePupils } from '@/records/pupils/pupils';
import type { Pupil } from '@/records/pupils/pupils-save';
import { ButtonLink } from '@/shared/ui/button';
import styles from '../homework.module.css';
import { isDone, listedFor, useOwnHomework } from './own-homework';
import { pupilWork } from './pupil-work';

const MOST_SHOWN = 2;

/** On the home screen: a pupil's homework or, on a shared device, each pupil's way to hers. */
export function HomeLinks(): ReactElement {
  const { t } = useLingui();
  const pupils = usePupils().filter(({ slips }) => slips.length > 0);
  const [only] = pupils;
  return (
    <nav className={styles.homeLinks} aria-label={t`Homework`}>
      {only && pupils.length === 1 ? (
        <OwnLinks pupil={only} />
      ) : (
        <>
          <p>{t`Who is playing?`}</p>
          {pupils.map((pupil) => (
            <PupilLink key={pupil.id} pupil={pupil} />
          ))}
        </>
      )}
    </nav>
  );
}

const PupilLink = ({ pupil }: { pupil: Pupil }): ReactElement => (
  <ButtonLink icon="person" accent="orange" to={`/pupil/${pupil.id}`}>
    {labelOfPupil(pupil)}
  </ButtonLink>
);

function OwnLinks({ pupil }: { pupil: Pupil }): ReactElement {
  const [work, [now]] = [pupilWork.use(), useState(Date.now)];
  useOwnHomework(pupil);
  const toDo = listedFor(work, pupil.id, now).filter(
    (homework) => !isDone(work, homework, pupil.id),
  );
  return (
    <>
      <PupilLink pupil={pupil} />
      {toDo.slice(0, MOST_SHOWN).map(({ id, assignment }) => (
        <ButtonLink
          key={id}
          look="primary"
          icon="pencil"
          accent="orange"
          to={`/pupil/${pupil.id}/${id}`}
        >
          {assignment.title}
        </ButtonLink>
      ))}
    </>
  );
}
