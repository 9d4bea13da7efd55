import { useLingui } from '@lingui/react/macro';
import type { ReactElement } from 'react';
import { keepFocus } from '@/shared/ui/focus';
import { Icon } from '@/shared/ui/icon';
import { ClueFrame } from '../play/face-layout';
import { TypeName, type TypeNameProps } from '../play/type-name';
import { useVoice } from './use-voice';
import { VOICE_TEXTS } from './voice-texts';
import styles from './voices.module.css';

interface NameByVoiceProps extends Omit<TypeNameProps, 'clue'> {
  greetingId: string;
  /** Takes the greeting's place once the question is answered. */
  face: ReactElement | null;
}

/** Enter with no name plays the greeting again, so that a typist need not leave the field. */
export function NameByVoice({
  greetingId,
  face,
  onAnswer,
  ...rest
}: NameByVoiceProps): ReactElement {
  const { t } = useLingui();
  const { play, isPlaying, isMissing } = useVoice(greetingId, { autoPlay: !rest.result });
  const greeting = (
    <ClueFrame>
      <button
        type="button"
        className={styles.greeting}
        data-playing={isPlaying}
        onMouseDown={keepFocus}
        onClick={play}
      >
        <Icon name={isMissing ? 'muted' : 'sound'} />
        {isMissing ? t`This recording is not on this device.` : t(VOICE_TEXTS.greetingId.play)}
      </button>
    </ClueFrame>
  );
  return (
    <TypeName
      {...rest}
      clue={(rest.result && face) || greeting}
      onAnswer={(name) => (name.trim() ? onAnswer(name) : play())}
    />
  );
}
