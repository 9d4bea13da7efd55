import { useLingui } from '@lingui/react/macro';
import { useId, type ReactElement } from 'react';
import type { Person } from '@/engine/people/people';
import { useGameKeys } from '@/shared/play/game-keys';
import { Button } from '@/shared/ui/button';
import { focusOnMount } from '@/shared/ui/focus';
import { Panel } from '@/shared/ui/layout';
import { FaceClue, FaceLayout } from '../play/face-layout';
import styles from './cards.module.css';
import { Introduction } from './meet';

interface SayNameProps {
  person: Person;
  revealed: boolean;
  onReveal: () => void;
  onMark: (knew: boolean) => void;
}

/** The teacher says the name, reveals it, and marks her answer. The buttons stay in one place. */
export function SayName({ person, revealed, onReveal, onMark }: SayNameProps): ReactElement {
  const { t } = useLingui();
  const id = useId();
  useGameKeys(({ key }) => (key === '1' || key === '2') && onMark(key === '2'));
  return (
    <FaceLayout faces={<FaceClue person={person} alt={t`The classmate to name`} />}>
      <Panel centred accent="yellow" className={styles.card}>
        {revealed ? (
          <Introduction person={person} id={id} />
        ) : (
          <div id={id}>
            <h2>{t`Who is this?`}</h2>
            <p>{t`Say the name, then look.`}</p>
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
              {t`Missed it`}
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
            {revealed ? t`Knew it` : t`Show name`}
          </Button>
        </div>
      </Panel>
    </FaceLayout>
  );
}
