import type { ReactElement } from 'react';
import type { SchoolClass } from '../../../engine/people/people';
import { ButtonLink } from '../../../shared/ui/button';
import { Panel, Row } from '../../../shared/ui/layout';
import { useCollecting } from './collecting';
import { useMessages } from './messages';

/** Opening a class fetches its profiles too, before the server lets them go. */
export function WaitingProfiles({
  schoolClass,
}: {
  schoolClass: SchoolClass;
}): ReactElement | null {
  const t = useMessages().profiles;
  const { id, arrivals } = schoolClass;
  useCollecting(schoolClass);
  return arrivals.length === 0 ? null : (
    <Panel accent="yellow" heading={t.title}>
      <Row>
        <ButtonLink look="primary" to={`/classmates/${id}/collect?review`}>
          {t.review(arrivals.length)}
        </ButtonLink>
      </Row>
    </Panel>
  );
}
