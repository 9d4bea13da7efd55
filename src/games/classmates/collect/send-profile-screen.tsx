import { useQuery } from '@tanstack/react-query';
import { useState, type ReactElement } from 'react';
import { useParams } from 'wouter';
import { useLocationProperty } from 'wouter/use-browser-location';
import { Refusal } from '../../../shared/files/refusal';
import { Failure } from '../../../shared/forms/failure';
import { Screen } from '../../../shared/screen/screen';
import { getBox } from '../../../shared/sealed/box-client';
import { fitsFragment } from '../../../shared/sealed/box-keys';
import { parseSave } from '../../../shared/storage/save-format';
import { Button } from '../../../shared/ui/button';
import { focusOnMount } from '../../../shared/ui/focus';
import { Middle, Panel } from '../../../shared/ui/layout';
import { profileBoxFormat } from './formats';
import { useMessages } from './messages';
import { ProfileForm, type Recipient } from './profile-form';

async function recipientAt(code: string, fragment: string): Promise<Recipient> {
  const { id, kind, content } = await getBox(code);
  if (kind !== 'profiles') throw new Refusal('no-such-box');
  const opened = parseSave(profileBoxFormat, content);
  if (opened.status !== 'ok')
    throw new Refusal(opened.status === 'newer' ? 'link-newer' : 'link-damaged');
  if (!fitsFragment(opened.state.publicKey, fragment)) throw new Refusal('wrong-key');
  return { boxId: id, publicKey: opened.state.publicKey };
}

/** The pupil's side. It stores nothing, as the phone may be a friend's. */
export function SendProfileScreen(): ReactElement {
  const { profiles: t, common } = useMessages();
  const { code = '' } = useParams();
  const fragment = useLocationProperty(() => location.hash);
  const [isSent, setSent] = useState(false);
  const { data, error, refetch } = useQuery({
    queryKey: ['profile-box', code, fragment],
    queryFn: () => recipientAt(code, fragment),
  });
  return (
    <Screen title={t.yourProfile} accent="pink">
      <Middle>
        {isSent ? (
          <Panel
            centred
            accent="green"
            heading={t.sent}
            data-testid="handed-in"
            tabIndex={-1}
            ref={focusOnMount}
          >
            <p>{t.sentDetail}</p>
            <Button onClick={() => setSent(false)}>{t.sendAnother}</Button>
          </Panel>
        ) : data ? (
          <ProfileForm recipient={data} onSent={() => setSent(true)} />
        ) : error ? (
          <Panel centred>
            <Failure error={error} />
            <Button icon="retry" onClick={() => void refetch()}>
              {common.tryAgain}
            </Button>
          </Panel>
        ) : (
          <p role="status">{common.loading}</p>
        )}
      </Middle>
    </Screen>
  );
}
