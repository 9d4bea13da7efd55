import { useLingui } from '@lingui/react/macro';
import type { ReactNode } from 'react';
import { Failure } from '@/shared/forms/failure';
import { useTask } from '@/shared/forms/task';
import { Button } from '@/shared/ui/button';
import { DRUM_ROLL_MS, useAfter } from '../delays';
import type { DealFault } from '../games/room-game';
import type { Plan } from '../hosting/hosting-save';

interface PlayAgainProps {
  /** Undefined if this device has forgotten it. */
  plan: Plan | undefined;
  deal: (plan: Plan) => Promise<DealFault | null>;
  /** Opens the form, which is also where to put right what stops a deal, such as a pack that has gone. */
  onAnother: () => void;
  isFormInDialog?: boolean;
  children?: ReactNode;
}

/** The same game with a new deal, or another game. Either way the players stay. */
export function PlayAgain(props: PlayAgainProps): ReactNode {
  const { plan, deal, onAnother, isFormInDialog, children } = props;
  const { t } = useLingui();
  const dealing = useTask(async () => {
    if (!plan || (await deal(plan))) onAnother();
  });
  if (!useAfter(DRUM_ROLL_MS)) return null;
  return (
    <>
      <Button look="primary" accent="green" aria-disabled={dealing.busy} onClick={dealing.start}>
        {t`Play again`}
      </Button>
      <Button
        aria-haspopup={isFormInDialog && 'dialog'}
        onClick={onAnother}
      >{t`Another game`}</Button>
      <Failure error={dealing.error} />
      {children}
    </>
  );
}
