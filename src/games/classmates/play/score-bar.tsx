import { useLingui } from '@lingui/react/macro';
import type { ReactElement } from 'react';
import type { Tally } from '@/engine/classmates/class-game';
import { Stat, StatusBar } from '@/shared/play/status-bar';
import { Button } from '@/shared/ui/button';

interface ScoreBarProps extends Tally {
  /** That of the class. */
  name: string;
  onFinish: (() => void) | null;
}

export function ScoreBar({ name, won, played, onFinish }: ScoreBarProps): ReactElement {
  const { t } = useLingui();
  return (
    <StatusBar action={onFinish && <Button onClick={onFinish}>{t`Finish`}</Button>}>
      <Stat look="words" label={t`Class`} value={name || t`Demo class`} />
      <Stat look="lively" label={t`Score`} value={`${won} / ${played}`} testId="score" />
    </StatusBar>
  );
}
