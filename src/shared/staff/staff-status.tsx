import { msg } from '@lingui/core/macro';
import { useLingui } from '@lingui/react/macro';
import { useQuery, useQueryClient } from '@tanstack/react-query';
import { useEffect, useEffectEvent, type ReactElement } from 'react';
import { useLocationProperty } from 'wouter/use-browser-location';
import { SIGN_IN_FRAGMENT } from '@/protocol/server-api';
import { useTask } from '@/shared/forms/task';
import { Button } from '@/shared/ui/button';
import { Aside, Message, Row } from '@/shared/ui/layout';
import { isSignedIn, signIn, signInFault, signOut } from './pass';

const STATUS = { queryKey: ['signed-in'], queryFn: isSignedIn, staleTime: 0, gcTime: 0 };
const OLD_LINK = msg`That link no longer signs in. You will be asked for the staff passcode when it is needed.`;

/** Signs in by the link that the server prints, and offers Sign out to whoever is signed in. */
export function StaffStatus(): ReactElement | null {
  const { t } = useLingui();
  const queries = useQueryClient();
  const { data: signedIn } = useQuery(STATUS);
  const { queue, error, result } = useTask(async (linkKey: string | null) => {
    await (linkKey === null ? signOut() : signIn({ linkKey }));
    // A reply that is on its way tells of the time before.
    await queries.cancelQueries(STATUS);
    queries.setQueryData(STATUS.queryKey, linkKey !== null);
    return linkKey === null ? 'signed-out' : 'signed-in';
  });
  const signInByLink = useEffectEvent(queue);

  const fragment = useLocationProperty(() => location.hash);
  useEffect(() => {
    if (!fragment.startsWith(SIGN_IN_FRAGMENT)) return;
    // Neither Back nor a reload may sign in again, and the address bar may be on the projector.
    history.replaceState(history.state, '', location.pathname);
    signInByLink(fragment.slice(SIGN_IN_FRAGMENT.length));
  }, [fragment]);

  if (signedIn) {
    return (
      <Row>
        <Aside icon="lock">{t`You are signed in as staff.`}</Aside>
        <Button onClick={() => queue(null)}>{t`Sign out`}</Button>
      </Row>
    );
  }
  if (error) return <Message tone="warning">{t(signInFault(error, OLD_LINK))}</Message>;
  return result === 'signed-out' ? <Message tone="good">{t`You are signed out.`}</Message> : null;
}
