import { useLingui } from '@lingui/react/macro';
import type { ReactElement } from 'react';
import { shownName, type Person, type SchoolClass } from '@/engine/people/people';
import { ConfirmButton } from '@/shared/forms/confirm-button';
import { removePupilFrom } from './pupil-removal';

interface RemovePupilProps {
  schoolClass: SchoolClass;
  person: Person;
  onRemoved: () => void;
}

export function RemovePupil({ schoolClass, person, onRemoved }: RemovePupilProps): ReactElement {
  const { t } = useLingui();
  return (
    <ConfirmButton
      label={t`Remove`}
      question={t`Remove ${{ name: shownName(person) }} from this class, with their photo, results and all else that is held about them? Your data can bring them back for 30 days, but not their slip or their leaderboard scores.`}
      onConfirm={() => removePupilFrom(schoolClass.id, person).then(onRemoved)}
    />
  );
}
