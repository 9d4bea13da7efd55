import { msg } from '@lingui/core/macro';
import { useLingui } from '@lingui/react/macro';
import type { ReactElement } from 'react';
import { scrollToOnMount } from '@/shared/ui/focus';
import { Message } from '@/shared/ui/layout';
import { useRoom } from './connection/room-store';
import { ROOM_REFUSAL_TEXTS } from './room-refusal-texts';

const TOO_LATE_TEXTS = {
  answer: msg`Your last answer came too late, so it did not count.`,
  guess: msg`Your last letter came too late, so it did not count.`,
  nudge: msg`Your last nudge came too late, so it did not count.`,
};

export function RoomTrouble(): ReactElement | null {
  const { t } = useLingui();
  const { offline, problem, waiting, late } = useRoom();
  const isAnswerWaiting = waiting.some(({ event }) => event !== 'host');
  if (offline)
    return (
      <Message tone="warning">
        {isAnswerWaiting
          ? t`No connection. Your answer is waiting. Trying again…`
          : t`No connection. Trying again…`}
      </Message>
    );
  if (problem === 'held-up')
    return (
      <Message tone="warning">{t`The server cannot take moves just now. Yours are kept. Trying again…`}</Message>
    );
  if (late && !problem) return <Message tone="warning">{t(TOO_LATE_TEXTS[late])}</Message>;
  return (
    problem && (
      <div ref={scrollToOnMount}>
        <Message tone="bad">{t(ROOM_REFUSAL_TEXTS[problem])}</Message>
      </div>
    )
  );
}
