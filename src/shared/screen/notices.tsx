import type { ReactElement } from 'react';
import { useMessages } from '../i18n/translation';
import { IconButton } from '../ui/button';
import { Message } from '../ui/layout';
import { dismissNotice, useNotices } from './notice-store';
import styles from './notices.module.css';

/** Trouble met out of sight. It takes room of its own, so that it never covers a control. */
export function Notices(): ReactElement[] {
  const t = useMessages();
  return useNotices(({ showing }) => showing).map((trouble) => (
    <Message key={trouble} tone="bad">
      <div className={styles.notice}>
        <p>{t.site.troubles[trouble]}</p>
        <IconButton icon="close" label={t.common.dismiss} onClick={() => dismissNotice(trouble)} />
      </div>
    </Message>
  ));
}
