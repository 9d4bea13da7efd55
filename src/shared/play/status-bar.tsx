import { useLingui } from '@lingui/react/macro';
import type { ReactElement, ReactNode } from 'react';
import { formatClock } from '@/shared/i18n/formats';
import { SoundSwitch } from '@/shared/sound/sound-switch';
import { useFrameLater } from './frame-later';
import styles from './status-bar.module.css';

export const URGENT_SECONDS = 10;

/** The sound switch, some `Stat`s, and perhaps a button. */
export function StatusBar(props: { action?: ReactNode; children: ReactNode }): ReactElement {
  return (
    <div className={styles.bar} data-accent="green">
      <SoundSwitch />
      <Stats>{props.children}</Stats>
      {props.action}
    </div>
  );
}

export function Stats({ children }: { children: ReactNode }): ReactElement {
  return <dl className={styles.stats}>{children}</dl>;
}

interface StatProps {
  label: string;
  value: string | number;
  testId?: string;
  /** `words` may be cut short to make room for the numbers; `lively` swells when it changes. */
  look?: 'number' | 'words' | 'lively' | 'urgent';
}

export function Stat({ label, value, testId, look = 'number' }: StatProps): ReactElement {
  const swelling = useFrameLater(value);
  return (
    <div className={styles[look]}>
      <dt>{label}</dt>
      <dd data-testid={testId}>
        <bdi key={look === 'number' ? null : swelling}>{value}</bdi>
      </dd>
    </div>
  );
}

interface TimerProps {
  ms: number;
  countsDown?: boolean;
}

export function Timer({ ms, countsDown = true }: TimerProps): ReactElement {
  const { t } = useLingui();
  const seconds = Math.ceil(ms / 1000);
  const urgent = countsDown && seconds > 0 && seconds <= URGENT_SECONDS;
  return (
    <Stat
      label={t`Time`}
      value={formatClock(seconds)}
      testId="timer"
      look={urgent ? 'urgent' : 'number'}
    />
  );
}
