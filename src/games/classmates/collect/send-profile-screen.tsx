import { useQuery } from '@tanstack/react-query';
import { useState, type ReactElement } from 'react';
import { useParams } from 'wouter';
import { Failure } from '../../../shared/forms/failure';
import { Screen } from '../../../shared/screen/screen';
import { fitsFragment } from '../../../shared/sealed/box-keys';
import { openBox } from '../../../shared/sealed/open-box';
import { useHash } from '../../../shared/sharing/use-fragment';
import { Button } from '../../../shared/ui/button';
import { focusOnMount } from '../../../shared/ui/focus';
import { Middle, Panel } from '../../../shared/ui/layout';
import { profileBoxFormat } from './formats';
import { useMessages } from './messages';
import { ProfileForm, type Recipient } from './profile-form';

async function recipientAt(code: string, fragment: string): Promise<Recipient> {
  const { box, content } = await openBox('profiles', profileBoxFormat, code, (key) =>
    fitsFragment(key, fragment),
  );
  return { boxId: box.id, publicKey: content.publicKey };
}

/** The pupil's side. It stores nothing, as the phone may be a friend's. */
export function SendProfileScreen(): ReactElement {
  const { profiles: t, common } = useMessages();
  const { code = '' } = useParams();
  const fragment = useHash();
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
