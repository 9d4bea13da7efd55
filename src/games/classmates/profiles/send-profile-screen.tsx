import { useLingui } from '@lingui/react/macro';
import { useQuery } from '@tanstack/react-query';
import { useState, type ReactElement } from 'react';
import { useParams } from 'wouter';
import { fitsFragment } from '@/shared/boxes/box-keys';
import { openBox } from '@/shared/boxes/open-box';
import { Failure } from '@/shared/forms/failure';
import { Screen } from '@/shared/screen/screen';
import { useHash } from '@/shared/sharing/use-fragment';
import { Button } from '@/shared/ui/button';
import { focusOnMount } from '@/shared/ui/focus';
import { Middle, Panel } from '@/shared/ui/layout';
import { profileBoxFormat } from './formats';
import { SendForm, type Recipient } from './send-form';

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
