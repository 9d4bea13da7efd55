import type { ReactElement } from 'react';
import type { Supports } from '../../../engine/supports';
import { hasClue } from '../../../engine/words/cards';
import type { QuestionView } from '../../../engine/words/question-view';
import { useSupport } from '../../../shared/settings/settings';
import { speak, useHasVoice, useSpeech, type Line } from '../../../shared/sound/speech';
import { IconButton } from '../../../shared/ui/button';
import styles from './board.module.css';
import { useMessages } from './messages';

interface ClueCardProps {
  question: Pick<QuestionView, 'clue' | 'hintLanguage'>;
  supports: Supports;
  /** What is said before the clue. */
  before?: Line[];
}

/** A question's picture and hint, read aloud where that support is on. */
export function ClueCard({
  question: { clue, hintLanguage },
  supports,
  before = [],
}: ClueCardProps): ReactElement | null {
  const t = useMessages().learn;
  const { hint, picture } = clue;
  const isRead = useSupport('clueAloud', supports);
  const hasVoice = useHasVoice(hintLanguage);
  const line: Line = [hint, hintLanguage];
  useSpeech(isRead ? [...before, line] : before);
  if (!hasClue(clue)) return null;
  return (
    <div className={styles.clue}>
      <p data-testid="clue">
        {picture && <span className={styles.picture}>{picture}</span>}
        {hint && <bdi lang={hintLanguage}>{hint}</bdi>}
      </p>
      {hint && isRead && hasVoice && (
        <IconButton icon="sound" label={t.readClue} onClick={() => speak(line)} />
      )}
    </div>
  );
}
