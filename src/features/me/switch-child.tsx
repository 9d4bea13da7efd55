import { useLingui } from '@lingui/react/macro';
import { useState, type ReactElement } from 'react';
import { useCurrentPupil, useMustAskWho } from '@/records/pupils/current-pupil';
import { NameForm } from '@/records/pupils/name-form';
import { PupilFaces } from '@/records/pupils/pupil-faces';
import { choosePupil, labelOfPupil, usePupils } from '@/records/pupils/pupils';
import type { Pupil } from '@/records/pupils/pupils-save';
import { ConfirmButton } from '@/shared/forms/confirm-button';
import { Button, IconButton } from '@/shared/ui/button';
import { Dialog } from '@/shared/ui/dialog';
import { focusOnMount } from '@/shared/ui/focus';
import { takeOffDevice } from './take-off-device';

/** The children of the device, and the way to join or leave them. */
export function ChooseChild({ onDone }: { onDone?: () => void }): ReactElement {
  const { t } = useLingui();
  const [pupils, pupil, mustAskWho] = [usePupils(), useCurrentPupil(), useMustAskWho()];
  const [isAdding, setAdding] = useState(false);
  const [hadNobody] = useState(pupils.length === 0);
  function choose(chosen: Pupil): void {
    choosePupil(chosen);
    // The first name is that of whoever was playing already, who may have come to add another.
    if (pupils.length > 0) onDone?.();
  }
  return (
    <>
      <PupilFaces onPick={choose} />
      {isAdding || pupils.length === 0 ? (
        <NameForm
          takesFocus={isAdding}
          onPupil={choose}
          detail={
            pupils.some(({ isFirst }) => isFirst)
              ? t`You get a student, stars and a wall of your own.`
              : t`The stars and games on this device become yours. Then others can be added.`
          }
        />
      ) : (
        <Button
          ref={hadNobody ? focusOnMount : undefined}
          icon="plus"
          accent="green"
          onClick={() => setAdding(true)}
        >
          {t`Add a child`}
        </Button>
      )}
      {pupil && !mustAskWho && !isAdding && (
        <ConfirmButton
          label={t`Take me off this device`}
          question={t`This device will forget ${{ name: labelOfPupil(pupil) }}, with the stars, wall and games of that name. What has been handed in stays with the teacher.`}
          confirmLabel={t`Yes, forget me`}
          onConfirm={() => takeOffDevice(pupil)}
        />
      )}
    </>
  );
}

export function SwitchChild(): ReactElement {
  const { t } = useLingui();
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <IconButton
        icon="people"
        label={t`Who is playing?`}
        aria-haspopup="dialog"
        onClick={() => setOpen(true)}
      />
      {isOpen && (
        <Dialog title={t`Who is playing?`} onClose={() => setOpen(false)}>
          <ChooseChild onDone={() => setOpen(false)} />
        </Dialog>
      )}
    </>
  );
}
