import { msg } from '@lingui/core/macro';
import { useLingui } from '@lingui/react/macro';
import type { ReactElement } from 'react';
import { IconButton } from '@/shared/ui/button';
import { Message } from '@/shared/ui/layout';
import { dismissNotice, useNotices } from './notice-store';
import styles from './notices.module.css';

const TROUBLES = {
  unranked: msg`After a break of over 15 minutes, this game is no longer ranked.`,
  'not-sent': msg`Your message was not sent. It is waiting under Contact us.`,
  'not-saving': msg`Not saving: this browser’s storage is full or blocked. You can still play.`,
  repaired: msg`Some saved data was damaged. We kept all that we could read and set the rest aside.`,
  newer: msg`Some data here was saved by a newer version. It is untouched, and not being saved over. Reload to update.`,
};

/** Problems that happened in the background. It takes room of its own, so that it never covers a control. */
export function Notices(): ReactElement[] {
  const { t } = useLingui();
  return useNotices(({ showing }) => showing).map((trouble) => (
    <Message key={trouble} tone="bad">
      <div className={styles.notice}>
        <p>{t(TROUBLES[trouble])}</p>
        <IconButton icon="close" label={t`Dismiss`} onClick={() => dismissNotice(trouble)} />
      </div>
    </Message>
  ));
}
