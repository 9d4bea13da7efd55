import { msg } from '@lingui/core/macro';
import { useLingui } from '@lingui/react/macro';
import { useId, useState, type ReactElement } from 'react';
import { hasClue } from '@/engine/study/cards';
import { AnswerForm } from '@/shared/play/answer-form';
import { isSoundOn, useSettings } from '@/shared/settings/settings';
import { speak, useHasVoice, type Utterance } from '@/shared/sound/speech';
import { Button } from '@/shared/ui/button';
import { keepFocus } from '@/shared/ui/focus';
import { Panel } from '@/shared/ui/layout';
import { useVerdictSound } from './answer-sound';
import styles from './board.module.css';
import { ClueCard } from './clue';
import type { BoardProps, KindBoard, WayDetails } from './kind-board';
import { SpellingResult } from './spelling-result';
import { RESULT_ID } from './word-result';

export const spell: KindBoard<'spell'> & WayDetails = {
  title: msg`Spell`,
  detail: msg`Hear it, or look and cover it. Then type it.`,
  rules: [
    msg`Listen to the word, and type it.`,
    msg`With sound off, look at the word. It is covered when you start to type.`,
    msg`Capital letters do not matter.`,
  ],
  icon: 'pencil',
  accent: 'cyan',
  whyNot: null,
  Board,
  Result: SpellingResult,
};

const PROMPTS = {
  listen: msg`Listen, and type it`,
  look: msg`Look, then type it`,
  write: msg`Now write it`,
  recall: msg`Type the word`,
};

function Board(props: BoardProps<'spell'>): ReactElement {
  const { verdict, over } = props.question;
  useVerdictSound(verdict, props.streak);
  return (
    <div className={styles.board}>
      {props.result ?? <Asking {...props} />}
      {verdict && !over && <Copying {...props} />}
    </div>
  );
}

/**
 * The word is heard where it can be. Otherwise it is look, cover, write, check: the first letter
 * typed covers it. A phone in a room has no card, since the projector dictates.
 */
function Asking({ question, supports, onAnswer, fromMemory }: BoardProps<'spell'>): ReactElement {
  const { t } = useLingui();
  const promptId = useId();
  const { card, clue, language } = question;
  const { word, sentence } = card ?? {};
  const [text, setText] = useState('');
  const [covered, setCovered] = useState(false);
  const hasSound = useSettings((settings) => isSoundOn(settings, 'sound'));
  const isSpoken = useHasVoice(language) && hasSound && card !== null;
  const how = isSpoken
    ? 'listen'
    : !card || (fromMemory && hasClue(clue))
      ? 'recall'
      : covered
        ? 'write'
        : 'look';
  const lines = [word, sentence, word].map((said): Utterance => [said, language]);

  return (
    <Panel centred accent="cyan" className={styles.asking}>
      <div id={promptId} className={styles.prompt}>
        <h2>{t(PROMPTS[how])}</h2>
        {how === 'look' && (
          <p className={styles.word} lang={language} dir="auto" translate="no" data-testid="word">
            {word}
          </p>
        )}
        {how === 'write' && (
          <p className={styles.covered} aria-hidden>
            &nbsp;
          </p>
        )}
        <ClueCard question={question} supports={supports} before={isSpoken ? lines : []} />
      </div>
      <AnswerForm
        label={t`Your answer`}
        lang={language}
        dir="auto"
        aria-describedby={promptId}
        letters={question.prompt.letters}
        value={text}
        onChange={(typed) => {
          setText(typed);
          setCovered(true);
        }}
        onAnswer={(given) => onAnswer({ type: 'answer', given })}
      >
        {isSpoken && (
          <Button icon="sound" onMouseDown={keepFocus} onClick={() => speak(...lines)}>
            {t`Hear it again`}
          </Button>
        )}
        {(how === 'look' || how === 'write') && (
          <Button
            onMouseDown={keepFocus}
            onClick={() => {
              setText('');
              setCovered(!covered);
            }}
          >
            {covered ? t`Look again` : t`Cover`}
          </Button>
        )}
      </AnswerForm>
    </Panel>
  );
}

function Copying({ question, onAnswer }: BoardProps<'spell'>): ReactElement {
  const { t } = useLingui();
  const [text, setText] = useState('');
  const [refused, setRefused] = useState<string | null>(null);
  return (
    <Panel centred accent="cyan">
      <AnswerForm
        passable={false}
        label={t`Your answer`}
        placeholder={t`Now copy it`}
        aria-describedby={RESULT_ID}
        error={refused === text && text.trim() ? t`Not yet. Copy it letter by letter.` : null}
        lang={question.language}
        dir="auto"
        letters={question.prompt.letters}
        value={text}
        onChange={setText}
        onAnswer={(given) => onAnswer({ type: 'answer', given }) || setRefused(given)}
      />
    </Panel>
  );
}
