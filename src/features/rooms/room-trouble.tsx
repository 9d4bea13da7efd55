import type { ReactElement } from 'react';
import { scrollToOnMount } from '../../shared/ui/focus';
import { Message } from '../../shared/ui/layout';
import { useMessages } from './messages';
import { useRoom } from './room-store';

export function RoomTrouble(): ReactElement | null {
  const t = useMessages().rooms;
  const { offline, problem, waiting, late } = useRoom();
  const isAnswerWaiting = waiting.some(({ event }) => event !== 'host');
  if (offline)
    return <Message tone="warning">{isAnswerWaiting ? t.answerWaits : t.reconnecting}</Message>;
  if (problem === 'held-up') return <Message tone="warning">{t.heldUp}</Message>;
  if (late && !problem) return <Message tone="warning">{t.tooLate[late]}</Message>;
  return (
    problem && (
      <div ref={scrollToOnMount}>
        <Message tone="bad">{t.refusals[problem]}</Message>
      </div>
    )
  );
}
