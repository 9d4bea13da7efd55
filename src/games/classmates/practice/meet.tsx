import { useLingui } from '@lingui/react/macro';
import { useId, type ReactElement } from 'react';
import { shownName, type Person } from '@/engine/people/people';
import { joinParts } from '@/shared/i18n/direction';
import { Button } from '@/shared/ui/button';
import { focusOnMount } from '@/shared/ui/focus';
import { Panel } from '@/shared/ui/layout';
import { FaceClue, FaceLayout } from '../play/face-layout';
import { PlayVoice } from '../voices/play-voice';
import styles from './cards.module.css';

interface IntroductionProps {
  person: Person;
  id?: string;
  /** The spoken name waits to be asked for. */
  quiet?: boolean;
}

/** All that helps to remember someone, but for the photo. */
export function Introduction({ person, id, quiet }: IntroductionProps): ReactElement {
  const { t } = useLingui();
  const { nickname, note, pronouns, memo, nameVoiceId } = person;
  const details = joinParts([
    nickname && t`“${{ text: nickname }}”`,
    note && t`Say it: ${note}`,
    pronouns,
  ]);
  return (
    <div className={styles.introduction} id={id} data-testid="person">
      <h2>
        <bdi>{shownName(person)}</bdi>
        {nameVoiceId && <PlayVoice autoPlay={!quiet} voice="nameVoiceId" id={nameVoiceId} />}
      </h2>
      {details && <p>{details}</p>}
      {memo && <i>{memo}</i>}
    </div>
  );
}

function Next({ about, onNext }: { about: string; onNext: () => void }): ReactElement {
  const { t } = useLingui();
  return (
    <div className={styles.thumb}>
      <Button
        look="primary"
        accent="green"
        icon="next"
        ref={focusOnMount}
        aria-describedby={about}
        onClick={onNext}
      >
        {t`Next`}
      </Button>
    </div>
  );
}

export function Meet({ person, onNext }: { person: Person; onNext: () => void }): ReactElement {
  const { t } = useLingui();
  const id = useId();
  return (
    <FaceLayout faces={<FaceClue person={person} alt={shownName(person)} />}>
      <Panel centred accent="cyan" className={styles.card}>
        <small>{t`New face`}</small>
        <Introduction person={person} id={id} />
        <Next about={id} onNext={onNext} />
      </Panel>
    </FaceLayout>
  );
}

/** Two people who were confused, side by side. */
export function Compare({ pair, onNext }: { pair: Person[]; onNext: () => void }): ReactElement {
  const { t } = useLingui();
  const id = useId();
  return (
    <div className={styles.compare}>
      <div id={id}>
        <p>{t`You mixed these two up. What tells them apart?`}</p>
        {pair.map((person) => (
          <div key={person.id}>
            <FaceClue person={person} alt="" />
            <Introduction quiet person={person} />
          </div>
        ))}
      </div>
      <Next about={id} onNext={onNext} />
    </div>
  );
}
