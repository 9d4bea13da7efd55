import type { ReactElement } from 'react';
import { useMessages } from '../../i18n/messages';
import { useRoom } from '../../state/room';
import { Message } from '../../ui/layout';

export function RoomTrouble(): ReactElement | null {
  const t = useMessages().rooms;
  const { offline, problem } = useRoom();
  if (offline) return <Message tone="warning">{t.reconnecting}</Message>;
  return problem && <Message tone="bad">{t.refusals[problem]}</Message>;
}
