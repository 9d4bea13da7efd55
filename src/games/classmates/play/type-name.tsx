import { useState, type ReactElement, type ReactNode } from 'react';
import { MAX_NAME_LENGTH } from '../../../engine/letters';
import { Field } from '../../../shared/forms/field';
import { Form } from '../../../shared/forms/form';
import { Button } from '../../../shared/ui/button';
import { focusOnMount } from '../../../shared/ui/focus';
import { Panel, Row } from '../../../shared/ui/layout';
import { useMessages } from '../messages';
import styles from './asking.module.css';

/** No name is made of this, so it is always wrong. */
const NO_IDEA = '?';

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
    <div className={styles.quiz}>
      <div className={styles.faces}>{clue}</div>
      <div className={styles.prompt}>
        {typed && typed !== NO_IDEA && <p className={styles.typed}>{t.youTyped(typed)}</p>}
        {result || (
          <Panel centred accent="cyan" heading={t.who}>
            <Form onSubmit={() => onAnswer(name)}>
              <Field
                bare
                label={t.name}
                placeholder={t.name}
                ref={focusOnMount}
                value={name}
                onChange={setName}
                maxLength={MAX_NAME_LENGTH * 2}
                autoCapitalize="words"
                autoCorrect="off"
                spellCheck={false}
                enterKeyHint="go"
              />
              <Row>
                <Button type="submit" look="primary" icon="check">
                  {t.check}
                </Button>
                <Button accent="violet" onClick={() => onAnswer(NO_IDEA)}>
                  {t.noIdea}
                </Button>
              </Row>
            </Form>
          </Panel>
        )}
      </div>
    </div>
  );
}
