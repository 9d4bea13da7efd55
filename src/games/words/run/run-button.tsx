import { useId, type ComponentProps, type ReactElement } from 'react';
import { Button } from '@/shared/ui/button';
import styles from './run-button.module.css';

/** Continue, Leave and End run sound alike, so each says under it what becomes of the run. */
export function RunButton({
  does,
  ...button
}: { does: string } & ComponentProps<typeof Button>): ReactElement {
  const id = useId();
  return (
    <div className={styles.captioned}>
      <Button aria-describedby={id} {...button} />
      <span id={id}>{does}</span>
    </div>
  );
}
