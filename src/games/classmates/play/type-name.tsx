import { useState, type ReactElement, type ReactNode } from 'react';
import { NO_IDEA } from '../../../engine/rounds/typed';
import { AnswerForm } from '../../../shared/play/answer-form';
import { Panel } from '../../../shared/ui/layout';
import { useMessages } from '../messages';
import styles from './asking.module.css';
import { Quiz } from './quiz';

interface TypeNameProps {
  clue: ReactNode;
  typed: string;
  result: ReactNode;
  onAnswer: (name: string) => void;
}

export function TypeName({ clue, typed, result, onAnswer }: TypeNameProps): ReactElement {
  const t = useMessages().classmates;
  const [name, setName] = useState('');
  return (
    <Quiz faces={clue}>
      {typed && typed !== NO_IDEA && <p className={styles.typed}>{t.youTyped(typed)}</p>}
      {result || (
        <Panel centred accent="cyan" heading={t.who}>
          <AnswerForm
            label={t.name}
            value={name}
            onChange={setName}
            onAnswer={onAnswer}
            autoCapitalize="words"
          />
        </Panel>
      )}
    </Quiz>
  );
}
