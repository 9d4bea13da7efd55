import type { ReactElement } from 'react';
import type { SchoolClass } from '../../../engine/people/people';
import { useRecords } from '../../../shared/storage/use-records';
import { ButtonLink } from '../../../shared/ui/button';
import { Panel, Row } from '../../../shared/ui/layout';
import { classFormat } from '../class-record';
import { useCollecting } from './collecting';
import { useMessages } from './messages';
import { UnreadProfiles } from './unread-profiles';

/** Opening a class fetches its profiles too. */
export function WaitingProfiles({ schoolClass }: { schoolClass: SchoolClass }): ReactElement {
  const t = useMessages().profiles;
  const { id, arrivals, collection } = schoolClass;
  useCollecting(schoolClass);
  return (
    <>
      <UnreadProfiles collection={collection} />
      {arrivals.length > 0 && (
        <Panel accent="yellow" heading={t.title}>
          <Row>
            <ButtonLink look="primary" to={`/classmates/${id}/collect?review`}>
              {t.review(arrivals.length)}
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
  useCollecting(schoolClass);
  return null;
}
