import { plural } from '@lingui/core/macro';
import { useLingui } from '@lingui/react/macro';
import { useState, type ReactElement, type ReactNode } from 'react';
import { candidatesFor, withProfile } from '@/engine/classmates/arrivals';
import { byId } from '@/engine/collections';
import {
  changedDetails,
  detailOf,
  shownName,
  type Person,
  type SchoolClass,
} from '@/engine/people/people';
import { Portrait } from '@/records/classes/portrait';
import { ConfirmButton } from '@/shared/forms/confirm-button';
import { Failure } from '@/shared/forms/failure';
import { Select } from '@/shared/forms/field';
import { useTask } from '@/shared/forms/task';
import { Button, ButtonLink } from '@/shared/ui/button';
import { focusOnMount } from '@/shared/ui/focus';
import { Lines, Panel, Row } from '@/shared/ui/layout';
import { PersonChange } from '../person-change';
import styles from './collect.module.css';
import { approve, discard } from './collecting';

interface ReviewProps {
  schoolClass: SchoolClass;
  onDecided: () => void;
}

/** One profile at a time, so that a double tap cannot approve the next one unseen. */
export function ProfileReview({ schoolClass, onDecided }: ReviewProps): ReactElement {
  const { t } = useLingui();
  const { id, arrivals } = schoolClass;
  const [place, setPlace] = useState(0);
  const arrival = arrivals[place] ?? arrivals[0];
  const remove = (people: Person[]): Promise<void> =>
    discard(
      id,
      people.map((one) => one.id),
    ).then(onDecided);

  if (!arrival)
    return (
      <Panel
        centred
        accent="green"
        heading={t`Nothing left to review`}
        tabIndex={-1}
        ref={focusOnMount}
      >
        <ButtonLink look="primary" to={`/classmates/${id}`}>
          {t`Back to the class`}
        </ButtonLink>
      </Panel>
    );
  const next = arrivals.indexOf(arrival) + 1;
  return (
    <>
      <Arrival key={arrival.id} {...{ schoolClass, arrival, onDecided }}>
        <ConfirmButton
          label={t`Discard`}
          question={t`Delete the profile sent as ${{ name: detailOf(arrival, 'name') }}? This cannot be undone.`}
          onConfirm={() => remove([arrival])}
        />
        {arrivals.length > 1 && (
          <Button onClick={() => setPlace(next % arrivals.length)}>{t`Later`}</Button>
        )}
      </Arrival>
      <div className={styles.rest}>
        <p role="status">
          {arrivals.length === 0
            ? t`No profiles are waiting`
            : t`${plural({ profiles: arrivals.length }, { one: '# profile is', other: '# profiles are' })} waiting`}
        </p>
        {arrivals.length > 1 && (
          <ConfirmButton
            small
            label={t`Discard all`}
            question={t`Delete every profile that is waiting? This cannot be undone.`}
            onConfirm={() => remove(arrivals)}
          />
        )}
      </div>
    </>
  );
}

const [NEW, UNDECIDED] = ['new', ''];

function Arrival({
  schoolClass: { id, people },
  arrival,
  onDecided,
  children,
}: ReviewProps & { arrival: Person; children: ReactNode }): ReactElement {
  const { t } = useLingui();
  const [candidates] = useState(() => candidatesFor(arrival, people).map((one) => one.id));
  const [chosen, choose] = useState(candidates.length > 1 ? UNDECIDED : (candidates[0] ?? NEW));
  const approving = useTask(
    () => approve(id, arrival.id, chosen === NEW ? null : chosen),
    onDecided,
  );
  const others = people.map((one) => one.id).filter((one) => !candidates.includes(one));
  const personOf = byId(people);
  const person = personOf.get(chosen);
  const after = person && withProfile(person, arrival);

  function nameOf(option: string): string {
    const one = personOf.get(option);
    if (!one) return option === NEW ? t`Add as a new person` : t`Choose…`;
    return [shownName(one), one.schoolId, one.group].filter(Boolean).join(' · ');
  }

  return (
    <Panel accent="yellow">
      <div className={styles.arrival} data-testid="arrival" tabIndex={-1} ref={focusOnMount}>
        <Portrait photoId={arrival.photoId} alt={t`The photo that they sent`} />
        <div>
          <h2>
            <bdi>{detailOf(arrival, 'name')}</bdi>
          </h2>
          {arrival.preferred && <p>{t`Goes by ${{ name: arrival.preferred }}`}</p>}
          {arrival.note && <p>{t`Say it: ${{ note: arrival.note }}`}</p>}
        </div>
      </div>
      <Select
        label={t`On your list`}
        detail={chosen === UNDECIDED ? t`The name fits more than one person.` : undefined}
        options={[...(chosen === UNDECIDED ? [UNDECIDED] : []), ...candidates, NEW, ...others]}
        nameOf={nameOf}
        value={chosen}
        onChange={choose}
      />
      {after && changedDetails(person, after).length > 0 && (
        <Lines>
          <PersonChange before={person} after={after} />
        </Lines>
      )}
      <Failure error={approving.error} />
      <Row>
        <Button
          look="primary"
          accent="green"
          icon="check"
          aria-disabled={approving.busy || chosen === UNDECIDED}
          onClick={() => chosen !== UNDECIDED && approving.start()}
        >
          {t`Approve`}
        </Button>
        {children}
      </Row>
    </Panel>
  );
}
