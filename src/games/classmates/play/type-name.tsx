import { useLingui } from '@lingui/react/macro';
import { useState, type ReactElement, type ReactNode } from 'react';
import { NO_IDEA } from '@/engine/rounds/typed';
import { useFitAboveKeyboard } from '@/shared/play/above-keyboard';
import { AnswerForm } from '@/shared/play/answer-form';
import { Panel } from '@/shared/ui/layout';
import styles from './asking.module.css';
import { FaceLayout } from './face-layout';

export interface TypeNameProps {
  clue: ReactNode;
  typed: string;
  result: ReactNode;
  onAnswer: (name: string) => void;
}

export function TypeName({ clue, typed, result, onAnswer }: TypeNameProps): ReactElement {
  const { t } = useLingui();
  const [name, setName] = useState('');
  useFitAboveKeyboard();
  return (
    <FaceLayout faces={clue}>
      {typed && typed !== NO_IDEA && <p className={styles.typed}>{t`You typed “${typed}”`}</p>}
      {result || (
        <Panel centred accent="cyan" heading={t`Who is this?`}>
          <AnswerForm
            label={t`Name`}
            value={name}
            onChange={setName}
            onAnswer={onAnswer}
            autoCapitalize="words"
          />
        </Panel>
      )}
    </FaceLayout>
  );
}
