import { msg } from '@lingui/core/macro';
import { useLingui } from '@lingui/react/macro';
import type { ReactElement } from 'react';
import { scrollToOnMount } from '@/shared/ui/focus';
import { Message } from '@/shared/ui/layout';
import { useRoom } from './connection/room-store';

const ROOM_REFUSAL_TEXTS = {
  'no-answer': msg`The server did not answer. Check the connection and try again.`,
  'bad-request': msg`The server did not understand that. Reload the page and try again.`,
  'too-many-requests': msg`Too fast! Wait a moment and try again.`,
  'server-error': msg`Something went wrong on the server. Try again.`,
  'server-full': msg`The server is full. Try again later.`,
  'staff-only': msg`Hosting a room needs the staff passcode.`,
  'no-such-room': msg`No room has that code. Check it and try again.`,
  'room-locked': msg`The host has locked this room.`,
  'room-full': msg`This room is full.`,
  'game-over': msg`This game is over. If another one starts, press Join again.`,
  'name-taken': msg`Someone here has that nickname. Choose another.`,
  'rude-name': msg`That name is not allowed here. Choose another.`,
  removed: msg`The host has removed you from the room.`,
  'room-ended': msg`This room has closed.`,
  'server-restarted': msg`The server was restarted, and this room is gone. Ask the host for a new code.`,
  'opened-elsewhere': msg`Your place is now open in another tab.`,
  'not-allowed': msg`That cannot be done from here.`,
};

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
