import { useLingui } from '@lingui/react/macro';
import type { ReactElement } from 'react';
import type { MeetingView } from '@/engine/study/meeting';
import type { Supports } from '@/engine/supports';
import { speak, useHasVoice, type Utterance } from '@/shared/sound/speech';
import { Button } from '@/shared/ui/button';
import { focusOnMount } from '@/shared/ui/focus';
import { Panel, Row } from '@/shared/ui/layout';
import styles from './board.module.css';
import { ClueCard } from './clue';
import { Prompt, PROMPT_ID } from './prompt';

/** From this many characters, a word at its largest would not fit a phone's line. */
const LONG_WORD = 12;

interface MeetingProps extends MeetingView {
  supports: Supports;
  onNext: () => void;
}

/** A new word, shown and said with all that its entry has, before it is asked. */
export function Meeting({ card, number, count, supports, onNext }: MeetingProps): ReactElement {
  const { t } = useLingui();
  const { word, note, sentence, language, hintLanguage = language } = card;
  const hasVoice = useHasVoice(language);
  const lines = [word, sentence].map((said): Utterance => [said, language]);
  return (
    <div className={styles.board} data-testid="meeting">
      <Panel centred accent="yellow" className={styles.asking}>
        <Prompt instruction={count > 1 ? t`New word ${number} of ${count}` : t`A new word`}>
          <p
            className={styles.word}
            data-large={word.length < LONG_WORD}
            lang={language}
            dir="auto"
            translate="no"
          >
            {word}
          </p>
          {note && (
            <p className={styles.note} dir="auto">
              {note}
            </p>
          )}
          <ClueCard question={{ clue: card, hintLanguage }} supports={supports} before={lines} />
          {sentence && (
            <p className={styles.note} lang={language} dir="auto">
              {sentence}
            </p>
          )}
        </Prompt>
        <Row>
          {hasVoice && (
            <Button icon="sound" onClick={() => speak(...lines)}>
              {t`Hear it again`}
            </Button>
          )}
          <Button
            look="primary"
            accent="green"
            icon="next"
            ref={focusOnMount}
            aria-describedby={PROMPT_ID}
            onClick={onNext}
          >
            {t`Next`}
          </Button>
        </Row>
      </Panel>
    </div>
  );
}
