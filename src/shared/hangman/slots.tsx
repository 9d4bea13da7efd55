import type { I18n } from '@lingui/core';
import { msg } from '@lingui/core/macro';
import { useLingui } from '@lingui/react/macro';
import { useState, type CSSProperties, type ReactElement } from 'react';
import type { RoundView } from '@/engine/rounds/hangman';
import type { Direction } from '@/shared/i18n/direction';
import { useFrameLater } from '@/shared/play/frame-later';
import styles from './slots.module.css';

/** Past this, a word breaks across lines rather than shrinking further. */
const MOST_IN_A_ROW = 14;

/** The slots as a screen reader should say them. */
export function spokenPattern({ words }: Pick<RoundView, 'words'>, i18n: I18n): string {
  return words
    .map((word) => word.map(({ text }) => text || i18n.t(msg`blank`)).join(', '))
    .join(`; ${i18n.t(msg`space`)}; `);
}

export function Slots({
  view,
  dir = 'ltr',
}: {
  /** That of the word, whatever the page's is. */
  dir?: Direction;
  view: Pick<RoundView, 'words' | 'guesses'> & Partial<RoundView>;
}): ReactElement {
  const { t, i18n } = useLingui();
  const [guessesAtMount] = useState(view.guesses.length);
  // Points fly a frame after their letter, and not at all for a guess made before a reload.
  const followed = useFrameLater(view.guesses.length);
  const pointsFly = followed === view.guesses.length && followed > guessesAtMount;
  const lengths = view.words.map(({ length }) => length);
  const total = lengths.reduce((sum, length) => sum + length, 0);
  // Wide enough for the longest word, and for the whole answer on about two lines.
  const across = Math.min(MOST_IN_A_ROW, Math.max(...lengths, Math.ceil(total * 0.6)));
  const fit: CSSProperties = { '--across': across, '--total': total + lengths.length - 1 };

  return (
    <div
      className={styles.frame}
      role="img"
      aria-label={t`${{ letters: total }}-letter answer: ${{ pattern: spokenPattern(view, i18n) }}`}
    >
      <div className={styles.slots} style={fit} lang={view.alphabet} dir={dir} translate="no">
        {view.words.map((word, wordIndex) => (
          <div key={wordIndex} className={styles.word}>
            {word.map(({ text, state, justScored }, index) => (
              <div key={index} className={styles.slot} data-state={state}>
                <span data-testid="slot">{text}</span>
                {justScored > 0 && pointsFly && (
                  <span className={styles.points} data-points={`+${justScored}`} />
                )}
              </div>
            ))}
          </div>
        ))}
      </div>
    </div>
  );
}
