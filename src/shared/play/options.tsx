import type { ReactElement, ReactNode } from 'react';
import type { PickView } from '@/engine/rounds/pick';
import { Icon } from '@/shared/ui/icon';
import { useGameKeys } from './game-keys';
import styles from './options.module.css';

interface OptionsProps extends Omit<PickView, 'verdict'> {
  onPick: (option: string) => void;
  /** For an option that its contents do not name. */
  labelOf?: (option: string, number: number) => string;
  children: (option: string) => ReactNode;
}

/** The buttons of a pick of four, which the keys 1 to 4 also press. Their parent lays them out. */
export function Options({
  options,
  picked,
  answer,
  onPick,
  labelOf,
  children,
}: OptionsProps): ReactElement[] {
  useGameKeys(({ key }) => onPick(options[Number(key) - 1] ?? ''));
  return options.map((option, at) => {
    const mark = option === answer ? 'right' : option === picked ? 'wrong' : null;
    return (
      <button
        key={option}
        type="button"
        className={styles.option}
        data-accent={mark ? (mark === 'right' ? 'green' : 'red') : 'violet'}
        aria-label={labelOf?.(option, at + 1)}
        aria-keyshortcuts={String(at + 1)}
        aria-disabled={picked !== null}
        onClick={() => onPick(option)}
      >
        {children(option)}
        <kbd aria-hidden>
          {mark ? <Icon name={mark === 'right' ? 'check' : 'close'} /> : at + 1}
        </kbd>
      </button>
    );
  });
}
