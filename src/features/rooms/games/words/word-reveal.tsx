import { useLingui } from '@lingui/react/macro';
import { useEffect, type ReactElement } from 'react';
import { hasChoices } from '@/engine/room/words/word-round';
import type { Slot } from '@/engine/rounds/hangman';
import { MAX_TYPED_LENGTH } from '@/engine/study/cards';
import styles from '@/features/rooms/show/stage.module.css';
import { TopFive } from '@/features/rooms/show/top-five';
import { Slots } from '@/shared/hangman/slots';
import { Difference } from '@/shared/questions/difference';
import { playSound } from '@/shared/sound/sound';
import { useSpeech } from '@/shared/sound/speech';
import { Announcer } from '@/shared/ui/layout';
import { LargeClue, LargeWord } from './large-text';
import type { WordStageProps } from './word-question';

/** The word, what it means, and the commonest slip, with no name on it. */
export function WordReveal({ view, round, board }: WordStageProps): ReactElement {
  const { t } = useLingui();
  const { hint, slots, rules } = view;
  const { picture, image, note, slip, language, hintLanguage } = round;
  const { kind } = round.prompt;
  const word = view.answer ?? '';
  const longest = Math.max(word.length, slip?.length ?? 0);
  const words = slots.map((part) =>
    part.map((slot): Slot => (slot.state === 'missed' ? { ...slot, state: 'found' } : slot)),
  );
  useEffect(() => playSound('right'), []);
  useSpeech(rules.supports.clueAloud ? [[word, language]] : []);

  return (
    <div className={styles.pair}>
      <section
        className={styles.board}
        data-accent="green"
        data-crowded={longest > MAX_TYPED_LENGTH || Boolean(image && slip)}
        data-sentences={longest > MAX_TYPED_LENGTH}
        aria-label={t`The answer`}
      >
        {kind === 'hangman' ? (
          <div className={styles.wide}>
            <Slots view={{ words, guesses: [], alphabet: language }} />
          </div>
        ) : (
          <LargeWord word={word} language={language} />
        )}
        {note && <p className={styles.slip}>{note}</p>}
        <LargeClue {...{ hint, picture, image }} language={hintLanguage} />
        {slip && !board && (
          <div className={styles.slip} data-testid="slip">
            {kind === 'hangman' || hasChoices(kind) ? (
              <p>
                {kind === 'hangman' ? t`The commonest wrong letter:` : t`Not to be mixed up with`}{' '}
                <b lang={language} translate="no">
                  {slip}
                </b>
              </p>
            ) : (
              <Difference typed={slip} card={{ word, language }} label={t`The commonest slip`} />
            )}
          </div>
        )}
        <Announcer>{word}</Announcer>
      </section>
      {board ? board.spread : <TopFive view={view} />}
    </div>
  );
}
