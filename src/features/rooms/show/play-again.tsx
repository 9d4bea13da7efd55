import { useLingui } from '@lingui/react/macro';
import { Suspense, useState, type ReactNode } from 'react';
import { Failure } from '@/shared/forms/failure';
import { useTask } from '@/shared/forms/task';
import { Button } from '@/shared/ui/button';
import { Dialog } from '@/shared/ui/dialog';
import { DRUM_ROLL_MS, useAfter } from '../delays';
import { playAgain } from '../hosting/hosting';
import type { Plan } from '../hosting/hosting-save';
import { PlanForm } from '../hosting/plan-form';
import type { HostedRoomProps } from './host';

/** The same game with a new deal, or another game. Either way the players stay. */
export function PlayAgain({
  code,
  view,
  plan,
}: HostedRoomProps & { plan: Plan | undefined }): ReactNode {
  const { t } = useLingui();
  const [choosing, choose] = useState(false);
  // What stops a new deal, such as a pack that has gone, is put right in the form.
  const dealing = useTask(
    async () => plan !== undefined && !(await playAgain(code, view.edition, plan)),
    (isDealt) => isDealt || choose(true),
  );
  if (!useAfter(DRUM_ROLL_MS)) return null;

  return (
    <>
      <Button look="primary" accent="green" aria-disabled={dealing.busy} onClick={dealing.start}>
        {t`Play again`}
      </Button>
      <Button aria-haspopup="dialog" onClick={() => choose(true)}>
        {t`Another game`}
      </Button>
      <Failure error={dealing.error} />
      {choosing && (
        <Dialog title={t`Another game`} onClose={() => choose(false)}>
          <Suspense>
            <PlanForm
              reportClassId={plan?.reportClassId}
              label={t`Play`}
              onSubmit={(next) => playAgain(code, view.edition, next)}
            />
          </Suspense>
        </Dialog>
      )}
    </>
  );
}
