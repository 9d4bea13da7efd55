import { useLingui } from '@lingui/react/macro';
import type { ReactElement } from 'react';
import { useLocation } from 'wouter';
import { useSiteAddress } from '@/shared/sharing/server-info';
import { LocalhostWarning } from '@/shared/sharing/share';
import { asStaff, needsStaff } from '@/shared/staff/as-staff';
import { Panel } from '@/shared/ui/layout';
import type { DealFault } from '../games/room-game';
import { hostRoom } from './hosting';
import type { Plan } from './hosting-save';
import { PlanForm } from './plan-form';

export function HostForm({ packId }: { packId: string | null }): ReactElement {
  const { t } = useLingui();
  const [, navigate] = useLocation();

  async function open(plan: Plan): Promise<DealFault | null> {
    // Without the passcode, `RoomTrouble` says why there is no room.
    const opened = await asStaff(() => hostRoom(plan)).catch((error: unknown) => {
      if (!needsStaff(error)) throw error;
    });
    if (opened && !('code' in opened)) return opened;
    if (opened?.code) navigate(`/rooms/${opened.code}`);
    return null;
  }

  return (
    <Panel accent="violet" heading={t`For the teacher`}>
      <LocalhostWarning link={useSiteAddress()} />
      <PlanForm packId={packId} label={t`Host a room`} onSubmit={open} />
    </Panel>
  );
}
