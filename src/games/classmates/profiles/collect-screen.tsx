import { useLingui } from '@lingui/react/macro';
import { useState, type ReactElement } from 'react';
import { useSearchParams } from 'wouter';
import type { SchoolClass } from '@/engine/people/people';
import { WithClass } from '@/records/classes/with-class';
import { newId } from '@/shared/browser/chance';
import { hasServer } from '@/shared/browser/server';
import { Failure } from '@/shared/forms/failure';
import { TaskButton } from '@/shared/forms/task-button';
import { joinParts } from '@/shared/i18n/direction';
import { Screen } from '@/shared/screen/screen';
import { asStaff } from '@/shared/staff/as-staff';
import { ButtonLink } from '@/shared/ui/button';
import { Bullets, Middle, Panel } from '@/shared/ui/layout';
import { startCollecting, useCollectingProfiles } from './collecting';
import { Invitation } from './invitation';
import { ProfileReview } from './review';
import { UnreadProfiles } from './unread-profiles';
import { ReviewLink, WaitingCount } from './waiting-profiles';

const EVERY_MS = 3000;

export function CollectScreen(): ReactElement {
  return <WithClass own>{(schoolClass) => <CollectPage schoolClass={schoolClass} />}</WithClass>;
}

/** The code is for the projector, so what has arrived is on a page of its own. */
function CollectPage({ schoolClass }: { schoolClass: SchoolClass }): ReactElement {
  const { t } = useLingui();
  const { id, name, collection } = schoolClass;
  const isReviewing = useSearchParams()[0].has('review');
  const { error, refetch } = useCollectingProfiles(schoolClass, EVERY_MS);
  const here = `/classmates/${id}/collect`;

  return (
    <Screen
      title={joinParts([t`Profiles`, name])}
      accent="pink"
      back={isReviewing && collection ? here : `/classmates/${id}`}
    >
      <Failure error={error} />
      {isReviewing ? (
        <Middle>
          <UnreadProfiles collection={collection} />
          <ProfileReview schoolClass={schoolClass} onDecided={() => void refetch()} />
        </Middle>
      ) : collection ? (
        <Invitation classId={id} collection={collection}>
          <WaitingCount schoolClass={schoolClass} />
          <UnreadProfiles collection={collection} />
          <ReviewLink schoolClass={schoolClass} />
        </Invitation>
      ) : (
        <Middle>
          <ReviewLink schoolClass={schoolClass} />
          <BeforeCollecting classId={id} />
        </Middle>
      )}
    </Screen>
  );
}

function BeforeCollecting({ classId }: { classId: string }): ReactElement {
  const { t } = useLingui();
  const [label] = useState(newId);
  const start = (): Promise<void> => asStaff(() => startCollecting(classId, label));
  return (
    <Panel accent="pink" heading={t`Profiles from phones`}>
      {hasServer ? (
        <>
          <Bullets
            items={[
              t`Pupils scan a code, and send their name, a photo and how to say the name.`,
              t`They never see your list. The server cannot read what they send.`,
              t`Nothing changes in the class until you approve it.`,
            ]}
          />
          <TaskButton look="primary" icon="phone" work={start}>{t`Show the code`}</TaskButton>
        </>
      ) : (
        <>
          <p>{t`This needs the game’s server, and this site has none. You can pass this device round instead.`}</p>
          <ButtonLink look="primary" icon="camera" to={`/classmates/${classId}/profile`}>
            {t`Pass the device round`}
          </ButtonLink>
        </>
      )}
    </Panel>
  );
}
