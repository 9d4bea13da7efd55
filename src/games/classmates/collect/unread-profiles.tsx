import type { ReactElement } from 'react';
import type { Collection } from '../../../engine/people/people';
import { Message } from '../../../shared/ui/layout';
import { useMessages } from './messages';

export function UnreadProfiles({ collection }: { collection: Collection | null }): ReactElement {
  const t = useMessages().profiles;
  const { unread = 0, newer = [] } = collection ?? {};
  return (
    <>
      {unread > 0 && <Message tone="warning">{t.unread(unread)}</Message>}
      {newer.length > 0 && <Message tone="warning">{t.newer(newer.length)}</Message>}
    </>
  );
}
