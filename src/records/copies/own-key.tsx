import { useLingui } from '@lingui/react/macro';
import { useState, type ReactElement } from 'react';
import { download } from '@/shared/files/download';
import { PrintOnly } from '@/shared/paper/paper';
import { makeFragment } from '@/shared/sharing/link';
import { QrCode } from '@/shared/sharing/qr-code';
import { useSiteAddress } from '@/shared/sharing/server-info';
import { Button } from '@/shared/ui/button';
import { Row } from '@/shared/ui/layout';
import { KEY_LOGIN, KeyField } from './key-field';
import { keyLinkFormat } from './key-save';
import styles from './own-key.module.css';
import type { TeacherKey } from './teacher-key';

/** Chrome offers to keep only a password that was typed, unless the page hands it one. */
export function offerToBrowser(password: TeacherKey): void {
  if (window.PasswordCredential)
    navigator.credentials
      .store(new window.PasswordCredential({ id: KEY_LOGIN, password }))
      .catch(() => undefined);
}

/** Her key, and the ways to keep it. Its words are hidden at first, as the class may see the screen. */
export function OwnKey({ value }: { value: TeacherKey }): ReactElement {
  const { t } = useLingui();
  const site = useSiteAddress();
  const [isShown, show] = useState(false);
  const title = t`Your key to Neon Recess`;
  const howTo = t`On any device, open ${{ address: `${site}data` }} and press I have a key. Whoever has this key can read your classes and results, so keep it private.`;
  const words = (
    <ol className={styles.words} lang="en" dir="ltr" translate="no">
      {value.split(' ').map((word, at) => (
        <li key={at}>{word}</li>
      ))}
    </ol>
  );
  return (
    <>
      <KeyField value={value} autoComplete="new-password" />
      {isShown && words}
      <Row>
        <Button
          icon="download"
          onClick={() =>
            download(new Blob([[title, value, howTo].join('\n\n')]), 'neon-recess-key', 'txt')
          }
        >
          {t`Download my key`}
        </Button>
        <Button icon="print" onClick={() => window.print()}>
          {t`Print`}
        </Button>
        <Button aria-expanded={isShown} onClick={() => show(!isShown)}>
          {isShown ? t`Hide` : t`Show`}
        </Button>
      </Row>
      <PrintOnly className={styles.sheet}>
        <h2>{title}</h2>
        {words}
        <QrCode text={`${site}data#${makeFragment(keyLinkFormat, { key: value })}`} label={title} />
        <p>{howTo}</p>
      </PrintOnly>
    </>
  );
}
