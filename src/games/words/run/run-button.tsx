import { useId, type ComponentProps, type ReactElement } from 'react';
import type { LeadButton } from '@/shared/play/result-panel';
import { Button } from '@/shared/ui/button';
import styles from './run-button.module.css';

type RunButtonProps = ComponentProps<typeof Button> & { does: string; as?: typeof LeadButton };

/** Continue, Leave and End run sound alike, so each says under it what becomes of the run. */
export function RunButton({ does, as: Kind = Button, ...button }: RunButtonProps): ReactElement {
  const id = useId();
  return (
    <div className={styles.captioned}>
      <Kind aria-describedby={id} {...button} />
      <span id={id}>{does}</span>
    </div>
  );
}
