import type { ReactElement } from 'react';
import { useLocation } from 'wouter';
import { useTask } from '../../../shared/forms/task';
import { Button } from '../../../shared/ui/button';
import { useMessages } from '../messages';
import { leaveRoom } from '../room-store';

export function LeaveButton(): ReactElement {
  const t = useMessages();
  const [, navigate] = useLocation();
  // With no connection another screen might not load, so the player stays at the room's door.
  const leaving = useTask(leaveRoom, (isTold) => isTold && navigate('/join'));
  return (
    <Button accent="violet" aria-disabled={leaving.busy} onClick={leaving.start}>
      {t.common.leave}
    </Button>
  );
}
