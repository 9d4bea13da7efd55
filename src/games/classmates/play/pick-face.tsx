import { useLingui } from '@lingui/react/macro';
import { useId, type ReactElement, type ReactNode } from 'react';
import type { FaceQuestion } from '@/engine/classmates/questions';
import { shownName, type Person } from '@/engine/people/people';
import { Portrait } from '@/records/classes/portrait';
import { Options } from '@/shared/play/options';
import { focusOnMount } from '@/shared/ui/focus';
import { Panel } from '@/shared/ui/layout';
import styles from './asking.module.css';
import { FaceLayout } from './face-layout';

interface PickFaceProps {
  question: Extract<FaceQuestion, { kind: 'pick' }>;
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
  const { t } = useLingui();
  const promptId = useId();
  const faceOf = (option: string): Person => people.find(({ id }) => id === option) ?? person;
  const present = options.filter((option) => faceOf(option).id === option);

  const faces = (
    <div
      className={styles.options}
      data-count={present.length}
      role="group"
      aria-labelledby={picked ? undefined : promptId}
      tabIndex={-1}
      ref={picked ? undefined : focusOnMount}
    >
      <Options
        options={present}
        picked={picked}
        answer={picked && person.id}
        onPick={onPick}
        labelOf={(option, number) =>
          picked ? `${t`Photo ${number}`}, ${shownName(faceOf(option))}` : t`Photo ${number}`
        }
      >
        {(option) => (
          <>
            <Portrait photoId={faceOf(option).photoId} />
            {picked && <bdi>{shownName(faceOf(option))}</bdi>}
          </>
        )}
      </Options>
    </div>
  );
  return (
    <FaceLayout faces={faces}>
      {result || (
        <Panel centred accent="yellow" id={promptId}>
          <p>{t`Which one is`}</p>
          <h2>
            <bdi>{shownName(person)}</bdi>
          </h2>
        </Panel>
      )}
    </FaceLayout>
  );
}
