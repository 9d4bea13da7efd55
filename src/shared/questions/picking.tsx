import { useLingui } from '@lingui/react/macro';
import type { ReactElement } from 'react';
import type { LanguageTag } from '@/engine/languages';
import { characters } from '@/engine/letters';
import type { ViewOf } from '@/engine/questions/question-view';
import type { PickView } from '@/engine/rounds/pick';
import type { Supports } from '@/engine/supports';
import { Options } from '@/shared/play/options';
import { focusOnMount } from '@/shared/ui/focus';
import { Panel } from '@/shared/ui/layout';
import styles from './board.module.css';
import { ClueCard } from './clue';

interface PickPromptProps {
  id: string;
  question: Pick<ViewOf<'pick'>, 'clue' | 'hintLanguage' | 'gapped'>;
  supports: Supports;
}

export function PickPrompt({ id, question, supports }: PickPromptProps): ReactElement {
  const { t } = useLingui();
  const { gapped } = question;
  return (
    <Panel centred accent="yellow" id={id}>
      <div className={styles.prompt}>
        <h2>{t`Which word is it?`}</h2>
        {gapped && (
          <p
            className={styles.gapped}
            dir="auto"
            role="img"
            aria-label={characters(gapped)
              .join(', ')
              .replaceAll('_', t`blank`)}
          >
            {gapped}
          </p>
        )}
        <ClueCard question={question} supports={supports} />
      </div>
    </Panel>
  );
}

interface WordOptionsProps extends Omit<PickView, 'verdict'> {
  language: LanguageTag;
  /** Null once the prompt has given way to a result, which then has the focus. */
  promptId: string | null;
  onPick: (word: string) => void;
}

export function WordOptions({ language, promptId, ...options }: WordOptionsProps): ReactElement {
  return (
    <div
      className={styles.options}
      role="group"
      aria-labelledby={promptId ?? undefined}
      tabIndex={-1}
      ref={promptId ? focusOnMount : undefined}
    >
      <Options {...options}>
        {(option) => (
          <bdi lang={language} translate="no">
            {option}
          </bdi>
        )}
      </Options>
    </div>
  );
}
