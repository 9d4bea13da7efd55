import type { ReactElement } from 'react';
import { useCoreMessages } from '../i18n/core-messages';
import { dismissNotice, useNotices } from '../state/notices';
import { IconButton } from '../ui/button';
import { Message } from '../ui/layout';
import styles from './notices.module.css';

/** Trouble met out of sight. It takes room of its own, so that it never covers a control. */
export function Notices(): ReactElement[] {
  const t = useCoreMessages();
  return useNotices(({ showing }) => showing).map((trouble) => (
    <Message key={trouble} tone="bad">
      <div className={styles.notice}>
        <p>{t.site.troubles[trouble]}</p>
        <IconButton icon="close" label={t.common.dismiss} onClick={() => dismissNotice(trouble)} />
      </div>
    </Message>
  ));
}
