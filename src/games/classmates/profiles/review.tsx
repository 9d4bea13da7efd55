import { useLingui } from '@lingui/react/macro';
import { useState, type ReactElement, type ReactNode } from 'react';
import {
  candidatesFor,
  waitingProfiles,
  withProfile,
  type WaitingProfile,
} from '@/engine/classmates/profiles';
import { byId } from '@/engine/collections';
import {
  changedDetails,
  detailOf,
  shownName,
  VOICES,
  type SchoolClass,
} from '@/engine/people/people';
import { Portrait } from '@/records/classes/portrait';
import { ConfirmButton } from '@/shared/forms/confirm-button';
import { Failure } from '@/shared/forms/failure';
import { Select } from '@/shared/forms/field';
import { useTask } from '@/shared/forms/task';
import { TaskButton } from '@/shared/forms/task-button';
import { joinParts } from '@/shared/i18n/direction';
import { Button, ButtonLink } from '@/shared/ui/button';
import { focusOnMount } from '@/shared/ui/focus';
import { Lines, Panel, Row } from '@/shared/ui/layout';
import { PersonChange } from '../person-change';
import { PlayVoice } from '../voices/play-voice';
import { VOICE_TEXTS } from '../voices/voice-texts';
import styles from './collect.module.css';
import { approve, discard } from './save-profile';
import { WaitingCount } from './waiting-profiles';

interface ReviewProps {
  schoolClass: SchoolClass;
  onDecided: () => void;
}

/** One profile at a time, so that a double tap cannot approve the next one unseen. */
export function ProfileReview({ schoolClass, onDecided }: ReviewProps): ReactElement {
  const { t } = useLingui();
  const { id } = schoolClass;
  const all = waitingProfiles(schoolClass);
  const [place, setPlace] = useState(0);
  const waiting = all[place] ?? all[0];
  const remove = (profiles: WaitingProfile[]): Promise<void> =>
    discard(id, profiles).then(onDecided);
  const edits = all.filter(({ before }) => before);

  async function approveEdits(): Promise<void> {
    for (const edit of edits) await approve(id, edit, null);
  }

  if (!waiting)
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
  const next = all.indexOf(waiting) + 1;
  return (
    <>
      <ProfileCard key={JSON.stringify(waiting)} {...{ schoolClass, waiting, onDecided }}>
        <ConfirmButton
          label={t`Discard`}
          question={t`Delete the profile sent as ${{ name: detailOf(waiting.profile, 'name') }}? This cannot be undone.`}
          onConfirm={() => remove([waiting])}
        />
        {all.length > 1 && <Button onClick={() => setPlace(next % all.length)}>{t`Later`}</Button>}
      </ProfileCard>
      <div className={styles.remaining}>
        <WaitingCount schoolClass={schoolClass} />
        {all.length > 1 && (
          <ConfirmButton
            small
            label={t`Discard all`}
            question={t`Delete every profile that is waiting? This cannot be undone.`}
            onConfirm={() => remove(all)}
          />
        )}
      </div>
      {edits.length > 1 && (
        <TaskButton work={approveEdits}>{t`Approve all from this device`}</TaskButton>
      )}
    </>
  );
}

const [NEW, UNDECIDED] = ['new', ''];

function ProfileCard({
  schoolClass: { id, people },
  waiting,
  onDecided,
  children,
}: ReviewProps & { waiting: WaitingProfile; children: ReactNode }): ReactElement {
  const { t } = useLingui();
  const { profile, before } = waiting;
  const [candidates] = useState(() =>
    (before ? [before] : candidatesFor(profile, people)).map((one) => one.id),
  );
  const [chosen, choose] = useState(candidates.length > 1 ? UNDECIDED : (candidates[0] ?? NEW));
  const approving = useTask(() => approve(id, waiting, chosen === NEW ? null : chosen), onDecided);
  const others = people.map((one) => one.id).filter((one) => !candidates.includes(one));
  const personOf = byId(people);
  const person = before ?? personOf.get(chosen);
  const after = before ? profile : person && withProfile(person, profile);

  function nameOf(option: string): string {
    const one = personOf.get(option);
    if (!one) return option === NEW ? t`Add as a new person` : t`Choose…`;
    return joinParts([shownName(one), one.schoolId, one.group]);
  }

  return (
    <Panel accent="yellow">
      <div
        className={styles.profile}
        data-testid="waiting-profile"
        tabIndex={-1}
        ref={focusOnMount}
      >
        <Portrait photoId={profile.photoId} alt={t`The photo`} />
        <div>
          <h2>
            <bdi>{detailOf(profile, 'name')}</bdi>
          </h2>
          {profile.preferred && <p>{t`Goes by ${{ name: profile.preferred }}`}</p>}
          {profile.note && <p>{t`Say it: ${{ note: profile.note }}`}</p>}
          <p>
            {joinParts([profile.nickname && t`“${{ text: profile.nickname }}”`, profile.pronouns])}
          </p>
          {VOICES.map(
            (voice) =>
              profile[voice] && (
                <p key={voice}>
                  <PlayVoice voice={voice} id={profile[voice]} /> {t(VOICE_TEXTS[voice].title)}
                </p>
              ),
          )}
        </div>
      </div>
      {!before && (
        <Select
          label={t`On your list`}
          detail={chosen === UNDECIDED ? t`The name fits more than one person.` : undefined}
          options={[...(chosen === UNDECIDED ? [UNDECIDED] : []), ...candidates, NEW, ...others]}
          nameOf={nameOf}
          value={chosen}
          onChange={choose}
        />
      )}
      {person && after && changedDetails(person, after).length > 0 && (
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
