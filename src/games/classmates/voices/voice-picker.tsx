import { msg } from '@lingui/core/macro';
import { useLingui } from '@lingui/react/macro';
import { useId, useRef, type ReactElement } from 'react';
import { VOICES, type Voice } from '@/engine/people/people';
import { VOICE_SECONDS } from '@/records/classes/voice-samples';
import { Button, IconButton } from '@/shared/ui/button';
import { Announcer, Message } from '@/shared/ui/layout';
import { PlayVoice } from './play-voice';
import type { VoiceChoice } from './use-voice-choice';
import { VOICE_TEXTS } from './voice-texts';
import styles from './voices.module.css';

const FAULT_TEXTS = {
  insecure: msg`Browsers allow the microphone only at an https address, and this one is plain http.`,
  refused: msg`The microphone is blocked. Allow it in the browser’s settings for this site, and try again.`,
  missing: msg`This device has no microphone.`,
  failed: msg`The recording did not work. Close any other app that uses the microphone, and try again.`,
  silent: msg`Nothing was heard. Try again, closer to the microphone.`,
};

export function VoicePicker({ voices }: { voices: VoiceChoice }): ReactElement[] {
  return VOICES.map((voice) => <VoiceField key={voice} voice={voice} voices={voices} />);
}

function VoiceField({ voice, voices }: { voice: Voice; voices: VoiceChoice }): ReactElement {
  const { t } = useLingui();
  const [titleId, detailId] = [useId(), useId()];
  const recordButton = useRef<HTMLButtonElement>(null);
  const { taking, failed } = voices;
  const texts = VOICE_TEXTS[voice];
  const id = voices.ids[voice];
  const unsaved = voices.recordings.find((one) => one.id === id);
  const isTaking = taking?.voice === voice;

  function remove(): void {
    voices.remove(voice);
    recordButton.current?.focus();
  }

  return (
    <div className={styles.field} role="group" aria-labelledby={titleId}>
      <b id={titleId}>{t(texts.title)}</b>
      <div className={styles.controls}>
        <Button
          ref={recordButton}
          icon="microphone"
          {...(isTaking && { look: 'primary', accent: 'red' })}
          aria-describedby={isTaking ? undefined : detailId}
          aria-disabled={taking !== null && !isTaking}
          onClick={() => (isTaking ? voices.stop() : voices.record(voice))}
        >
          {isTaking ? t`Stop` : id ? t`Record again` : t`Record`}
        </Button>
        {isTaking && (
          <span
            className={taking.hasBegun ? styles.speakNow : undefined}
            style={{ '--seconds': VOICE_SECONDS }}
          >
            {taking.hasBegun ? t`Speak now` : t`Allow the microphone…`}
          </span>
        )}
        {id && !taking && (
          <>
            <PlayVoice voice={voice} id={id} unsaved={unsaved} />
            <IconButton icon="trash" label={t(texts.remove)} onClick={remove} />
          </>
        )}
      </div>
      <p id={detailId}>{t(texts.detail)}</p>
      {/* Nothing is announced during a recording, where the microphone would pick it up. */}
      <Announcer>{unsaved && !isTaking ? t`Recorded` : ''}</Announcer>
      {failed?.voice === voice && <Message tone="bad">{t(FAULT_TEXTS[failed.fault])}</Message>}
    </div>
  );
}
