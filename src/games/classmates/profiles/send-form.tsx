import { useLingui } from '@lingui/react/macro';
import { useRef, type ReactElement } from 'react';
import type { Person } from '@/engine/people/people';
import type { Photo } from '@/records/classes/class-record';
import { base64Of, voicesToSend } from '@/records/classes/sent-voices';
import { postMessage } from '@/shared/boxes/box-client';
import { sealMessage } from '@/shared/boxes/sealing';
import { profileFormat } from './formats';
import { ProfileForm } from './profile-form';

export interface Recipient {
  boxId: string;
  publicKey: string;
}

interface SendFormProps {
  recipient: Recipient;
  onSent: () => void;
}

export function SendForm({ recipient, onSent }: SendFormProps): ReactElement {
  const { t } = useLingui();
  // After a lost reply the same bytes go again, which the server counts once.
  const last = useRef<{ json: string; sealed: string }>(null);

  async function send(person: Person, media: Photo[]): Promise<void> {
    const { given, family, preferred, nickname, note, pronouns } = person;
    const name = `${family}, ${given}`;
    const photo = base64Of(person.photoId, media) ?? null;
    const voices = voicesToSend(person, media);
    const profile = { name, preferred, nickname, note, pronouns, photo, ...voices };
    const json = JSON.stringify(profile);
    if (last.current?.json !== json)
      last.current = { json, sealed: sealMessage(profileFormat, profile, recipient.publicKey) };
    await postMessage(recipient.boxId, last.current.sealed);
    onSent();
  }

  return (
    <ProfileForm
      privacy={t`Only the teacher who gave you this code can open what you send. They use it to learn your name, and may show it to your class or share it with other teachers. The server cannot read it, and deletes it once your teacher has dealt with it, or else after about 400 days. The photo and the recordings are up to you.`}
      onSubmit={send}
    />
  );
}
