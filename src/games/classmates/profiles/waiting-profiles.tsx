import { plural } from '@lingui/core/macro';
import { useLingui } from '@lingui/react/macro';
import type { ReactElement } from 'react';
import { waitingProfiles } from '@/engine/classmates/profiles';
import type { SchoolClass } from '@/engine/people/people';
import { classFormat } from '@/records/classes/class-record';
import { useRecords } from '@/records/document/use-records';
import { ButtonLink } from '@/shared/ui/button';
import { useCollectingProfiles } from './collecting';
import { UnreadProfiles } from './unread-profiles';

/** Opening a class fetches its profiles too. */
export function WaitingProfiles({ schoolClass }: { schoolClass: SchoolClass }): ReactElement {
  useCollectingProfiles(schoolClass);
  return (
    <>
      <UnreadProfiles collection={schoolClass.collection} />
      <ReviewLink schoolClass={schoolClass} />
    </>
  );
}

export function ReviewLink({ schoolClass }: { schoolClass: SchoolClass }): ReactElement | null {
  const { t } = useLingui();
  const profiles = waitingProfiles(schoolClass).length;
  if (profiles === 0) return null;
  return (
    <ButtonLink look="primary" accent="yellow" to={`/classmates/${schoolClass.id}/collect?review`}>
      {t`Review ${plural(profiles, { one: '# profile', other: '# profiles' })}`}
    </ButtonLink>
  );
}

export function WaitingCount({ schoolClass }: { schoolClass: SchoolClass }): ReactElement {
  const { t } = useLingui();
  const profiles = waitingProfiles(schoolClass).length;
  return (
    <p role="status">
      {profiles === 0
        ? t`No profiles are waiting`
        : t`${plural(profiles, { one: '# profile is', other: '# profiles are' })} waiting`}
    </p>
  );
}

/** Fetches the profiles of every class that is collecting them, and shows nothing. */
export function CollectAllProfiles(): ReactElement[] {
  return useRecords(classFormat).map((one) => <CollectProfiles key={one.id} schoolClass={one} />);
}

function CollectProfiles({ schoolClass }: { schoolClass: SchoolClass }): null {
  useCollectingProfiles(schoolClass);
  return null;
}
