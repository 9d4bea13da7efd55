import { useState, type ReactElement } from 'react';
import { useSearchParams } from 'wouter';
import type { SchoolClass } from '../../../engine/people/people';
import { newId } from '../../../shared/browser/chance';
import { hasServer } from '../../../shared/browser/server';
import { Failure } from '../../../shared/forms/failure';
import { useTask } from '../../../shared/forms/task';
import { Screen } from '../../../shared/screen/screen';
import { useStaff } from '../../../shared/staff/use-staff';
import { Button, ButtonLink } from '../../../shared/ui/button';
import { Bullets, Middle, Panel } from '../../../shared/ui/layout';
import { WithClass } from '../with-class';
import { startCollecting, useCollecting } from './collecting';
import { Invitation } from './invitation';
import { useMessages } from './messages';
import { Review } from './review';
import { UnreadProfiles } from './unread-profiles';

const EVERY_MS = 3000;

export function CollectScreen(): ReactElement {
  return <WithClass own>{(schoolClass) => <CollectPage schoolClass={schoolClass} />}</WithClass>;
}

/** The code is for the projector, so what has arrived is on a page of its own. */
function CollectPage({ schoolClass }: { schoolClass: SchoolClass }): ReactElement {
  const t = useMessages().profiles;
  const { id, name, collection, arrivals } = schoolClass;
  const isReviewing = useSearchParams()[0].has('review');
  const { error, refetch } = useCollecting(schoolClass, EVERY_MS);
  const here = `/classmates/${id}/collect`;

  const review = arrivals.length > 0 && (
    <ButtonLink look="primary" accent="yellow" to={`${here}?review`}>
      {t.review(arrivals.length)}
    </ButtonLink>
  );
  return (
    <Screen
      title={`${t.title} · ${name}`}
      accent="pink"
      back={isReviewing && collection ? here : `/classmates/${id}`}
    >
      <Failure error={error} />
      {isReviewing ? (
        <Middle>
          <UnreadProfiles collection={collection} />
          <Review schoolClass={schoolClass} onDecided={() => void refetch()} />
        </Middle>
      ) : collection ? (
        <Invitation classId={id} collection={collection}>
          <p role="status">{t.waiting(arrivals.length)}</p>
          <UnreadProfiles collection={collection} />
          {review}
        </Invitation>
      ) : (
        <Middle>
          {review}
          <BeforeCollecting classId={id} />
        </Middle>
      )}
    </Screen>
  );
}

function BeforeCollecting({ classId }: { classId: string }): ReactElement {
  const { profiles: t, editing } = useMessages();
  const [label] = useState(newId);
  const { asStaff, passcodeDialog } = useStaff();
  const starting = useTask(() => asStaff(() => startCollecting(classId, label)));
  return (
    <Panel accent="pink" heading={editing.fromPhones}>
      {hasServer ? (
        <>
          <Bullets items={t.how} />
          <Failure error={starting.error} />
          <Button
            look="primary"
            icon="phone"
            aria-disabled={starting.busy}
            onClick={starting.start}
          >
            {t.start}
          </Button>
        </>
      ) : (
        <>
          <p>{t.noServer}</p>
          <ButtonLink look="primary" icon="camera" to={`/classmates/${classId}/profile`}>
            {editing.profile.passRound}
          </ButtonLink>
        </>
      )}
      {passcodeDialog}
    </Panel>
  );
}
