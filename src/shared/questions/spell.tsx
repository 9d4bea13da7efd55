import { msg } from '@lingui/core/macro';
import { useLingui } from '@lingui/react/macro';
import { useState, type ReactElement } from 'react';
import { hasClue } from '@/engine/study/cards';
import { isSoundOn, useSettings } from '@/shared/settings/settings';
import { setHeard, speak, useHasVoice, useIsUnheard, type Utterance } from '@/shared/sound/speech';
import { Button } from '@/shared/ui/button';
import { keepFocus } from '@/shared/ui/focus';
import { Panel } from '@/shared/ui/layout';
import styles from './board.module.css';
import { ClueCard } from './clue';
import type { BoardProps, KindBoard, WayDetails } from './kind-board';
import { Prompt } from './prompt';
import { SpellingResult } from './spelling-result';
import { TypedAnswer, TypedBoard } from './typing';

export const spell: KindBoard<'spell'> & WayDetails = {
  title: msg`Spell`,
  detail: msg`Hear it, or look and cover it. Then type it.`,
  rules: [
    msg`Listen to the word, and type it.`,
    msg`With sound off, look at the word. It is covered when you start to type.`,
  ],
  icon: 'pencil',
  accent: 'cyan',
  whyNot: () => msg`Spell needs answers that are words.`,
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
  return (
    <TypedBoard {...props}>
      <Asking {...props} />
    </TypedBoard>
  );
}

/**
 * The word is heard where it can be. Otherwise it is look, cover, write, check: the first letter
 * typed covers it. A phone in a room has no card, since the projector dictates.
 */
function Asking({ question, supports, onAnswer, fromMemory }: BoardProps<'spell'>): ReactElement {
  const { t } = useLingui();
  const { card, clue, language } = question;
  const { word, sentence } = card ?? {};
  const [text, setText] = useState('');
  const [covered, setCovered] = useState(false);
  const hasSound = useSettings((settings) => isSoundOn(settings, 'sound'));
  const isSpoken = useHasVoice(language) && hasSound && card !== null;
  const isUnheard = useIsUnheard(language);
  const how = isSpoken
    ? 'listen'
    : !card || (fromMemory && hasClue(clue) && !isUnheard)
      ? 'recall'
      : covered
        ? 'write'
        : 'look';
  const lines = [word, sentence, word].map((said): Utterance => [said, language]);

  function lookInstead(): void {
    setHeard(language, false);
    setText('');
    setCovered(false);
  }

  return (
    <Panel centred accent="cyan" className={styles.asking}>
      <Prompt instruction={t(PROMPTS[how])}>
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
      </Prompt>
      <TypedAnswer
        {...{ question, onAnswer, text }}
        onChange={(typed) => {
          setText(typed);
          setCovered(true);
        }}
      >
        {isSpoken && (
          <>
            <Button icon="sound" onMouseDown={keepFocus} onClick={() => speak(...lines)}>
              {t`Hear it again`}
            </Button>
            <Button onMouseDown={keepFocus} onClick={() => speak([word, language, 'slow'])}>
              {t`Slower`}
            </Button>
            <Button accent="violet" onMouseDown={keepFocus} onClick={lookInstead}>
              {t`I can’t hear it`}
            </Button>
          </>
        )}
        {isUnheard && hasSound && (
          <Button icon="sound" onMouseDown={keepFocus} onClick={() => setHeard(language, true)}>
            {t`Try the sound again`}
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
      </TypedAnswer>
    </Panel>
  );
}
