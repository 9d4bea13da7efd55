import { useId, type ReactElement, type ReactNode } from 'react';
import { shownName, type Person } from '../../../engine/classmates/people';
import type { Question } from '../../../engine/classmates/questions';
import { useGameKeys } from '../../../shared/play/game-keys';
import { focusOnMount } from '../../../shared/ui/focus';
import { Icon } from '../../../shared/ui/icon';
import { Panel } from '../../../shared/ui/layout';
import { useMessages } from '../messages';
import { Portrait } from '../portrait';
import styles from './asking.module.css';

interface PickFaceProps {
  question: Extract<Question, { kind: 'pick' }>;
  person: Person;
  people: Person[];
  result: ReactNode;
  onPick: (personId: string) => void;
}

export function PickFace({
  question: { options, picked },
  person,
  people,
  result,
  onPick,
}: PickFaceProps): ReactElement {
  const t = useMessages().classmates;
  const promptId = useId();
  const faces = options.flatMap((option) => people.find(({ id }) => id === option) ?? []);
  useGameKeys(({ key }) => onPick(options[Number(key) - 1] ?? ''));

  return (
    <div className={styles.quiz}>
      <div
        className={styles.faces}
        role="group"
        aria-labelledby={picked ? undefined : promptId}
        tabIndex={-1}
        ref={picked ? undefined : focusOnMount}
      >
        <div className={styles.options} data-count={faces.length}>
          {faces.map((face, at) => {
            const mark = picked && face === person ? 'right' : picked === face.id ? 'wrong' : null;
            return (
              <button
                key={face.id}
                type="button"
                data-accent={mark ? (mark === 'right' ? 'green' : 'red') : 'violet'}
                aria-label={picked ? `${t.photo(at + 1)}, ${shownName(face)}` : t.photo(at + 1)}
                aria-keyshortcuts={String(at + 1)}
                aria-disabled={picked !== null}
                onClick={() => onPick(face.id)}
              >
                <Portrait photoId={face.photoId} />
                <kbd>{mark ? <Icon name={mark === 'right' ? 'check' : 'close'} /> : at + 1}</kbd>
                {picked && <bdi>{shownName(face)}</bdi>}
              </button>
            );
          })}
        </div>
      </div>
      <div className={styles.prompt}>
        {result || (
          <Panel centred accent="yellow" id={promptId}>
            <p>{t.whichIs}</p>
            <h2>
              <bdi>{shownName(person)}</bdi>
            </h2>
          </Panel>
        )}
      </div>
    </div>
  );
}
