import { useLingui } from '@lingui/react/macro';
import { useId, useState, type ReactElement, type ReactNode } from 'react';
import type { QuestionView } from '@/engine/questions/question-view';
import type { Prompt } from '@/engine/room/words/word-round';
import type { Supports } from '@/engine/supports';
import { AnswerForm } from '@/shared/play/answer-form';
import { Panel } from '@/shared/ui/layout';
import styles from './board.module.css';
import { ClueCard } from './clue';
import { LetterTiles } from './letter-tiles';
import { PickPrompt, WordOptions } from './picking';
import '@/shared/ui/fonts/plain.css';

interface OneTryProps extends Pick<QuestionView, 'clue' | 'language' | 'hintLanguage'> {
  prompt: Exclude<Prompt, { kind: 'hangman' }>;
  supports: Supports;
  onAnswer: (given: string) => void;
  /** False while a tap may still be one that was meant for what was there before. */
  ready?: boolean;
  /** For a pick that stays on screen: what was picked, and how that went in place of the prompt. */
  picked?: { option: string; answer: string | null; result: ReactNode };
}

/** A question whose word this device does not know. Its answer is judged elsewhere. */
export function OneTry(props: OneTryProps): ReactElement {
  const { t } = useLingui();
  const { prompt, supports, language, picked, ready = true, onAnswer } = props;
  const promptId = useId();
  const [text, setText] = useState('');
  const asking = (title: string): ReactElement => (
    <div id={promptId} className={styles.prompt}>
      <h2>{title}</h2>
      <ClueCard question={props} supports={supports} />
    </div>
  );

  return (
    <div className={styles.board}>
      {prompt.kind === 'spell' && (
        <Panel centred accent="cyan" className={styles.asking}>
          {asking(t`Type the word`)}
          <AnswerForm
            label={t`Your answer`}
            lang={language}
            dir="auto"
            aria-describedby={promptId}
            letters={prompt.letters}
            value={text}
            onChange={setText}
            onAnswer={(given) => given.trim() && onAnswer(given)}
          />
        </Panel>
      )}
      {prompt.kind === 'unscramble' && (
        <>
          <Panel centred accent="orange">
            {asking(t`Put them in order`)}
          </Panel>
          <LetterTiles
            {...prompt}
            language={language}
            describedBy={promptId}
            note={null}
            onFull={(given) => {
              onAnswer(given);
              return true;
            }}
          />
        </>
      )}
      {prompt.kind === 'pick' && (
        <>
          {picked?.result ?? (
            <PickPrompt
              id={promptId}
              question={{ ...props, gapped: prompt.gapped }}
              supports={supports}
            />
          )}
          <WordOptions
            options={prompt.options}
            picked={picked?.option ?? (ready ? null : '')}
            answer={picked?.answer ?? null}
            language={language}
            promptId={picked?.result ? null : promptId}
            onPick={(given) =>
              ready && !picked && prompt.options.includes(given) && onAnswer(given)
            }
          />
        </>
      )}
    </div>
  );
}
