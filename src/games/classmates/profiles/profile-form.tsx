import { useLingui } from '@lingui/react/macro';
import { useState, type ReactElement, type ReactNode } from 'react';
import { PROFILE_TEXTS } from '@/engine/classmates/profiles';
import { MAX_NAME_LENGTH, tidy } from '@/engine/letters';
import { nameFault, newPerson, shownName, splitName, type Person } from '@/engine/people/people';
import type { Photo } from '@/records/classes/class-record';
import { Failure } from '@/shared/forms/failure';
import { Field } from '@/shared/forms/field';
import { Form } from '@/shared/forms/form';
import { useTask } from '@/shared/forms/task';
import { Button } from '@/shared/ui/button';
import { focusOnMount } from '@/shared/ui/focus';
import { Aside, Panel, Row } from '@/shared/ui/layout';
import { PhotoPicker } from '../editing/photo-picker';
import { usePhotoChoice } from '../editing/use-photo-choice';
import { NAME_FAULTS } from '../name-faults';
import { useVoiceChoice } from '../voices/use-voice-choice';
import { VoicePicker } from '../voices/voice-picker';

interface ProfileFormProps {
  /** Who is filling it in, if they chose their name from the list. Otherwise they type it. */
  person?: Person;
  /** Who will see the profile. */
  privacy: string;
  /** `media` holds the photo and the recordings, if they are new. */
  onSubmit: (profile: Person, media: Photo[]) => Promise<void>;
  otherActions?: ReactNode;
}

const NAME_FIELD = { maxLength: MAX_NAME_LENGTH, autoCorrect: 'off', spellCheck: false };

/** What a pupil fills in, on a phone or on the device that is passed round. */
export function ProfileForm({
  person,
  privacy,
  onSubmit,
  otherActions,
}: ProfileFormProps): ReactElement {
  const { t } = useLingui();
  const labels = {
    preferred: { label: t`Preferred name`, detail: t`Optional. What you like to be called.` },
    nickname: { label: t`Nickname`, detail: t`Optional. It counts as a right answer.` },
    note: { label: t`How to say it`, detail: t`Optional. Write it as it sounds, like shiv-AWN.` },
    pronouns: { label: t`Pronouns`, detail: t`Optional.` },
  };
  const [typedName, setTypedName] = useState('');
  const [draft, setDraft] = useState(person ?? newPerson(''));
  const photo = usePhotoChoice(draft.photoId);
  const voices = useVoiceChoice(draft);
  const [tried, setTried] = useState(false);
  const profile = { ...draft, ...(!person && splitName(typedName)) };
  for (const key of PROFILE_TEXTS) profile[key] = tidy(profile[key]);
  const fault = person || profile.given ? nameFault(shownName(profile)) : 'blank';
  const error = tried && fault ? t(NAME_FAULTS[fault]) : null;

  const submitting = useTask(async () => {
    const [spoken, chosen] = await Promise.all([voices.settle(), photo.settle()]);
    if (!chosen || !spoken) return;
    const { photoId, photos } = chosen;
    await onSubmit({ ...profile, ...spoken.ids, photoId }, [...photos, ...spoken.recordings]);
  });

  return (
    <Panel accent="pink" heading={person && shownName(person)} tabIndex={-1} ref={focusOnMount}>
      <Aside icon="lock">{privacy}</Aside>
      <Form busy={submitting.busy} onSubmit={() => (fault ? setTried(true) : submitting.start())}>
        <PhotoPicker photo={photo} removable={!person?.photoId} />
        {!person && (
          <Field
            {...NAME_FIELD}
            label={t`Your name`}
            detail={t`In full, as it is on the class list.`}
            error={error}
            value={typedName}
            onChange={setTypedName}
          />
        )}
        {PROFILE_TEXTS.map((key) => (
          <Field
            key={key}
            {...NAME_FIELD}
            {...labels[key]}
            error={person && key === 'preferred' ? error : null}
            value={draft[key]}
            onChange={(text) => setDraft((now) => ({ ...now, [key]: text }))}
          />
        ))}
        <VoicePicker voices={voices} />
        <Failure error={submitting.error} />
        <Row>
          <Button type="submit" look="primary" accent="green" aria-disabled={submitting.busy}>
            {person ? t`Save` : submitting.busy ? t`Sending…` : t`Send`}
          </Button>
          {otherActions}
        </Row>
      </Form>
    </Panel>
  );
}
