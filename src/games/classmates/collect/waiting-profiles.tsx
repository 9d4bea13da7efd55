import { plural } from '@lingui/core/macro';
import { useLingui } from '@lingui/react/macro';
import type { ReactElement } from 'react';
import type { SchoolClass } from '@/engine/people/people';
import { classFormat } from '@/records/classes/class-record';
import { useRecords } from '@/shared/storage/use-records';
import { ButtonLink } from '@/shared/ui/button';
import { Panel, Row } from '@/shared/ui/layout';
import { useCollectingProfiles } from './collecting';
import { UnreadProfiles } from './unread-profiles';

/** Opening a class fetches its profiles too. */
export function WaitingProfiles({ schoolClass }: { schoolClass: SchoolClass }): ReactElement {
  const { t } = useLingui();
  const { id, arrivals, collection } = schoolClass;
  useCollectingProfiles(schoolClass);
  return (
    <>
      <UnreadProfiles collection={collection} />
      {arrivals.length > 0 && (
        <Panel accent="yellow" heading={t`Profiles`}>
          <Row>
            <ButtonLink look="primary" to={`/classmates/${id}/collect?review`}>
              {t`Review ${plural({ profiles: arrivals.length }, { one: '# profile', other: '# profiles' })}`}
            </ButtonLink>
          </Row>
        </Panel>
      )}
    </>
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
