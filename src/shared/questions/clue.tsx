import { useLingui } from '@lingui/react/macro';
import type { ReactElement } from 'react';
import type { QuestionView } from '@/engine/questions/questions';
import { hasClue } from '@/engine/study/cards';
import type { Supports } from '@/engine/supports';
import { useSupport } from '@/shared/settings/settings';
import { speak, useHasVoice, useSpeech, type Utterance } from '@/shared/sound/speech';
import { IconButton } from '@/shared/ui/button';
import styles from './board.module.css';
import { EntryPicture } from './entry-picture';

const LONG_QUESTION = 50;

interface ClueCardProps {
  question: Pick<QuestionView, 'clue' | 'hintLanguage'>;
  supports: Supports;
  /** It is all that the player has to go on, and so is the largest thing. */
  isQuestion?: boolean;
  /** What is said before the clue. */
  before?: Utterance[];
}

/** A question's picture and hint, read aloud where that support is on. */
export function ClueCard({
  question: { clue, hintLanguage },
  supports,
  isQuestion = false,
  before = [],
}: ClueCardProps): ReactElement | null {
  const { t } = useLingui();
  const { hint, picture, image } = clue;
  const isRead = useSupport('clueAloud', supports);
  const hasVoice = useHasVoice(hintLanguage);
  const line: Utterance = [hint, hintLanguage];
  useSpeech(isRead ? [...before, line] : before);
  if (!hasClue(clue)) return null;
  return (
    <div className={styles.clue} data-large={isQuestion && (hint?.length ?? 0) < LONG_QUESTION}>
      <p data-testid="clue">
        {image && <EntryPicture image={image} />}
        {picture && <span className={styles.picture}>{picture}</span>}
        {hint && <bdi lang={hintLanguage}>{hint}</bdi>}
      </p>
      {hint && isRead && hasVoice && (
        <IconButton icon="sound" label={t`Read the hint`} onClick={() => speak(line)} />
      )}
    </div>
  );
}
