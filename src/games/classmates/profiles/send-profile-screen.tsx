import { useLingui } from '@lingui/react/macro';
import { useQuery } from '@tanstack/react-query';
import { useRef, useState, type ReactElement } from 'react';
import { useParams } from 'wouter';
import type { Person } from '@/engine/people/people';
import type { Photo } from '@/records/classes/class-record';
import { postMessage } from '@/shared/boxes/box-client';
import { fitsFragment } from '@/shared/boxes/box-keys';
import { openBox } from '@/shared/boxes/open-box';
import { sealMessage } from '@/shared/boxes/sealing';
import { toBase64 } from '@/shared/files/base64';
import { Failure } from '@/shared/forms/failure';
import { Screen } from '@/shared/screen/screen';
import { useHash } from '@/shared/sharing/use-fragment';
import { Button } from '@/shared/ui/button';
import { focusOnMount } from '@/shared/ui/focus';
import { Middle, Panel } from '@/shared/ui/layout';
import { profileBoxFormat, profileFormat } from './formats';
import { ProfileForm } from './profile-form';

interface Recipient {
  boxId: string;
  publicKey: string;
}

async function recipientAt(code: string, fragment: string): Promise<Recipient> {
  const { box, content } = await openBox('profiles', profileBoxFormat, code, (key) =>
    fitsFragment(key, fragment),
  );
  return { boxId: box.id, publicKey: content.publicKey };
}

/** The pupil's side. It stores nothing, as the phone may be a friend's. */
export function SendProfileScreen(): ReactElement {
  const { t } = useLingui();
  const { code = '' } = useParams();
  const fragment = useHash();
  const [isSent, setSent] = useState(false);
  const { data, error, refetch } = useQuery({
    queryKey: ['profile-box', code, fragment],
    queryFn: () => recipientAt(code, fragment),
  });
  return (
    <Screen title={t`Your profile`} accent="pink">
      <Middle>
        {isSent ? (
          <Panel
            centred
            accent="green"
            heading={t`Sent!`}
            data-testid="handed-in"
            tabIndex={-1}
            ref={focusOnMount}
          >
            <p>{t`Your teacher will look at it before it is used. Nothing is kept on this device.`}</p>
            <Button onClick={() => setSent(false)}>{t`Send another`}</Button>
          </Panel>
        ) : data ? (
          <SendForm recipient={data} onSent={() => setSent(true)} />
        ) : error ? (
          <Panel centred>
            <Failure error={error} />
            <Button icon="retry" onClick={() => void refetch()}>
              {t`Try again`}
            </Button>
          </Panel>
        ) : (
          <p role="status">{t`Loading…`}</p>
        )}
      </Middle>
    </Screen>
  );
}

export function SendForm({
  recipient,
  onSent,
}: {
  recipient: Recipient;
  onSent: () => void;
}): ReactElement {
  const { t } = useLingui();
  // After a lost reply the same bytes go again, which the server counts once.
  const last = useRef<{ json: string; sealed: string }>(null);

  async function send(person: Person, [taken]: Photo[]): Promise<void> {
    const { given, family, preferred, nickname, note, pronouns } = person;
    const name = `${family}, ${given}`;
    const photo = taken ? toBase64(new Uint8Array(taken.bytes)) : null;
    const profile = { name, preferred, nickname, note, pronouns, photo };
    const json = JSON.stringify(profile);
    if (last.current?.json !== json)
      last.current = {
        json,
        sealed: await sealMessage(profileFormat, profile, recipient.publicKey),
      };
    await postMessage(recipient.boxId, last.current.sealed);
    onSent();
  }

  return (
    <ProfileForm
      privacy={t`Only the teacher who gave you this code can open what you send. They use it to learn your name, and may show it to your class or share it with other teachers. The server cannot read it, and deletes it once your teacher has dealt with it, or else after about 400 days. The photo is up to you.`}
      onSubmit={send}
    />
  );
}
