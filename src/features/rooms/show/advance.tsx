import type { MessageDescriptor } from '@lingui/core';
import { msg } from '@lingui/core/macro';
import { useLingui } from '@lingui/react/macro';
import { useEffect, useEffectEvent, type ReactNode } from 'react';
import type { HostView } from '@/engine/room/room-view';
import { useGameKeys } from '@/shared/play/game-keys';
import { Button } from '@/shared/ui/button';
import { focusOnMount } from '@/shared/ui/focus';
import { SETTLING_MS, useAfter } from '../delays';
import { gameOf } from '../games/room-games';

/** What a presenter's clicker sends for its forward button. */
const FORWARD_KEYS = ['PageDown', 'ArrowRight'];

/** How long a reveal stays, where the game moves on by itself. */
const REVEAL_MS = 8000;

const LABELS = { start: msg`Start`, reveal: msg`Show the answer`, podium: msg`To the podium` };

interface AdvanceProps {
  view: HostView;
  byItself?: boolean;
  /** In place of the usual one. */
  label?: MessageDescriptor;
  onAdvance: (move: 'start' | 'end-word' | 'next') => void;
}

/** The button that moves the game to its next step. Give it a new key at each step. */
export function Advance({ view, byItself, label, onAdvance }: AdvanceProps): ReactNode {
  const { t } = useLingui();
  const game = gameOf(view);
  const { phase, number, count, countdown, players } = view;
  const isSettled = useAfter(SETTLING_MS);
  // A lesson is ended early only from the teacher's tools.
  const isOffered = !countdown && !(game.rules.isWhole && phase === 'playing');
  const isReady = isOffered && isSettled && (players.length > 0 || phase !== 'lobby');

  function advance(): void {
    const type = phase === 'lobby' ? 'start' : phase === 'playing' ? 'end-word' : 'next';
    if (isReady) onAdvance(type);
  }

  useGameKeys((event) => {
    if (!FORWARD_KEYS.includes(event.key)) return;
    event.preventDefault();
    advance();
  });

  const moveOn = useEffectEvent(advance);
  const isTimed = byItself && phase === 'revealed';
  useEffect(() => {
    if (!isTimed) return;
    const timer = setTimeout(moveOn, REVEAL_MS);
    return () => clearTimeout(timer);
  }, [isTimed]);

  if (!isOffered) return null;
  const onward = (number < count && game.roundLabels?.next) || LABELS.podium;
  const usual = phase === 'lobby' ? LABELS.start : phase === 'playing' ? LABELS.reveal : onward;
  return (
    <Button
      look={phase === 'lobby' ? 'big' : phase === 'playing' ? 'plain' : 'primary'}
      accent="green"
      // Enter would otherwise cut short a question that the class is still answering.
      ref={phase === 'playing' ? undefined : focusOnMount}
      aria-keyshortcuts={FORWARD_KEYS.join(' ')}
      aria-disabled={!isReady}
      data-settling={!isSettled && phase !== 'lobby'}
      onClick={advance}
    >
      {t(label ?? usual)}
    </Button>
  );
}
