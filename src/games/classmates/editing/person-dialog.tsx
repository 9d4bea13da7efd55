import { useLingui } from '@lingui/react/macro';
import { useState, type ReactElement } from 'react';
import { PROFILE_TEXTS } from '@/engine/classmates/profiles';
import { MAX_NAME_LENGTH, tidy } from '@/engine/letters';
import {
  nameFault,
  shownName,
  withChanges,
  type Person,
  type SchoolClass,
} from '@/engine/people/people';
import { changeClass } from '@/records/classes/classes';
import { RemovePupil } from '@/records/classes/remove-pupil';
import { noteSave } from '@/records/copies/after-save';
import { Field } from '@/shared/forms/field';
import { FormDialog } from '@/shared/forms/form-dialog';
import { Switch } from '@/shared/forms/switch';
import { recordGoneError } from '@/shared/storage/database';
import { Message, Row } from '@/shared/ui/layout';
import { NAME_FAULTS } from '../name-faults';
import { useVoiceChoice } from '../voices/use-voice-choice';
import { VoicePicker } from '../voices/voice-picker';
import { PhotoPicker } from './photo-picker';
import { usePhotoChoice } from './use-photo-choice';

interface PersonDialogProps {
  schoolClass: SchoolClass;
  /** Someone in the class, or a blank to be added to it. */
  person: Person;
  onClose: () => void;
}

const TEXTS = ['given', 'family', ...PROFILE_TEXTS, 'group', 'memo'] as const;

/** The teacher's editor. Pupils fill in a `ProfileForm`. */
export function PersonDialog({ schoolClass, person, onClose }: PersonDialogProps): ReactElement {
  const { t } = useLingui();
  const labels = {
    given: { label: t`Given name` },
    family: { label: t`Family name` },
    preferred: { label: t`Preferred name`, detail: t`Shown in place of the given name.` },
    nickname: { label: t`Nickname`, detail: t`It counts as a right answer.` },
    note: { label: t`How to say it` },
    pronouns: { label: t`Pronouns` },
    group: { label: t`Groups`, detail: t`With commas between them.` },
    memo: {
      label: t`Your note`,
      detail: t`Something to remember them by. Only Practice shows it.`,
    },
  };
  const [draft, setDraft] = useState(person);
  const photo = usePhotoChoice(person.photoId);
  const voices = useVoiceChoice(person);
  const [isMe, setIsMe] = useState(schoolClass.meId === person.id);
  const [tried, setTried] = useState(false);
  const isNew = shownName(person) === '';
  const fault = nameFault(shownName(draft));
  const unsaved =
    TEXTS.some((key) => draft[key] !== person[key]) ||
    isMe !== (schoolClass.meId === person.id) ||
    voices.isChanged ||
    photo.isLoading ||
    photo.draft.photoId !== person.photoId ||
    photo.draft.crop !== null;

  async function save(): Promise<boolean> {
    setTried(true);
    if (fault) return false;
    const [spoken, chosen] = await Promise.all([voices.settle(), photo.settle()]);
    if (!chosen || !spoken) return false;
    const next = { ...draft, ...spoken.ids, photoId: chosen.photoId };
    for (const key of TEXTS) next[key] = tidy(next[key]);
    await changeClass(
      schoolClass.id,
      ({ people, meId }) => {
        if (!isNew && !people.some(({ id }) => id === person.id)) throw recordGoneError();
        return {
          people: withChanges(people, isNew ? [] : [person], [next]),
          meId: isMe ? person.id : meId === person.id ? null : meId,
        };
      },
      [...chosen.photos, ...spoken.recordings],
    );
    noteSave();
    return true;
  }

  const field = (key: (typeof TEXTS)[number]): ReactElement => (
    <Field
      {...labels[key]}
      value={draft[key]}
      maxLength={MAX_NAME_LENGTH}
      onChange={(text) => setDraft({ ...draft, [key]: text })}
    />
  );

  return (
    <FormDialog
      title={isNew ? t`Add a person` : shownName(person)}
      unsaved={unsaved}
      onSubmit={save}
      onClose={onClose}
      otherActions={!isNew && <RemovePupil {...{ schoolClass, person }} onRemoved={onClose} />}
    >
      <PhotoPicker photo={photo} removable />
      <Row>
        {field('given')}
        {field('family')}
      </Row>
      {field('preferred')}
      {field('nickname')}
      {field('note')}
      <VoicePicker voices={voices} />
      {field('pronouns')}
      {field('group')}
      {field('memo')}
      <Switch
        label={t`This is me`}
        detail={t`The games on this device will not ask you for your own name.`}
        on={isMe}
        onChange={setIsMe}
      />
      {tried && fault && <Message tone="bad">{t(NAME_FAULTS[fault])}</Message>}
    </FormDialog>
  );
}
