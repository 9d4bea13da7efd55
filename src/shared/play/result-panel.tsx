import { useId, type ComponentProps, type ReactElement, type ReactNode } from 'react';
import type { Outcome } from '@/engine/game';
import { lazyPart } from '@/shared/screen/lazy';
import { Button } from '@/shared/ui/button';
import { Panel } from '@/shared/ui/layout';
import { Confetti } from './confetti';
import styles from './result-panel.module.css';
import { waitForTappingToEnd } from './second-press';

const OwnStudent = lazyPart(async () => (await import('@/shared/avatars/own-student')).OwnStudent, {
  optional: true,
});

interface ResultPanelProps {
  outcome: Outcome;
  title: string;
  /** For a game of her own in which her student is not on screen already. */
  withStudent?: boolean;
  children: ReactNode;
}

/** Focus goes to the primary button, unless Enter there would skip a field that is on offer. */
function onShown(panel: HTMLElement): () => void {
  const primary = panel.querySelector('input')
    ? null
    : panel.querySelector<HTMLElement>('[data-primary]');
  (primary ?? panel).focus({ preventScroll: true });
  return waitForTappingToEnd(panel);
}

/** How a round or a level ended. The button that goes on is a `LeadButton`. */
export function ResultPanel({
  outcome,
  title,
  withStudent,
  children,
}: ResultPanelProps): ReactElement {
  const titleId = useId();
  return (
    <>
      <Panel
        centred
        ref={onShown}
        className={styles.result}
        accent={outcome === 'won' ? 'green' : 'pink'}
        data-testid="result"
        data-outcome={outcome}
        aria-labelledby={titleId}
        tabIndex={-1}
      >
        <h2 id={titleId}>
          {withStudent && (
            <span className={styles.student}>
              <OwnStudent hasWon={outcome === 'won'} />
            </span>
          )}
          {title}
        </h2>
        {children}
      </Panel>
      {outcome === 'won' && <Confetti />}
    </>
  );
}

/** The button of a result that takes the focus. */
export function LeadButton(props: ComponentProps<typeof Button>): ReactElement {
  return <Button look="primary" accent="green" data-primary {...props} />;
}
