import { msg } from '@lingui/core/macro';
import { useLingui } from '@lingui/react/macro';
import type { ReactElement } from 'react';
import type { HostView } from '@/engine/room/room-view';
import type { WordDetail } from '@/engine/room/words/word-round';
import { MAX_TYPED_LENGTH } from '@/engine/study/cards';
import { Answerers } from '@/features/rooms/show/answerers';
import styles from '@/features/rooms/show/stage.module.css';
import { Slots } from '@/shared/hangman/slots';
import { useSpeech } from '@/shared/sound/speech';
import { focusOnMount } from '@/shared/ui/focus';
import { Dictation } from './dictation';
import { LargeClue, LargeWord } from './large-text';

const PROMPTS = {
  hangman: msg`Find the word`,
  spell: msg`Spell the word`,
  recall: msg`Type the answer`,
  quiz: msg`Choose the answer`,
  unscramble: msg`Put them in order`,
  pick: msg`Which word is it?`,
};

export interface WordStageProps {
  view: HostView;
  round: WordDetail;
}

export function WordQuestion({ view, round }: WordStageProps): ReactElement {
  const { t } = useLingui();
  const {
    hint,
    slots,
    dictation,
    players,
    rules: { supports },
  } = view;
  const { prompt, picture, image, language, hintLanguage } = round;
  // In hangman the clue is a hint, which each player may or may not ask for.
  const hasClue = prompt.kind !== 'hangman' || supports.clueShown || supports.clueAloud;
  const longest = 'options' in prompt ? Math.max(...prompt.options.map(({ length }) => length)) : 0;
  const readsClue = supports.clueAloud === true;
  useSpeech(readsClue && !dictation ? [[hint, hintLanguage]] : []);

  return (
    <>
      <section
        className={styles.board}
        data-accent="cyan"
        data-crowded={longest > MAX_TYPED_LENGTH || Boolean(image && longest)}
        aria-label={t(PROMPTS[prompt.kind])}
        tabIndex={-1}
        ref={focusOnMount}
      >
        <h2>{t(PROMPTS[prompt.kind])}</h2>
        {hasClue && <LargeClue {...{ hint, picture, image }} language={hintLanguage} />}
        {prompt.kind === 'hangman' && (
          <div className={styles.wide}>
            <Slots view={{ words: slots, guesses: [], alphabet: language }} />
          </div>
        )}
        {dictation && <Dictation card={dictation} readsClue={readsClue} />}
        {prompt.kind === 'unscramble' && (
          <p
            className={styles.tiles}
            style={{ '--length': prompt.tiles.length }}
            data-accent="orange"
            lang={language}
            translate="no"
          >
            {prompt.tiles.map((tile, at) => (
              <span key={at}>{tile}</span>
            ))}
          </p>
        )}
        {'options' in prompt && (
          <>
            {prompt.kind === 'pick' && prompt.gapped && (
              <LargeWord word={prompt.gapped} language={language} />
            )}
            <ul
              className={styles.options}
              style={{ '--length': longest }}
              lang={language}
              translate="no"
            >
              {prompt.options.map((option) => (
                <li key={option} dir="auto">
                  {option}
                </li>
              ))}
            </ul>
          </>
        )}
      </section>
      <Answerers players={players} />
    </>
  );
}
