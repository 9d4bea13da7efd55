import { useLingui } from '@lingui/react/macro';
import { useState, type ReactElement, type ReactNode } from 'react';
import type { Card } from '@/engine/study/cards';
import { useTimeout } from '@/features/rooms/delays';
import { isSoundOn, useSettings } from '@/shared/settings/settings';
import { type Utterance, speak, useHasVoice, useSpeech } from '@/shared/sound/speech';
import { Button } from '@/shared/ui/button';
import { Row } from '@/shared/ui/layout';
import { LargeWord } from './large-text';

const PEEK_MS = 3000;

function useIsSpoken({ language }: Card): boolean {
  const hasSound = useSettings((settings) => isSoundOn(settings, 'sound'));
  return useHasVoice(language) && hasSound;
}

/** Where the device cannot say the word, the class sees it during the countdown instead. */
export function LookAtIt({ card }: { card: Card }): ReactNode {
  return useIsSpoken(card) ? null : <LargeWord {...card} />;
}

/** Says the word, its sentence and the word again. She can also show it for a moment. */
export function Dictation({ card, readsClue }: { card: Card; readsClue: boolean }): ReactElement {
  const { t } = useLingui();
  const { word, sentence, hint, language, hintLanguage = language } = card;
  const isSpoken = useIsSpoken(card);
  const [peeking, peek] = useState(false);
  const lines = [word, sentence, word].map((said): Utterance => [said, language]);
  useSpeech([...(isSpoken ? lines : []), [readsClue ? hint : null, hintLanguage]]);
  useTimeout(peeking ? PEEK_MS : null, () => peek(false));

  return (
    <>
      {peeking && <LargeWord {...card} />}
      <Row>
        {isSpoken && (
          <Button icon="sound" onClick={() => speak(...lines)}>
            {t`Say it again`}
          </Button>
        )}
        {isSpoken && <Button onClick={() => speak([word, language, 'slow'])}>{t`Slower`}</Button>}
        <Button icon="bulb" aria-pressed={peeking} onClick={() => peek(!peeking)}>
          {t`Show it for a moment`}
        </Button>
      </Row>
    </>
  );
}
