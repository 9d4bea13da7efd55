import { plural } from '@lingui/core/macro';
import { useLingui } from '@lingui/react/macro';
import type { ReactElement } from 'react';
import type { ProfileBox } from '@/engine/people/people';
import { Message } from '@/shared/ui/layout';

export function UnreadProfiles({ collection }: { collection: ProfileBox | null }): ReactElement {
  const { t } = useLingui();
  const { unread = 0, newer = [] } = collection ?? {};
  return (
    <>
      {unread > 0 && (
        <Message tone="warning">{t`${plural({ profiles: unread }, { one: '# profile could not be read, and so is', other: '# profiles could not be read, and so are' })} deleted from the server. Ask whoever is missing to send theirs again.`}</Message>
      )}
      {newer.length > 0 && (
        <Message tone="warning">{t`${plural({ profiles: newer.length }, { one: '# profile needs', other: '# profiles need' })} a newer version of Neon Recess. Update this page before you stop collecting.`}</Message>
      )}
    </>
  );
}
