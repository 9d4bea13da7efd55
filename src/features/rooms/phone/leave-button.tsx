import { useLingui } from '@lingui/react/macro';
import type { ReactElement } from 'react';
import { useLocation } from 'wouter';
import { useTask } from '@/shared/forms/task';
import { Button } from '@/shared/ui/button';
import { leaveRoom } from '../connection/room-store';

export function LeaveButton(): ReactElement {
  const { t } = useLingui();
  const [, navigate] = useLocation();
  // With no connection another screen might not load, so the player stays on the room's own page.
  const leaving = useTask(leaveRoom, (isTold) => isTold && navigate('/join'));
  return (
    <Button accent="violet" aria-disabled={leaving.busy} onClick={leaving.start}>
      {t`Leave`}
    </Button>
  );
}
