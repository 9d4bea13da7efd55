import { useId, type ReactElement } from 'react';
import type { Person } from '../../../engine/people/people';
import { useGameKeys } from '../../../shared/play/game-keys';
import { Button } from '../../../shared/ui/button';
import { focusOnMount } from '../../../shared/ui/focus';
import { Panel } from '../../../shared/ui/layout';
import { Clue, Quiz } from '../play/quiz';
import styles from './cards.module.css';
import { Introduction } from './meet';
import { useMessages } from './messages';

interface SayNameProps {
  person: Person;
  revealed: boolean;
  onReveal: () => void;
  onMark: (knew: boolean) => void;
}

/** She says the name, looks, and marks herself. The buttons stay under one thumb. */
export function SayName({ person, revealed, onReveal, onMark }: SayNameProps): ReactElement {
  const { practice: t, classmates } = useMessages();
  const id = useId();
  useGameKeys(({ key }) => (key === '1' || key === '2') && onMark(key === '2'));
  return (
    <Quiz faces={<Clue person={person} alt={classmates.whoIsThis} />}>
      <Panel centred accent="yellow" className={styles.card}>
        {revealed ? (
          <Introduction person={person} id={id} />
        ) : (
          <div id={id}>
            <h2>{classmates.who}</h2>
            <p>{t.sayItAloud}</p>
          </div>
        )}
        <div className={styles.thumb}>
          {revealed && (
            <Button
              accent="orange"
              icon="close"
              aria-keyshortcuts="1"
              onClick={() => onMark(false)}
            >
              {t.missedIt}
            </Button>
          )}
          <Button
            key={String(revealed)}
            look="primary"
            ref={focusOnMount}
            aria-describedby={id}
            {...(revealed && { accent: 'green', icon: 'check', 'aria-keyshortcuts': '2' })}
            onClick={() => (revealed ? onMark(true) : onReveal())}
          >
            {revealed ? t.knewIt : t.showName}
          </Button>
        </div>
      </Panel>
    </Quiz>
  );
}
