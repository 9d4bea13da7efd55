import { msg } from '@lingui/core/macro';
import { useLingui } from '@lingui/react/macro';
import type { ReactElement } from 'react';
import type { WordDetail } from '@/engine/room/words/word-round';
import { MAX_TYPED_LENGTH } from '@/engine/study/cards';
import { ChoiceLetter } from '@/features/rooms/show/choice-letter';
import { shrinkToFit } from '@/features/rooms/show/shrink-to-fit';
import styles from '@/features/rooms/show/stage.module.css';
import { Slots } from '@/shared/hangman/slots';
import { useSpeech } from '@/shared/sound/speech';
import { focusOnMount } from '@/shared/ui/focus';
import type { StageProps } from '../room-game';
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

function focusAndFit(section: HTMLElement | null): (() => void) | undefined {
  focusOnMount(section);
  return shrinkToFit(section);
}

export interface WordStageProps extends StageProps {
  round: WordDetail;
}

export function WordQuestion({ view, round, board }: WordStageProps): ReactElement {
  const { t } = useLingui();
  const { hint, slots, dictation } = view;
  const { supports } = view.rules;
  const { prompt, picture, image, language, hintLanguage } = round;
  // In hangman the clue is a hint, which each player may or may not ask for.
  const hasClue = prompt.kind !== 'hangman' || supports.clueShown || supports.clueAloud;
  const longest = 'options' in prompt ? Math.max(...prompt.options.map(({ length }) => length)) : 0;
  const title = board && prompt.kind === 'recall' ? t`Write the answer` : t(PROMPTS[prompt.kind]);
  const hasPicture = Boolean(image ?? (board && picture));
  const readsClue = supports.clueAloud === true;
  useSpeech(readsClue && !dictation ? [[hint, hintLanguage]] : []);

  return (
    <section
      className={styles.board}
      data-accent="cyan"
      data-low={board !== undefined}
      data-crowded={longest > MAX_TYPED_LENGTH || (hasPicture && longest > 0)}
      aria-label={title}
      // On a small screen the desks may leave it too little room, and it then scrolls.
      tabIndex={board ? 0 : -1}
      ref={focusAndFit}
    >
      <h2>{title}</h2>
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
            {prompt.options.map((option, at) => (
              <li key={option}>
                {board && <ChoiceLetter choice={at} />}
                <bdi>{option}</bdi>
              </li>
            ))}
          </ul>
        </>
      )}
    </section>
  );
}
