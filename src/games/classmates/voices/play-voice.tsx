import { useLingui } from '@lingui/react/macro';
import type { ReactElement } from 'react';
import type { Voice } from '@/engine/people/people';
import { IconButton } from '@/shared/ui/button';
import { useVoice, type VoiceOptions } from './use-voice';
import { VOICE_TEXTS } from './voice-texts';
import styles from './voices.module.css';

interface PlayVoiceProps extends VoiceOptions {
  voice: Voice;
  id: string;
}

export function PlayVoice({ voice, id, ...options }: PlayVoiceProps): ReactElement {
  const { t } = useLingui();
  const { play, isPlaying, isMissing } = useVoice(id, options);
  return (
    <span className={styles.play} data-playing={isPlaying}>
      <IconButton
        icon={isMissing ? 'muted' : 'sound'}
        label={isMissing ? t`This recording is not on this device.` : t(VOICE_TEXTS[voice].play)}
        aria-disabled={isMissing}
        onClick={play}
      />
    </span>
  );
}
