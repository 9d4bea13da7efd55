import { useLingui } from '@lingui/react/macro';
import { useRef, useState, type ReactElement } from 'react';
import { MAX_NAME_LENGTH, tidy } from '@/engine/letters';
import { nameFault, shownName, splitName } from '@/engine/people/people';
import { postMessage } from '@/shared/boxes/box-client';
import { sealMessage } from '@/shared/boxes/sealing';
import { toBase64 } from '@/shared/files/base64';
import { Failure } from '@/shared/forms/failure';
import { Field } from '@/shared/forms/field';
import { Form } from '@/shared/forms/form';
import { useTask } from '@/shared/forms/task';
import { Button } from '@/shared/ui/button';
import { Aside, Panel } from '@/shared/ui/layout';
import { finishPhoto, type PhotoDraft } from '../editing/photo-draft';
import { PhotoPicker } from '../editing/photo-picker';
import { usePhotoChoice } from '../editing/use-photo-choice';
import { NAME_FAULTS } from '../name-faults';
import { profileFormat, type Profile } from './formats';

export interface Recipient {
  boxId: string;
  publicKey: string;
}

type Draft = Omit<Profile, 'photo'>;

const BLANK: Draft = { name: '', preferred: '', note: '' };

async function sealDraft(draft: Draft, chosen: PhotoDraft, publicKey: string): Promise<string> {
  const [taken] = (await finishPhoto(chosen)).photos;
  const photo = taken ? toBase64(new Uint8Array(taken.bytes)) : null;
  return sealMessage(profileFormat, { ...draft, photo }, publicKey);
}

export function ProfileForm({
  recipient,
  onSent,
}: {
  recipient: Recipient;
  onSent: () => void;
}): ReactElement {
  const { t } = useLingui();
  const profilesFields = {
    name: { label: t`Your name`, detail: t`In full, as it is on the class list.` },
    preferred: { label: t`Preferred name`, detail: t`Optional. What you like to be called.` },
    note: { label: t`How to say it`, detail: t`Optional. Write it as it sounds, like shiv-AWN.` },
  };
  const [draft, setDraft] = useState(BLANK);
  const photo = usePhotoChoice(null);
  const [tried, setTried] = useState(false);
  // After a lost reply the same bytes go again, which the server counts once.
  const last = useRef<{ draft: Draft; chosen: PhotoDraft; sealed: string }>(null);
  const change = (changes: Partial<Draft>): void => setDraft((now) => ({ ...now, ...changes }));
  const names = { ...splitName(draft.name), preferred: tidy(draft.preferred), username: '' };
  const fault = names.given ? nameFault(shownName(names)) : 'blank';

  async function send(): Promise<boolean> {
    const chosen = await photo.settle();
    if (!chosen) return false;
    if (last.current?.draft !== draft || last.current.chosen !== chosen)
      last.current = { draft, chosen, sealed: await sealDraft(draft, chosen, recipient.publicKey) };
    await postMessage(recipient.boxId, last.current.sealed);
    return true;
  }
  const sending = useTask(send, (sent) => sent && onSent());

  const field = (key: 'name' | 'preferred' | 'note', error?: string | null): ReactElement => (
    <Field
      {...profilesFields[key]}
      value={draft[key]}
      error={error}
      maxLength={MAX_NAME_LENGTH}
      autoCorrect="off"
      spellCheck={false}
      onChange={(text) => change({ [key]: text })}
    />
  );

  return (
    <Panel accent="pink">
      <Aside icon="lock">{t`Only the teacher who gave you this code can open what you send. They use it to learn your name, and may show it to your class or share it with other teachers. The server cannot read it, and deletes it once your teacher has dealt with it, or else after about 400 days. The photo is up to you.`}</Aside>
      <Form busy={sending.busy} onSubmit={() => (fault ? setTried(true) : sending.start())}>
        <PhotoPicker removable photo={photo} />
        {field('name', tried ? fault && t(NAME_FAULTS[fault]) : null)}
        {field('preferred')}
        {field('note')}
        <Failure error={sending.error} />
        <Button type="submit" look="primary" accent="green" aria-disabled={sending.busy}>
          {sending.busy ? t`Sending…` : t`Send`}
        </Button>
      </Form>
    </Panel>
  );
}
