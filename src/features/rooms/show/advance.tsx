import { msg } from '@lingui/core/macro';
import { useLingui } from '@lingui/react/macro';
import type { ReactNode } from 'react';
import type { HostView } from '@/engine/room/room-view';
import { useGameKeys } from '@/shared/play/game-keys';
import { Button } from '@/shared/ui/button';
import { focusOnMount } from '@/shared/ui/focus';
import { SETTLING_MS, useAfter, useTimeout } from '../delays';
import { gameOf } from '../games/room-games';

/** What a presenter's clicker sends for its forward button. */
const FORWARD_KEYS = ['PageDown', 'ArrowRight'];

/** How long a reveal stays, where the game moves on by itself. */
const REVEAL_MS = 8000;

const BUTTONS = {
  start: { label: msg`Start`, look: 'big' },
  'end-word': { label: msg`Reveal`, look: 'plain' },
  next: { label: msg`Next`, look: 'primary' },
} as const;

export type Step = keyof typeof BUTTONS;

interface AdvanceProps {
  view: HostView;
  byItself?: boolean;
  onStep: (step: Step) => void;
}

/** The button that moves the game on. It must be mounted afresh at each step. */
export function Advance({ view, byItself, onStep }: AdvanceProps): ReactNode {
  const { t } = useLingui();
  const { phase, countdown, players } = view;
  const step = phase === 'lobby' ? 'start' : phase === 'playing' ? 'end-word' : 'next';
  const isSettled = useAfter(SETTLING_MS);
  // A lesson is ended early only from the teacher's tools.
  const isOffered = !countdown && !(gameOf(view).rules.isWhole && step === 'end-word');
  const isReady = isOffered && isSettled && (players.length > 0 || step !== 'start');
  const advance = (): void => void (isReady && onStep(step));

  useTimeout(byItself && step === 'next' ? REVEAL_MS : null, advance);
  useGameKeys((event) => {
    if (!FORWARD_KEYS.includes(event.key)) return;
    event.preventDefault();
    advance();
  });

  if (!isOffered) return null;
  return (
    <Button
      look={BUTTONS[step].look}
      accent="green"
      // Enter would otherwise cut short a question that the class is still answering.
      ref={step === 'end-word' ? undefined : focusOnMount}
      aria-keyshortcuts={FORWARD_KEYS.join(' ')}
      aria-disabled={!isReady}
      data-settling={!isSettled && step !== 'start'}
      onClick={advance}
    >
      {t(BUTTONS[step].label)}
    </Button>
  );
}
