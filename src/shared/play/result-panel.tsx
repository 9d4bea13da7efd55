import { useId, useLayoutEffect, useState, type ReactElement, type ReactNode } from 'react';
import type { Outcome } from '../../engine/game';
import { Panel } from '../ui/layout';
import { Confetti } from './confetti';
import styles from './result-panel.module.css';

interface ResultPanelProps {
  outcome: Outcome;
  title: string;
  children: ReactNode;
}

/** Focus goes to the primary button, unless Enter there would skip a field that is on offer. */
function takeFocus(panel: HTMLElement | null): void {
  const primary = panel?.querySelector('input')
    ? null
    : panel?.querySelector<HTMLElement>('[data-primary]');
  (primary ?? panel)?.focus({ preventScroll: true });
}

const CALM_MS = 600;

/** A result appears under a finger that is still tapping or typing, so it is deaf until that stops. */
function useStillTapping(): boolean {
  const [tapping, setTapping] = useState(true);
  useLayoutEffect(() => {
    if (!tapping) return;
    let timer = setTimeout(setTapping, CALM_MS, false);
    function wait(): void {
      clearTimeout(timer);
      timer = setTimeout(setTapping, CALM_MS, false);
    }
    function onKey(event: KeyboardEvent): void {
      if (event.key === 'Tab') return setTapping(false);
      if (event.key === ' ' && event.target instanceof HTMLButtonElement) event.preventDefault();
      wait();
    }
    const listening = new AbortController();
    const { signal } = listening;
    addEventListener('pointerdown', wait, { signal });
    addEventListener('keydown', onKey, { signal });
    addEventListener('keyup', onKey, { signal });
    return () => {
      clearTimeout(timer);
      listening.abort();
    };
  }, [tapping]);
  return tapping;
}

/** How a round or a level ended. Mark the button that goes on with `data-primary`. */
export function ResultPanel({ outcome, title, children }: ResultPanelProps): ReactElement {
  const titleId = useId();
  const deaf = useStillTapping();
  return (
    <>
      <Panel
        centred
        ref={takeFocus}
        className={styles.result}
        accent={outcome === 'won' ? 'green' : 'pink'}
        data-testid="result"
        data-outcome={outcome}
        data-deaf={deaf}
        aria-labelledby={titleId}
        tabIndex={-1}
      >
        <h2 id={titleId}>{title}</h2>
        {children}
      </Panel>
      {outcome === 'won' && <Confetti />}
    </>
  );
}
